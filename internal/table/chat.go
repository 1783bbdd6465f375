package table

import (
	"context"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

// chatLines is how many lines of chat a view holds.
const chatLines = 100

// sayingMark is enough of a line to know it when it is resent, however much was said since.
type sayingMark struct {
	fingerprint uint64
	at          int64
}

func (s saying) fingerprint() uint64 {
	return fingerprint(fmt.Sprintf("%d %q %s", s.Seat, s.Key, s.Text))
}

// Chat adds a seated player's line to the table's chat, unless that very line is there.
func (h *Hall) Chat(ctx context.Context, caller Caller, request ChatRequest) (line ChatLine, err error) {
	text := plainText(request.Text)
	_, err = h.write(ctx, caller, func(d *draft, seat game.Seat) error {
		said := saying{seat, text, request.Key}
		index, mark := -1, said.fingerprint()
		if said.Key != "" {
			index = slices.IndexFunc(d.sayings, func(each sayingMark) bool { return each.fingerprint == mark })
		}
		if index < 0 {
			if text == "" || utf8.RuneCountInString(text) > h.MaxChat {
				return badChat("limit", h.MaxChat)
			}
			if err := d.roomToTalk(); err != nil {
				return err
			}
			index = len(d.sayings)
			d.say(said)
		}
		line = d.chatLine(said, index)
		return nil
	})
	return line, err
}

func (s *snapshot) chatLine(said saying, index int) ChatLine {
	return ChatLine{N: index + 1, Seat: s.seatName(said.Seat), Text: said.Text, At: time.UnixMilli(s.sayings[index].at).UTC(), Key: said.Key}
}

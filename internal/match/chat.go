package match

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

// ChatRequest is something to say.
type ChatRequest struct {
	Text string `json:"text"`
	Key  string `json:"key,omitempty" maxLength:"64" doc:"Any text that is new for each line. A line that is resent with its key is said once."`
}

// ChatLine is something that a player said.
type ChatLine struct {
	N    int       `json:"n" doc:"Counts the table's lines from 1."`
	Seat string    `json:"seat"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	Key  string    `json:"key,omitempty" doc:"The key that it was sent with."`
}

// chatLines is how many lines of chat a view holds.
const chatLines = 100

// chatMark is enough of a line to know it when it is resent, however much was said since.
type chatMark struct {
	fingerprint uint64
	at          int64
}

func (s chatEntry) fingerprint() uint64 {
	return fingerprint(fmt.Sprintf("%d %q %s", s.Seat, s.Key, s.Text))
}

func (s *Snapshot) chatLine(said chatEntry, index int) ChatLine {
	return ChatLine{N: index + 1, Seat: s.SeatName(said.Seat), Text: said.Text, At: time.UnixMilli(s.chatMarks[index].at).UTC(), Key: said.Key}
}

// Say adds a person's line of at most maxLength characters to the chat, unless that very line is there.
func (c *Change) Say(seat game.Seat, request ChatRequest, maxLength int) (ChatLine, error) {
	said := chatEntry{seat, plainText(request.Text), request.Key}
	index, mark := -1, said.fingerprint()
	if said.Key != "" {
		index = slices.IndexFunc(c.chatMarks, func(each chatMark) bool { return each.fingerprint == mark })
	}
	if index < 0 {
		if said.Text == "" || utf8.RuneCountInString(said.Text) > maxLength {
			return ChatLine{}, badChat("limit", maxLength)
		}
		if err := c.roomForEntry(); err != nil {
			return ChatLine{}, err
		}
		index = len(c.chatMarks)
		c.say(said)
	}
	return c.chatLine(said, index), nil
}

// LinesSaid counts the lines of chat since the table opened.
func (s *Snapshot) LinesSaid() int { return len(s.chatMarks) }

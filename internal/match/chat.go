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

// chatPage is how many lines of chat are given at a time.
const chatPage = 100

// ChatBefore returns the last lines whose number is below n, or with 0 the last of all.
func (s *Snapshot) ChatBefore(n int) []ChatLine {
	end := len(s.Chat)
	if n > 0 {
		end, _ = slices.BinarySearchFunc(s.Chat, n, func(line ChatLine, n int) int { return line.N - n })
	}
	return append([]ChatLine{}, s.Chat[max(0, end-chatPage):end]...)
}

// moveChat gives one seat's lines to another, or with Nobody drops them, so that none seems its next occupant's.
func (c *Change) moveChat(from, to game.Seat) {
	var lines []ChatLine
	for _, line := range c.Chat {
		if line.Seat == c.SeatName(from) {
			if to == game.Nobody {
				continue
			}
			line.Seat = c.SeatName(to)
		}
		lines = append(lines, line)
	}
	c.Chat, c.ChatRevision = lines, c.Revision+1
}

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

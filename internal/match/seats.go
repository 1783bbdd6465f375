package match

import (
	"bytes"
	"crypto/subtle"
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

// maxOtherEntries bounds a log's entries that are not moves, since every loading reads them all.
const maxOtherEntries = 10_000

// Claim asks for a seat.
type Claim struct {
	Invite      string             `json:"invite" required:"false"`
	Name        string             `json:"name,omitempty"`
	Entropy     string             `json:"entropy,omitempty" pattern:"^[0-9a-f]{0,64}$" doc:"Random hex digits to mix into the dice."`
	Claim       string             `json:"claim,omitempty" minLength:"16" maxLength:"128" doc:"A random secret. Sending the same one again gives the same token."`
	Device      string             `json:"device,omitempty" maxLength:"128" doc:"Seats claimed with the same text are shown as sharing a screen."`
	Preferences *PreferenceChanges `json:"preferences,omitempty"`
}

// Sit gives an open seat at the table id to the person who holds token. A name may have maxName characters.
func (c *Change) Sit(id, seatName, token string, claim Claim, maxName int) error {
	person := Occupant{Token: HashSecret(token), Name: plainText(claim.Name), Entropy: claim.Entropy}
	if claim.Device != "" {
		person.Device = base64.RawURLEncoding.EncodeToString(HashSecret(id + claim.Device))
	}
	seat, err := c.findSeat(seatName)
	switch {
	case err != nil:
		return err
	case !c.invites(claim.Invite):
		return badInvite()
	case bytes.Equal(c.Seats[seat].Token, person.Token):
		return nil
	case !c.Seats[seat].open():
		return seatTaken()
	case utf8.RuneCountInString(person.Name) > maxName:
		return nameTooLong("limit", maxName)
	}
	if claim.Preferences != nil {
		if err := claim.Preferences.applyTo(&person.Preferences); err != nil {
			return err
		}
	}
	c.seat(seat, person)
	c.playAutomatic()
	return nil
}

// SeatBot gives a bot an open seat, for an asker who is seated or invited.
func (c *Change) SeatBot(asker game.Seat, invite, seatName, level string) error {
	seat, err := c.findSeat(seatName)
	switch {
	case err != nil:
		return err
	case asker == game.Spectator && !c.invites(invite):
		return badInvite()
	case CheckLevel(level) != nil:
		return CheckLevel(level)
	case c.Seats[seat].Bot == level:
		return nil
	case !c.Seats[seat].open():
		return seatTaken()
	}
	c.seat(seat, Occupant{Bot: level})
	c.playAutomatic()
	return nil
}

// RequireSeat refuses a spectator.
func RequireSeat(seat game.Seat) error {
	if seat == game.Spectator {
		return noToken()
	}
	return nil
}

// NextSeat returns where a seat's occupant sits in the rematch.
func (s *Snapshot) NextSeat(seat game.Seat) game.Seat { return (seat + 1) % s.SeatCount() }

// PlanRematch names the table that follows this one, unless one does. It has open make that table,
// on the same terms, with everyone one seat along.
func (c *Change) PlanRematch(open func(Terms) (NextTable, error)) error {
	if !c.Started {
		return notStarted()
	}
	if c.Rematch != nil {
		return nil
	}
	terms := Terms{Given: c.Terms.Given, TimeLimit: c.Terms.TimeLimit, Bots: make([]string, len(c.Seats))}
	for seat := range c.SeatCount() {
		terms.Bots[c.NextSeat(seat)] = c.Seats[seat].Bot
	}
	next, err := open(terms)
	if err == nil {
		c.setRematch(&next)
	}
	return err
}

func (s *Snapshot) roomForEntry() error {
	if s.Revision-s.Version >= maxOtherEntries {
		return tooMuchTalk("limit", maxOtherEntries)
	}
	return nil
}

func (s *Snapshot) invites(invite string) bool {
	return subtle.ConstantTimeCompare([]byte(invite), []byte(s.Terms.Invite)) == 1
}

func (s *Snapshot) findSeat(name string) (game.Seat, error) {
	if seat, ok := game.FindViewer(s.State, name); ok && seat >= 0 {
		return seat, nil
	}
	return game.Nobody, noSeat("seats", strings.Join(s.State.Seats(), ", "))
}

// plainText puts text on one line, without the characters that would reorder the text around it.
func plainText(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}

package match

import (
	"bytes"
	"crypto/subtle"
	"encoding/base64"
	"slices"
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
// While the table is listed, it takes no invitation.
func (c *Change) Sit(id, seatName, token string, claim Claim, maxName int) error {
	person := newcomer(id, token, claim)
	seat, err := c.findSeat(seatName)
	if err != nil {
		return err
	}
	repeated := bytes.Equal(c.Seats[seat].Token, person.Token)
	switch uninvited := claim.Invite == "" && c.wasListed; {
	case !uninvited && !c.invites(claim.Invite):
		return badInvite()
	case repeated:
		return nil
	case !c.Seats[seat].open():
		return seatTaken()
	case c.wasListed && slices.Contains(c.barred, person.Device): // A stranger was shown the invitation too.
		return wasRemoved()
	case uninvited && !c.InLobby():
		return notInLobby()
	case c.Reserved.Has(seat) && !c.isOwnInvite(claim.Invite, seat):
		return seatReserved()
	}
	return c.sitDown(seat, person, claim.Preferences, maxName)
}

// Admits reports whether a device may take an open seat at the table id with no invitation.
func (s *Snapshot) Admits(id, device string) bool {
	return s.InLobby() && !slices.Contains(s.barred, deviceHash(id, device))
}

// InLobby reports whether the table is listed, and still waits for players.
func (s *Snapshot) InLobby() bool { return s.Listed && !s.Started && !s.Over() }

func newcomer(id, token string, claim Claim) Occupant {
	return Occupant{Token: HashSecret(token), Name: plainText(claim.Name), Entropy: claim.Entropy, Device: deviceHash(id, claim.Device)}
}

func deviceHash(id, device string) string {
	if device == "" {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString(HashSecret(id + device))
}

func (c *Change) sitDown(seat game.Seat, person Occupant, wishes *PreferenceChanges, maxName int) error {
	switch {
	case c.Over():
		return gameIsOver()
	case utf8.RuneCountInString(person.Name) > maxName:
		return nameTooLong("limit", maxName)
	}
	if wishes != nil {
		if err := wishes.applyTo(&person.Preferences); err != nil {
			return err
		}
	}
	if err := c.roomForEntry(); err != nil && c.Revision > 2*maxOtherEntries { // Talk must not keep a table from starting.
		return err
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
	case c.Reserved.Has(seat):
		return seatReserved()
	case c.Over():
		return gameIsOver()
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

func (s *Snapshot) roomForEntry() error {
	if s.Revision-s.Version-s.uncounted >= maxOtherEntries {
		return tooMuchTalk("limit", maxOtherEntries)
	}
	return nil
}

// CheckInvite refuses any invitation but this table's.
func (s *Snapshot) CheckInvite(invite string) error {
	if !s.invites(invite) {
		return badInvite()
	}
	return nil
}

func (s *Snapshot) invites(invite string) bool {
	for seat := range s.SeatCount() {
		if s.isOwnInvite(invite, seat) {
			return true
		}
	}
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

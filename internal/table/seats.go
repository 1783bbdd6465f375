package table

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

// maxTalk bounds a log's entries that are not moves, since every loading reads them all.
const maxTalk = 10_000

// Sit gives a person an open seat, and returns its token.
func (h *Hall) Sit(ctx context.Context, id, seatName string, claim Claim) (string, error) {
	token := rand.Text()
	if claim.Claim != "" {
		// The token follows from the claim, so a retry gets it again although only its hash is kept.
		token = base64.RawURLEncoding.EncodeToString(hashSecret(strings.Join([]string{id, seatName, claim.Invite, claim.Claim}, "\n")))
	}
	person := occupant{Token: hashSecret(token), Name: plainText(claim.Name), Entropy: claim.Entropy}
	if claim.Device != "" {
		person.Device = base64.RawURLEncoding.EncodeToString(hashSecret(id + claim.Device))
	}
	_, err := h.writeAsAnyone(ctx, Caller{Table: id}, func(d *draft, _ game.Seat) error {
		seat, err := d.findSeat(seatName)
		switch {
		case err != nil:
			return err
		case !d.invites(claim.Invite):
			return badInvite()
		case bytes.Equal(d.seats[seat].Token, person.Token):
			return nil
		case !d.seats[seat].open():
			return seatTaken()
		case utf8.RuneCountInString(person.Name) > h.MaxName:
			return nameTooLong("limit", h.MaxName)
		}
		if claim.Preferences != nil {
			if err := claim.Preferences.applyTo(&person.Preferences); err != nil {
				return err
			}
		}
		d.seat(seat, person)
		d.settle()
		return nil
	})
	return token, err
}

// SeatBot gives a bot an open seat, for a caller who is seated or invited. It returns the rich view.
func (h *Hall) SeatBot(ctx context.Context, caller Caller, invite, seatName, level string) (*View, error) {
	v, err := h.writeAsAnyone(ctx, caller, func(d *draft, asker game.Seat) error {
		seat, err := d.findSeat(seatName)
		switch {
		case err != nil:
			return err
		case asker == game.Spectator && !d.invites(invite):
			return badInvite()
		case checkLevel(level) != nil:
			return checkLevel(level)
		case d.seats[seat].Bot == level:
			return nil
		case !d.seats[seat].open():
			return seatTaken()
		}
		d.seat(seat, occupant{Bot: level})
		d.settle()
		return nil
	})
	return v.viewOr(err, Detail{Rich: true, Since: -1})
}

// Prefer changes how the caller's seat is played.
func (h *Hall) Prefer(ctx context.Context, caller Caller, detail Detail, changes PreferenceChanges) (*View, error) {
	v, err := h.write(ctx, caller, func(d *draft, seat game.Seat) error {
		person := d.seats[seat]
		if err := changes.applyTo(&person.Preferences); err != nil || person.Preferences == d.seats[seat].Preferences {
			return err
		}
		// However much was said, a seat can always be taken back from its stand-in.
		if takenBack := person.Preferences.StandIn == "" && d.seats[seat].Preferences.StandIn != ""; !takenBack {
			if err := d.roomToTalk(); err != nil {
				return err
			}
		}
		d.seat(seat, person)
		d.settle()
		return nil
	})
	return v.viewOr(err, detail)
}

func (c *PreferenceChanges) applyTo(p *Preferences) error {
	if c.StandIn != nil && *c.StandIn != "" {
		if err := checkLevel(*c.StandIn); err != nil {
			return err
		}
	}
	setIfGiven(&p.Forced, c.Forced)
	setIfGiven(&p.AlwaysPass, c.AlwaysPass)
	setIfGiven(&p.Hints, c.Hints)
	setIfGiven(&p.Hurry, c.Hurry)
	setIfGiven(&p.StandIn, c.StandIn)
	return nil
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (s *snapshot) roomToTalk() error {
	if s.revision-s.version >= maxTalk {
		return tooMuchTalk("limit", maxTalk)
	}
	return nil
}

func (s *snapshot) invites(invite string) bool {
	return subtle.ConstantTimeCompare([]byte(invite), []byte(s.terms.Invite)) == 1
}

func (s *snapshot) findSeat(name string) (game.Seat, error) {
	if seat, ok := game.FindViewer(s.state, name); ok && seat >= 0 {
		return seat, nil
	}
	return game.Nobody, noSeat("seats", strings.Join(s.state.Seats(), ", "))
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

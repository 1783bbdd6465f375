package match

import (
	"crypto/subtle"
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// NextSeat returns where a seat's occupant sits in the rematch.
func (s *Snapshot) NextSeat(seat game.Seat) game.Seat { return (seat + 1) % s.SeatCount() }

// SeatBefore returns where the player for whom a seat is reserved sat in the last game.
func (s *Snapshot) SeatBefore(seat game.Seat) game.Seat {
	return (seat + s.SeatCount() - 1) % s.SeatCount()
}

// ownInvite is an invitation that also opens one reserved seat, so a program that knows nothing of reserving still gets its seat.
func ownInvite(key string, seat game.Seat) string {
	return fmt.Sprintf("%X", HashSecret(fmt.Sprint(key, " ", seat))[:16])
}

// InviteFor returns the invitation for whoever is to have a seat at that table.
func (n *NextTable) InviteFor(seat game.Seat) string {
	if n.ReservedKey == "" {
		return n.Invite
	}
	return ownInvite(n.ReservedKey, seat)
}

func (s *Snapshot) isOwnInvite(invite string, seat game.Seat) bool {
	return s.Terms.ReservedKey != "" && subtle.ConstantTimeCompare([]byte(invite), []byte(ownInvite(s.Terms.ReservedKey, seat))) == 1
}

// PlanRematch names the table that follows the one with this id, unless one does, and tells the asker's fellow players.
// It has open make that table, on the same terms, with everyone one seat along. With reserve, nobody else can take a player's seat.
func (c *Change) PlanRematch(id string, asker game.Seat, reserve bool, open func(Terms) (NextTable, error)) error {
	if !c.Started {
		return notStarted()
	}
	if c.Rematch != nil {
		return nil
	}
	if c.Terms.Party != nil && !c.Over() {
		return notOverYet() // The next table would lack this game's points.
	}
	terms := Terms{
		Given: c.Terms.Given, TimeLimit: c.Terms.TimeLimit, TurnLimit: c.Terms.TurnLimit, Live: c.Terms.Live,
		Bots: make([]string, len(c.Seats)), Party: c.Terms.Party, Evening: c.nextEvening(id),
	}
	if c.HasParty() {
		terms.ScreenKey = c.ScreenKey()
	}
	for seat := range c.SeatCount() {
		who := &c.Seats[seat]
		terms.Bots[c.NextSeat(seat)] = who.Bot
		if reserve && who.Human() && !who.Erased {
			terms.Reserved = terms.Reserved.With(c.NextSeat(seat))
		}
		if seat != asker && !c.Present.Has(seat) {
			c.notify(seat, RematchNotice, 0)
		}
	}
	next, err := open(terms)
	if err == nil {
		c.setRematch(&next)
	}
	return err
}

// SitAgain seats a player of the table before, whose token there has been checked, and returns the seat that they have.
// Their notices go where they went there.
func (c *Change) SitAgain(id string, seat game.Seat, token string, claim Claim, push *Subscription, maxName int) (game.Seat, error) {
	if held, err := c.Identify(token); err == nil {
		return held, nil
	}
	if !c.Seats[seat].open() {
		return seat, seatTaken()
	}
	person := newcomer(id, token, claim)
	person.Push, person.Again = push, true
	return seat, c.sitDown(seat, person, claim.Preferences, maxName)
}

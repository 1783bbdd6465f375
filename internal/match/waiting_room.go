package match

import (
	"slices"
	"unicode/utf8"

	"github.com/sandtable-games/sandtable/game"
)

// Maker returns the seat of whoever has sat longest at the table, or Nobody.
func (s *Snapshot) Maker() game.Seat {
	maker := game.Nobody
	for seat := range s.SeatCount() {
		if who := &s.Seats[seat]; who.Human() && (maker == game.Nobody || who.Joined < s.Seats[maker].Joined) {
			maker = seat
		}
	}
	return maker
}

// OpenSeats counts the seats that anyone who is let in may take.
func (s *Snapshot) OpenSeats() (count int) {
	for seat := range s.SeatCount() {
		if s.Seats[seat].open() && !s.Reserved.Has(seat) {
			count++
		}
	}
	return count
}

// RequireWaiting refuses once the game has started or been stopped.
func (s *Snapshot) RequireWaiting() error {
	switch {
	case s.Started:
		return hasStarted()
	case s.Over():
		return gameIsOver()
	}
	return nil
}

// Leave gives up a seat before the game starts.
func (c *Change) Leave(seat game.Seat) error { return c.act(action{Kind: "leave", Seat: seat}) }

func (c *Change) leave(a action) error {
	if err := c.RequireWaiting(); err != nil {
		return err
	}
	c.vacate(a.Seat)
	return nil
}

func (c *Change) vacate(seat game.Seat) {
	*c.occupant(seat) = Occupant{}
	c.Reserved &^= only(seat)
	c.moveChat(seat, game.Nobody)
}

// Remove lets the table's maker open a seat that a person or a bot has, or that is reserved.
// It does nothing unless the occupant is still the one who joined at that revision.
func (c *Change) Remove(maker game.Seat, seatName string, joined int) error {
	seat, err := c.findSeat(seatName)
	if err != nil {
		return err
	}
	if who := &c.Seats[seat]; maker == c.Maker() && (who.Joined != joined || who.open() && !c.Reserved.Has(seat)) {
		return nil
	}
	return c.actWithinLimit(action{Kind: "remove", Seat: maker, Other: seat})
}

func (c *Change) remove(a action) error {
	if err := c.RequireWaiting(); err != nil {
		return err
	}
	if a.Seat != c.Maker() {
		return notTheMaker()
	}
	if device := c.Seats[a.Other].Device; device != "" {
		c.barred = append(slices.Clip(c.barred), device)
	}
	c.vacate(a.Other)
	return nil
}

// ChangeSeat moves a person to an open seat, or to a bot's, which then has theirs.
func (c *Change) ChangeSeat(from game.Seat, seatName string) error {
	to, err := c.findSeat(seatName)
	if err != nil || to == from {
		return err
	}
	return c.actWithinLimit(action{Kind: "change_seat", Seat: from, Other: to})
}

func (c *Change) changeSeat(a action) error {
	switch err := c.RequireWaiting(); {
	case err != nil:
		return err
	case c.Seats[a.Other].Human():
		return seatTaken()
	case c.Reserved.Has(a.Other):
		return seatReserved()
	}
	from := c.occupant(a.Seat)
	*from, c.Seats[a.Other] = c.Seats[a.Other], *from
	c.moveChat(a.Seat, a.Other)
	c.changeScores(func(scores []int) { scores[a.Seat], scores[a.Other] = scores[a.Other], scores[a.Seat] })
	return nil
}

// Rename changes a person's name, of at most maxName characters, before the game starts.
func (c *Change) Rename(seat game.Seat, name string, maxName int) error {
	person := c.Seats[seat]
	switch person.Name = plainText(name); {
	case person.Name == c.Seats[seat].Name:
		return nil
	case c.RequireWaiting() != nil:
		return c.RequireWaiting()
	case utf8.RuneCountInString(person.Name) > maxName:
		return nameTooLong("limit", maxName)
	case c.roomForEntry() != nil:
		return c.roomForEntry()
	}
	c.seat(seat, person)
	return nil
}

// List lets the table's maker put it in the lobby, or take it out.
func (c *Change) List(maker game.Seat, listed bool) error {
	switch {
	case maker != c.Maker():
		return notTheMaker()
	case listed == c.Listed:
		return nil
	case listed:
		return c.actWithinLimit(action{Kind: "list", Seat: maker})
	}
	return c.act(action{Kind: "unlist", Seat: maker})
}

func (c *Change) list(a action) error {
	c.Listed = a.Kind == "list"
	c.wasListed = c.wasListed || c.Listed
	c.changeRoom()
	return c.RequireWaiting()
}

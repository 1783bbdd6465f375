package match

import (
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// absenceSteps is how finely a wait is measured. The time at which it ends then changes only now and then, not with every move.
const absenceSteps = 10

// An Ending is how a game ended that its rules did not end.
type Ending struct {
	Kind    EndingKind
	Winners game.Seats
}

// EndingKind is why a game ended at its table.
type EndingKind string

// The kinds of ending.
const (
	Claimed   EndingKind = "claimed"   // by a player whose one opponent was absent
	Abandoned EndingKind = "abandoned" // by agreement
	Stopped   EndingKind = "stopped"   // by the host
)

// AbsentAt returns when a person counts as absent: once the table has waited so long for them, and they
// have made no move since. It is the zero time if they are not being waited for.
func (s *Snapshot) AbsentAt(seat game.Seat, wait time.Duration, down Downtime) time.Time {
	from := s.Seats[seat].missedSince
	if from == 0 && s.State.ToMove() == seat {
		from = s.decisionFrom
	}
	if from == 0 || s.Mover() == nil || s.Paused || !s.Seats[seat].Human() {
		return time.Time{}
	}
	step := max(wait/absenceSteps, time.Millisecond)
	return s.after(from, wait, down).Add(step - 1).Truncate(step)
}

// Missed reports whether a bot has moved for a person since their own last move.
func (t *Tenure) Missed() bool { return t.missedSince != 0 }

func (c *Change) requireAbsent(seat game.Seat, wait time.Duration) error {
	if at := c.AbsentAt(seat, wait, c.Downtime); at.IsZero() || c.now().Before(at) {
		return notAbsent()
	}
	return nil
}

// requireStuck is requireAbsent, unless the table's clock will see to the seat. A limit on each decision never gives it to a bot.
func (c *Change) requireStuck(seat game.Seat, wait time.Duration) error {
	if c.Terms.TurnLimit > 0 || c.Terms.TimeLimit > 0 && !c.Seats[seat].Missed() {
		return clockDecides()
	}
	return c.requireAbsent(seat, wait)
}

func (s *Snapshot) requirePlaying() error {
	switch {
	case s.Over():
		return gameIsOver()
	case !s.Started:
		return notStarted()
	}
	return nil
}

// noteMissed is for a move that a bot makes.
func (c *Change) noteMissed(seat game.Seat) {
	if who := &c.Seats[seat]; who.Human() && who.missedSince == 0 {
		c.occupant(seat).missedSince = c.decisionFrom
	}
}

// notePresent is for something that only a seat's own person can have done.
func (c *Change) notePresent(seat game.Seat) {
	if who := &c.Seats[seat]; who.missedSince != 0 || who.timeouts != 0 {
		who = c.occupant(seat)
		who.missedSince, who.timeouts = 0, 0
	}
	if len(c.Proposals) > 0 {
		c.dropProposals(func(p Proposal) bool { return p.Kind == SeatProposal && p.Seat == seat })
	}
}

// changeStandIn follows a person's own choice of a stand-in, or of none. Their clock stands while the table is held for them.
func (c *Change) changeStandIn(seat game.Seat, held bool) {
	who := c.occupant(seat)
	if who.Away = false; who.Preferences.StandIn != "" {
		who.standInSince = c.entry.At
		c.note(noteStandIn, seat)
		return
	}
	c.note(noteReturned, seat)
	c.notePresent(seat)
	if stood := c.entry.At - max(c.decisionFrom, who.standInSince); held && stood > 0 && c.turn.seat == seat {
		c.pauses = c.pauses.union(Downtime{{c.entry.At - stood, c.entry.At}})
	}
}

func (c *Change) imposeStandIn(seat game.Seat, why NoteKind) {
	who := c.occupant(seat)
	who.Away, who.Preferences.StandIn, who.Preferences.Returning = true, absentLevel, true
	c.note(why, seat)
	c.notify(seat, ReplacedNotice, 0)
}

// Replace has a bot play for a person who has been absent for wait, until they take the seat back.
func (c *Change) Replace(asker game.Seat, seatName string, wait time.Duration) error {
	seat, err := c.findSeat(seatName)
	switch {
	case err != nil:
		return err
	case c.requirePlaying() != nil:
		return c.requirePlaying()
	case c.Seats[seat].Preferences.StandIn != "":
		return nil
	case seat == asker:
		return notAbsent()
	}
	if err := c.requireStuck(seat, wait); err != nil {
		return err
	}
	return c.act(action{Kind: "replace", Seat: seat})
}

func (c *Change) replace(a action) error {
	c.imposeStandIn(a.Seat, noteReplaced)
	return c.requirePlaying()
}

// ClaimGame gives a game for two to the asker, whose opponent has been absent for wait.
// Where the rules let a side resign, that is the last move, so that the record has the result.
func (c *Change) ClaimGame(asker game.Seat, wait time.Duration) error {
	switch {
	case c.Ending != nil && c.Ending.Winners.Has(asker):
		return nil
	case c.requirePlaying() != nil:
		return c.requirePlaying()
	case len(c.Seats) != 2 || c.People() != 2:
		return notForTwo()
	}
	other := 1 - asker
	if who := &c.Seats[other]; who.Preferences.StandIn != "" && !who.Away {
		return notAbsent()
	}
	if err := c.requireStuck(other, wait); err != nil {
		return err
	}
	if err := c.act(action{Kind: "claim", Seat: asker}); err != nil {
		return err
	}
	if resigner, ok := c.State.(game.Resigner); ok {
		move := resigner.Resignation(other)
		c.play(game.Option{Move: move, Text: c.State.Text(move)}, byServer)
	}
	return nil
}

func (c *Change) claim(a action) error {
	err := c.requirePlaying()
	c.end(Ending{Claimed, only(a.Seat)})
	c.note(noteClaimed, a.Seat)
	return err
}

// Stop ends a game with no winner, for the host, unless it is over.
func (c *Change) Stop() error {
	if c.Over() {
		return nil
	}
	return c.act(action{Kind: "stop"})
}

func (c *Change) stop(action) error {
	if c.Over() {
		return gameIsOver()
	}
	c.end(Ending{Kind: Stopped})
	return nil
}

func (c *Change) end(ending Ending) {
	c.Ending, c.Paused, c.advanced = &ending, false, true
	c.changeRoom()
}

package match

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// These checks refuse what no release has ever written. They depend on no flag and on no limit that
// may be lowered, since a table that fails one is left out of backups.

const (
	// latestTime is the year 9000, in milliseconds. With a time limit added, JSON can still write it.
	latestTime = 221_845_392_000_000
	// longestTimeLimit is a year, in seconds.
	longestTimeLimit = 365 * 24 * 60 * 60
)

func validTime(at int64) bool { return at >= 0 && at <= latestTime }

// check refuses an entry that cannot follow base, which is nil before the first.
func (e *entry) check(base *Snapshot) error {
	changes := 0
	for _, set := range []bool{e.Open != nil, e.Seat != nil, e.Chat != nil, e.Remark != nil, e.Rematch != nil, e.Undo != nil, e.Action != nil} {
		if set {
			changes++
		}
	}
	switch {
	case (base == nil) != (e.Open != nil):
		return errors.New("the first entry opens a table, and no other does")
	case !validTime(e.At):
		return fmt.Errorf("its time, %d, is out of range", e.At)
	case changes == 0 && len(e.Moves) == 0:
		return errors.New("it holds nothing")
	case changes > 1, len(e.Moves) > 0 && (e.Chat != nil || e.Remark != nil || e.Rematch != nil || e.Undo != nil):
		return errors.New("it holds changes that do not go together")
	case e.By != byServer && e.By != byPlayer && e.By != byBot:
		return fmt.Errorf("its chooser, %.20q, is unknown", e.By)
	case e.By != byServer && changes > 0, e.By != byPlayer && (e.Said != "" || e.Continues):
		return errors.New("it tells of a choice that it does not hold")
	case e.Late != "" && (e.By != byBot || e.Late != turnLimit && e.Late != decisionLimit || base.Mover() == nil || !base.Mover().Human()):
		return errors.New("it tells of a time-out that cannot be")
	case slices.ContainsFunc(e.Notices, func(n Notice) bool { return base == nil || base.checkSeat(n.Seat) != nil || !validTime(n.At) }):
		return errors.New("it holds a notice that cannot be sent")
	case e.Seat != nil:
		return e.Seat.check(base)
	case e.Chat != nil:
		return e.Chat.check(base)
	case e.Remark != nil:
		return e.Remark.check(base)
	case e.Rematch != nil:
		return e.Rematch.check(base)
	case e.Undo != nil:
		return base.checkUndo(*e.Undo)
	}
	return nil
}

func (o *Terms) check(from *Origin) error {
	switch seats := len(from.Start.Seats()); {
	case len(o.Bots) != seats:
		return fmt.Errorf("it has %d seats for a game of %d", len(o.Bots), seats)
	case len(from.Record.Moves) > 0:
		return errors.New("its record has moves")
	case o.Seed == "" || o.Invite == "":
		return errors.New("it lacks the dice's seed or the invitation")
	case o.TimeLimit < 0 || o.TimeLimit > longestTimeLimit:
		return fmt.Errorf("its time limit, %d, is out of range", o.TimeLimit)
	case o.TurnLimit < 0 || o.TurnLimit > longestTimeLimit:
		return fmt.Errorf("its turn limit, %d, is out of range", o.TurnLimit)
	case o.Party != nil && o.Party.Check(from.Start) != nil:
		return errors.New("its party's timing cannot be")
	}
	return errors.Join(o.Evening.check(len(o.Bots)), checkStoredLevels(o.Bots...))
}

// checkStoredLevels allows nothing in place of a level.
func checkStoredLevels(levels ...string) error {
	for _, level := range levels {
		if level != "" && CheckLevel(level) != nil {
			return fmt.Errorf("its bot level, %.20q, is unknown", level)
		}
	}
	return nil
}

func (s *Snapshot) checkSeat(seat game.Seat) error {
	if seat < 0 || seat >= s.SeatCount() {
		return fmt.Errorf("it names seat %d, and the seats are 0 to %d", seat, len(s.Seats)-1)
	}
	return nil
}

// checkPerson refuses any seat but one in which a person sits.
func (s *Snapshot) checkPerson(seat game.Seat) error {
	if err := s.checkSeat(seat); err != nil {
		return err
	}
	if !s.Seats[seat].Human() {
		return fmt.Errorf("nobody sits in seat %d", seat)
	}
	return nil
}

func (s *seating) check(base *Snapshot) error {
	if err := base.checkSeat(s.Seat); err != nil {
		return err
	}
	switch was := &base.Seats[s.Seat]; {
	case s.Human() == (s.Bot != ""), s.Bot != "" && (s.Preferences != Preferences{} || s.Push != nil):
		return errors.New("it seats neither a person nor a bot")
	case s.Human() && len(s.Token) != sha256.Size:
		return errors.New("its token is not whole")
	case strings.Trim(s.Entropy, "0123456789abcdef") != "":
		return errors.New("its entropy is not hex")
	case !was.open() && (!was.Human() || !bytes.Equal(was.Token, s.Token) || was.Entropy != s.Entropy):
		return fmt.Errorf("seat %d was already taken", s.Seat)
	}
	return checkStoredLevels(s.Bot, s.Preferences.StandIn)
}

func (s *chatEntry) check(base *Snapshot) error {
	if s.Text == "" {
		return errors.New("its line of chat is empty")
	}
	return base.checkPerson(s.Seat)
}

func (f *NextTable) check(base *Snapshot) error {
	if !ValidID(f.ID) || f.Invite == "" || !base.Started || base.Rematch != nil {
		return errors.New("it names a rematch that cannot be")
	}
	return nil
}

// checkUndo does not ask the rules what may be taken back, so a later release may correct them.
func (s *Snapshot) checkUndo(kept int) error {
	if kept < len(s.Terms.Given) || kept >= len(s.Moves) || s.Moves[kept].undo == withCause ||
		slices.ContainsFunc(s.Moves[kept:], func(p Played) bool { return p.By == game.Chance }) {
		return fmt.Errorf("an undo cannot keep %d of these %d moves", kept, len(s.Moves))
	}
	return s.checkPerson(s.Moves[kept].By)
}

// checkChooser refuses a legal move that cannot have come about as its entry says.
func (s *Snapshot) checkChooser(move game.Move, by chooser) error {
	switch {
	case !s.Started:
		return errors.New("the game has not started")
	case by == byPlayer:
		return s.checkPerson(dice.Mover(s.State, move))
	case by == byBot:
		return s.checkSeat(dice.Mover(s.State, move))
	}
	return nil
}

// checkEnd refuses a log that stops where nobody could ever go on.
func (s *Snapshot) checkEnd() error {
	if s == nil {
		return errors.New("it has no entries")
	}
	if s.Started && s.State.ToMove() == game.Chance && !s.Over() {
		return fmt.Errorf("entry %d: it lacks the move of chance that comes next", s.Revision-1)
	}
	return nil
}

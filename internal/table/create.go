package table

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// Create opens a table. A faulty edition or record gives game.Faults or a *game.MoveError.
func (h *Hall) Create(ctx context.Context, setup Setup) (Invitation, error) {
	terms := opening{TimeLimit: setup.TimeLimit}
	for _, kind := range setup.Seats {
		level, isBot := strings.CutPrefix(kind, "bot:")
		switch {
		case kind == "human":
			terms.Bots = append(terms.Bots, "")
		case isBot && checkLevel(level) == nil:
			terms.Bots = append(terms.Bots, level)
		default:
			return Invitation{}, badSeatKind("levels", levelNames())
		}
	}
	var from *origin
	var err error
	if Given(setup.Record) {
		from, terms.Given, err = h.branch(setup)
	} else {
		from, err = h.editionOrigin(setup.Game, setup.Edition, len(setup.Seats))
	}
	if err != nil {
		return Invitation{}, err
	}
	return h.openTable(ctx, from, terms)
}

// branch returns the origin and the moves of the record that a table is to play on from.
func (h *Hall) branch(setup Setup) (*origin, []string, error) {
	record, err := h.readRecord(setup.Record)
	if err != nil {
		return nil, nil, err
	}
	if Given(setup.Edition) || setup.Game != "" && setup.Game != record.Edition.Game.Name {
		return nil, nil, recordClash()
	}
	from, err := h.recordOrigin(*record)
	if err != nil {
		return nil, nil, err
	}
	if seats := len(from.start.Seats()); seats != len(setup.Seats) {
		return nil, nil, badSeatCount("fewest", seats, "most", seats)
	}
	given, err := lineOf(from.start, record.Moves)
	if err != nil {
		return nil, nil, err
	}
	if given.over() {
		return nil, nil, recordIsOver()
	}
	return from, given.texts(len(given.moves)), nil
}

func (h *Hall) openTable(ctx context.Context, from *origin, terms opening) (Invitation, error) {
	terms.Seed, terms.Invite = diceSeed(from, &terms), rand.Text()
	t := h.hold(newID())
	defer t.release()
	_, err := t.change(ctx, func(d *draft) error {
		if d.origin != nil {
			return errors.New("a new table's random name is in use")
		}
		if err := d.open(from, &terms); err != nil {
			return err
		}
		d.settle()
		return nil
	})
	return Invitation{t.id, terms.Invite}, err
}

// Rematch returns the table that follows this one, and opens it on the first call.
// Everyone moves one seat along, and people take their new seats in the usual way.
func (h *Hall) Rematch(ctx context.Context, caller Caller) (*Rematch, error) {
	v, err := h.write(ctx, caller, func(d *draft, _ game.Seat) error {
		if !d.started {
			return notStarted()
		}
		if d.rematch != nil {
			return nil
		}
		terms := opening{Given: d.terms.Given, TimeLimit: d.terms.TimeLimit, Bots: make([]string, len(d.seats))}
		for seat := range d.seatCount() {
			terms.Bots[d.nextSeat(seat)] = d.seats[seat].Bot
		}
		next, err := h.openTable(ctx, d.origin, terms)
		if err == nil {
			d.follow(&followUp{next.ID, next.Invite})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return v.nextTable(), nil
}

func (s *snapshot) nextSeat(seat game.Seat) game.Seat { return (seat + 1) % s.seatCount() }

func (v visit) nextTable() *Rematch {
	switch {
	case v.rematch == nil:
		return nil
	case v.seat == game.Spectator:
		return &Rematch{ID: v.rematch.ID}
	}
	return &Rematch{v.rematch.ID, v.rematch.Invite, v.seatName(v.nextSeat(v.seat))}
}

func checkLevel(level string) error {
	if !slices.Contains(bot.Levels, level) {
		return badLevel("levels", levelNames())
	}
	return nil
}

func levelNames() string { return strings.Join(bot.Levels, ", ") }

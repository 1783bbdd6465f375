package table

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// maxHistory is the most steps with their states that one answer holds.
const maxHistory = 3000

// Stretch asks for part of a game's history, as a named viewer saw it.
type Stretch struct {
	As       string
	From, To int // counts of moves; To is -1 for the end
	Brief    bool
}

// History returns a stretch of a table's game.
func (h *Hall) History(ctx context.Context, caller Caller, stretch Stretch) (*History, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	viewer := v.seat
	if stretch.As != "" {
		if viewer, err = v.viewer(stretch.As); err != nil {
			return nil, err
		}
	}
	if viewer != v.seat && viewer != game.Spectator && v.hiding() {
		return nil, stillHidden()
	}
	history := v.history(viewer, stretch)
	history.Version = v.version
	return history, nil
}

func (l *line) viewer(name string) (game.Seat, error) {
	if name == "referee" {
		return game.Referee, nil
	}
	if seat, ok := game.FindViewer(l.state, name); ok {
		return seat, nil
	}
	return game.Nobody, noSeat("seats", strings.Join(l.state.Seats(), ", "))
}

func (l *line) history(viewer game.Seat, stretch Stretch) *History {
	from, to := min(stretch.From, len(l.moves)), len(l.moves)
	if stretch.To >= 0 {
		to = max(from, min(to, stretch.To))
	}
	statesAfter := to
	if !stretch.Brief {
		statesAfter, to = from, min(to, from+maxHistory)
	}
	state := l.after(from)
	history := &History{Moves: len(l.moves), From: from, ToMove: moverName(state), State: state.Clone().View(viewer)}
	history.Steps = l.steps(state, viewer, from, to, statesAfter)
	return history
}

// Record returns a table's record, unless it would show something hidden.
// It holds the dice's seed only when the game is over.
func (h *Hall) Record(ctx context.Context, caller Caller, named bool) (*game.Record, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if v.hiding() {
		return nil, stillHidden()
	}
	record := v.origin.record
	record.Moves = v.texts()
	if named && slices.ContainsFunc(v.seats, func(o occupant) bool { return o.Name != "" }) {
		for i := range v.seats {
			record.Names = append(record.Names, v.seats[i].Name)
		}
	}
	if v.over() {
		seed := v.terms.Seed
		record.Dice = &game.Proof{Commitment: dice.Commitment(seed), Seed: seed, Entropy: v.entropy(), Unchecked: len(v.terms.Given)}
	}
	return &record, nil
}

// Verify checks a finished game's dice.
func (h *Hall) Verify(ctx context.Context, caller Caller) (DiceCheck, error) {
	record, err := h.Record(ctx, caller, false)
	if err != nil {
		return DiceCheck{}, err
	}
	if record.Dice == nil {
		return DiceCheck{}, stillHidden()
	}
	return *checkDice(record), nil
}

// checkDice returns nil for a record that says nothing of its dice.
func checkDice(record *game.Record) *DiceCheck {
	proof := record.Dice
	if proof == nil {
		return nil
	}
	check := &DiceCheck{Unchecked: proof.Unchecked, Commitment: proof.Commitment, Seed: proof.Seed, Entropy: append([]string{}, proof.Entropy...)}
	var err error
	check.Checked, err = dice.Verify(record)
	if check.Valid = err == nil; !check.Valid {
		check.Fault = err.Error()
	}
	return check
}

// playRecord reads a caller's record and plays it through.
func (h *Hall) playRecord(data []byte) (*game.Record, line, error) {
	record, err := h.readRecord(data)
	if err != nil {
		return nil, line{}, err
	}
	start, err := record.Start()
	if err != nil {
		return nil, line{}, err
	}
	l, err := lineOf(start, record.Moves)
	return record, l, err
}

// Replay plays a record through, with no table. Besides a viewer's name, stretch.As may be
// "mover", for the seat that is to move at the end; the default is the referee.
func (h *Hall) Replay(data []byte, stretch Stretch) (*Replay, error) {
	record, l, err := h.playRecord(data)
	if err != nil {
		return nil, err
	}
	viewer := game.Referee
	if stretch.As == "mover" {
		if mover := l.state.ToMove(); mover >= 0 {
			viewer = mover
		}
	} else if stretch.As != "" {
		if viewer, err = l.viewer(stretch.As); err != nil {
			return nil, err
		}
	}
	record.Moves = l.texts()
	return &Replay{
		Game: record.Edition.Game.Name, Seats: l.state.Seats(), Record: record, Components: ComponentsOf(record.Edition),
		View:    &View{Report: game.Describe(l.state, len(l.moves), viewer), Rich: l.guidance(viewer)},
		History: l.history(viewer, stretch), Dice: checkDice(record),
	}, nil
}

// Chances returns each seat's prospects after each move of a finished game.
func (h *Hall) Chances(ctx context.Context, caller Caller) (*Chances, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if !v.over() {
		return nil, stillHidden()
	}
	chances := v.table.chances.Load()
	if chances == nil {
		if chances, err = h.estimate(ctx, v.origin.kit, &v.line); err != nil {
			return nil, err
		}
		v.table.chances.Store(chances)
	}
	return chances, nil
}

// RecordChances is Chances for a caller's record.
func (h *Hall) RecordChances(ctx context.Context, data []byte) (*Chances, error) {
	record, l, err := h.playRecord(data)
	if err != nil {
		return nil, err
	}
	kit, err := h.Kit(record.Edition.Game.Name)
	if err != nil {
		return nil, err
	}
	return h.estimate(ctx, kit, &l)
}

// estimateBatch is how many positions are judged before the others in the queue get their turn.
const estimateBatch = 250

func (h *Hall) estimate(ctx context.Context, kit bot.Kit, l *line) (*Chances, error) {
	state := l.start.Clone()
	chances := &Chances{Seats: state.Seats(), Points: make([]ChancePoint, len(l.moves)+1)}
	for first := 0; first <= len(l.moves); first += estimateBatch {
		err := h.lanes.search.run(ctx, func() {
			for n := first; n < min(first+estimateBatch, len(chances.Points)); n++ {
				point := ChancePoint{N: n}
				if n > 0 {
					point.By = game.SeatName(state, l.moves[n-1].by)
					state.Apply(l.moves[n-1].move)
				}
				// One seed throughout, so that a change between two points is not the estimate's noise.
				for _, chance := range kit.Odds(state, 1) {
					point.Chances = append(point.Chances, math.Round(chance*1000)/1000)
				}
				chances.Points[n] = point
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return chances, nil
}

package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// maxHistory is the most steps with their states that one answer holds. Without them it is game.MaxMoves.
const maxHistory = 3000

// Stretch asks for part of a game's history, as a named viewer saw it.
type Stretch struct {
	As       string
	From, To int // counts of moves; To is -1 for the end
	Last     int // unless 0, only so many moves before To
	Every    int // above 1, only one step in so many, and the last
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
	if stretch.Last > 0 {
		from = max(from, to-stretch.Last)
	}
	every := max(stretch.Every, 1)
	statesAfter, most := from, maxHistory
	if stretch.Brief {
		statesAfter, most = to, game.MaxMoves
	}
	if (to-from)/every >= most {
		to = from + most*every
	}
	state := l.after(from)
	history := &History{Moves: len(l.moves), From: from, ToMove: l.moverName(state, from), State: state.Clone().View(viewer)}
	history.Steps = l.steps(state, viewer, from, to, statesAfter, every)
	return history
}

// RecordForm says what a record is to hold.
type RecordForm struct {
	Names bool `query:"names" doc:"Add the players' names."`
	Moves int  `query:"moves" minimum:"0" doc:"Hold at most this many first moves; the default is all."`
}

// Record returns a table's record, unless it would show something hidden.
// It holds the dice's seed only when the game is over.
func (h *Hall) Record(ctx context.Context, caller Caller, form RecordForm) (*game.Record, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if v.hiding() {
		return nil, stillHidden()
	}
	record := v.origin.record
	record.Moves = v.texts(cmp.Or(form.Moves, len(v.moves)))
	if form.Names && slices.ContainsFunc(v.seats, func(o occupant) bool { return o.Name != "" }) {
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
	record, err := h.Record(ctx, caller, RecordForm{Moves: game.MaxMoves})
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

// recordViewer takes, besides a viewer's name, "mover" for the seat that is to move at the end. The default is the referee.
func (l *line) recordViewer(name string) (game.Seat, error) {
	if mover := l.state.ToMove(); name == "mover" && mover >= 0 && !l.over() {
		return mover, nil
	}
	if name == "mover" || name == "" {
		return game.Referee, nil
	}
	return l.viewer(name)
}

// RecordHistory is History for a caller's record.
func (h *Hall) RecordHistory(data []byte, stretch Stretch) (*History, error) {
	_, l, err := h.playRecord(data)
	if err != nil {
		return nil, err
	}
	viewer, err := l.recordViewer(stretch.As)
	if err != nil {
		return nil, err
	}
	return l.history(viewer, stretch), nil
}

// Replay plays a record through, with no table.
func (h *Hall) Replay(data []byte, stretch Stretch) (*Replay, error) {
	record, l, err := h.playRecord(data)
	if err != nil {
		return nil, err
	}
	viewer, err := l.recordViewer(stretch.As)
	if err != nil {
		return nil, err
	}
	record.Moves = l.texts(len(l.moves))
	return &Replay{
		Game: record.Edition.Game.Name, Seats: l.state.Seats(), Record: record, Components: ComponentsOf(record.Edition),
		View:    &View{Report: game.Describe(l.state, len(l.moves), viewer), Rich: l.guidance(viewer)},
		History: l.history(viewer, stretch), Dice: checkDice(record),
	}, nil
}

// Package review looks back on a game: its steps, its record, its dice, and how each seat's chances went.
package review

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// Step is one move as a viewer saw it.
type Step struct {
	N      int          `json:"n" doc:"How many moves there are with this one."`
	By     string       `json:"by" doc:"A seat, or chance."`
	Move   string       `json:"move,omitempty" doc:"Absent while it could show something hidden."`
	Events []game.Event `json:"events" nullable:"false"`
	ToMove *string      `json:"to_move" doc:"Who moves next."`
	State  any          `json:"state,omitempty" doc:"The game's own view after the move."`
	Bot    bool         `json:"bot,omitempty" doc:"A bot chose it for a person."`
}

// playSteps describes the moves after the first from, up to move to, and plays them on state, which is the one before them.
// With every above 1, it skips all but each such move and the last. Brief steps hold no state.
func playSteps(l *match.MoveLog, state game.State, viewer game.Seat, from, to, every int, brief bool) []Step {
	steps := make([]Step, 0, (to-from+every-1)/every)
	for i, p := range l.Moves[from:to] {
		n := from + i + 1
		if (i+1)%every != 0 && n != to {
			state.Apply(p.Move)
			continue
		}
		step := stepFrom(l, state, viewer, n, make([]game.Event, 0, 2))
		state.Apply(p.Move)
		step.ToMove = moverName(l, state, n)
		if !brief {
			step.State = state.View(viewer)
		}
		steps = append(steps, step)
	}
	return steps
}

// Steps describes a table's moves after the first from, up to move to. Those up to move briefTo hold no state.
func Steps(s *match.Snapshot, viewer game.Seat, from, briefTo, to int) []Step {
	if from == to {
		return []Step{}
	}
	state := s.After(from)
	steps := playSteps(&s.MoveLog, state, viewer, from, briefTo, 1, true)
	steps = append(steps, playSteps(&s.MoveLog, state, viewer, briefTo, to, 1, false)...)
	MarkStandIns(s, steps)
	return steps
}

// StepBetween describes a table's move n but for its state, given the states on either side. It overwrites spare events.
func StepBetween(s *match.Snapshot, before, after game.State, viewer game.Seat, n int, spare []game.Event) Step {
	if spare == nil {
		spare = []game.Event{} // JSON has no null for them.
	}
	step := stepFrom(&s.MoveLog, before, viewer, n, spare[:0])
	step.ToMove, step.Bot = moverName(&s.MoveLog, after, n), s.ByStandIn(n-1)
	return step
}

// stepFrom tells what the state before move n can tell of it, and appends to events.
func stepFrom(l *match.MoveLog, before game.State, viewer game.Seat, n int, events []game.Event) Step {
	p := l.Moves[n-1]
	step := Step{N: n, By: game.SeatName(before, p.By), Events: before.Events(p.Move, viewer, events)}
	if viewer == p.By || viewer == game.Referee || !l.Hiding() {
		step.Move = before.Text(p.Move)
	}
	return step
}

// MarkStandIns marks those of a table's steps that a bot chose for a person.
func MarkStandIns(s *match.Snapshot, steps []Step) {
	for i := range steps {
		steps[i].Bot = s.ByStandIn(steps[i].N - 1)
	}
}

// moverName names who moves in state, the one after n moves.
func moverName(l *match.MoveLog, state game.State, n int) *string {
	if n == len(l.Moves) && l.Over() {
		return nil
	}
	if seat := state.ToMove(); seat >= 0 {
		return &state.Seats()[seat]
	}
	return new(game.SeatName(state, state.ToMove()))
}

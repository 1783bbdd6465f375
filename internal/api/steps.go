package api

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/review"
)

// stepStates is how many of a view's last steps hold their state.
const stepStates = 200

// A stepList makes a view's steps, in memory that it uses again for the next view's.
type stepList struct {
	steps  []review.Step
	events []game.Event
	state  game.State // to play the steps on; it must be nil or of the table's game
}

// play returns the steps that follow from moves. Show makes the state of step n, for those that hold one.
func (l *stepList) play(at seatSnapshot, from int, show func(n int, state game.State) any) []review.Step {
	if l.steps == nil {
		l.steps, l.events = []review.Step{}, []game.Event{} // JSON has no null for either.
	}
	l.steps, l.events = l.steps[:0], l.events[:0]
	moves := len(at.Moves)
	if from < moves {
		l.state = at.AfterIn(l.state, from)
	}
	for n := from + 1; n <= moves; n++ {
		step := review.PlayStep(&at.MoveLog, l.state, at.seat, n, l.events[len(l.events):])
		if n > moves-stepStates {
			step.State = show(n, l.state)
		}
		l.steps, l.events = append(l.steps, step), append(l.events, step.Events...)
	}
	review.MarkStandIns(at.Snapshot, l.steps)
	return l.steps
}

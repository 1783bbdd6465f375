package api

import (
	"cmp"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/patch"
	"github.com/sandtable-games/sandtable/internal/review"
)

// playedSteps holds the states that a table's last moves led through.
type playedSteps struct {
	snapshot *match.Snapshot
	first    int          // how many moves came before them
	states   []game.State // states[i] is the one after first+i moves, and any beyond the steps are spare
}

func (p *playedSteps) play(s *match.Snapshot, first int) {
	p.snapshot, p.first = s, first
	for i := range len(s.Moves) - first {
		if i == len(p.states) {
			p.states = append(p.states, s.State.Clone())
		}
		if i == 0 {
			s.AfterIn(p.states[0], first)
		} else {
			p.states[i].CopyFrom(p.states[i-1])
			p.states[i].Apply(s.Moves[first+i-1].Move)
		}
	}
}

// after returns the state after n moves, which must not be changed.
func (p *playedSteps) after(n int) game.State {
	if n == len(p.snapshot.Moves) {
		return p.snapshot.State
	}
	return p.states[n-p.first]
}

// A writtenStep is a step's JSON and the patch to its state. The last step's JSON leaves that patch to the view.
type writtenStep struct{ text, state patch.JSON }

// A stepWriter writes the parts of one viewer's compact view. They last until it is reset.
type stepWriter struct {
	viewer game.Seat
	text   []byte
	err    error

	last, spare any // views of the game: the one that the next patch goes on from, and one to overwrite
	lastMoves   int // how many moves last stands for, or -1
	step        review.Step
	state       patch.JSON
}

func (w *stepWriter) reset(viewer game.Seat) {
	w.viewer, w.text, w.err, w.lastMoves = viewer, w.text[:0], nil, -1
}

// startFrom has the step after so many moves go on from a seat's view of another state, or from nothing.
func (w *stepWriter) startFrom(state game.State, seat game.Seat, moves int) {
	if w.lastMoves = moves; state == nil {
		w.last = nil
	} else {
		w.last = viewIn(w.last, state, seat)
	}
}

func (w *stepWriter) writeStep(played *playedSteps, n int) writtenStep {
	before, after := played.after(n-1), played.after(n)
	if w.lastMoves != n-1 {
		w.startFrom(before, w.viewer, n-1)
	}
	w.state = w.patchTo(after, n)
	w.step = review.StepBetween(played.snapshot, before, after, w.viewer, n, w.step.Events)
	if n < len(played.snapshot.Moves) {
		w.step.State = &w.state
	}
	return writtenStep{w.write(&w.step), w.state}
}

func (w *stepWriter) writePrompt(s *match.Snapshot) patch.JSON {
	if prompt := tablePrompt(s, w.viewer); prompt != nil {
		return w.write(prompt)
	}
	return nil
}

// patchTo returns the patch from the view last built to that of the state after so many moves.
func (w *stepWriter) patchTo(state game.State, moves int) patch.JSON {
	w.last, w.spare, w.lastMoves = viewIn(w.spare, state, w.viewer), w.last, moves
	return w.patch(w.spare, w.last)
}

func (w *stepWriter) patch(before, after any) patch.JSON {
	return w.keep(patch.Append(w.text, before, after))
}

func (w *stepWriter) write(value any) patch.JSON { return w.keep(patch.AppendJSON(w.text, value)) }

// keep takes the text with one more part, and returns that part.
func (w *stepWriter) keep(text []byte, err error) (part patch.JSON) {
	part, w.text, w.err = text[len(w.text):], text, cmp.Or(w.err, err)
	return part
}

// reusableView is a game's view that can be overwritten with another.
type reusableView interface {
	Fill(game.State, game.Seat)
}

// viewIn returns a seat's view of a state, in the memory of a spare view if the game allows.
func viewIn(spare any, state game.State, seat game.Seat) any {
	if view, ok := spare.(reusableView); ok {
		view.Fill(state, seat)
		return spare
	}
	return state.View(seat)
}

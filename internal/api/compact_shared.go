package api

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/patch"
)

// sharableView is the view of a game in which all who are not to move have a spectator's prompt,
// and which can tell who sees no more of a move than a spectator does.
type sharableView interface {
	// Insiders returns the seats whose events, or whose view's changes, may differ from a spectator's.
	Insiders(before, after game.State) game.Seats
}

// sharedSteps writes once what a table's seats have in common. It writes that for a spectator, so it can leak nothing.
type sharedSteps struct {
	playedSteps
	sharable  sharableView // nil in a game whose view is not one
	spectator stepWriter
	steps     []sharedStep
	prompt    patch.JSON
}

type sharedStep struct {
	insiders game.Seats
	writtenStep
}

// load turns to the steps after the first so many moves, unless it has them.
func (s *sharedSteps) load(at seatSnapshot, first int) {
	if s.snapshot == at.Snapshot && s.first == first {
		return
	}
	s.play(at.Snapshot, first)
	s.spectator.reset(game.Spectator)
	s.steps, s.prompt = s.steps[:0], nil
	for n := first + 1; n <= len(at.Moves) && s.sharable != nil; n++ {
		insiders := s.sharable.Insiders(s.after(n-1), s.after(n))
		if by := at.Moves[n-1].By; by >= 0 && at.Hiding() {
			insiders = insiders.With(by) // Only they are told the move.
		}
		s.steps = append(s.steps, sharedStep{insiders: insiders})
	}
}

// serves reports whether a seat has step n as a spectator has it.
func (s *sharedSteps) serves(n int, seat game.Seat) bool {
	return s.sharable != nil && !s.steps[n-1-s.first].insiders.Has(seat)
}

func (s *sharedSteps) step(n int) writtenStep {
	step := &s.steps[n-1-s.first]
	if step.text == nil {
		step.writtenStep = s.spectator.writeStep(&s.playedSteps, n)
	}
	return step.writtenStep
}

func (s *sharedSteps) waitingPrompt() patch.JSON {
	if s.prompt == nil {
		s.prompt = s.spectator.writePrompt(s.snapshot)
	}
	return s.prompt
}

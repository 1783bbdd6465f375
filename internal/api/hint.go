package api

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/match"
)

// Hint is a suggested move, with any that are meant to follow it, and the plan whose next step they are.
type Hint struct {
	Version int          `json:"version" doc:"The version that the hint is for."`
	Moves   []string     `json:"moves" nullable:"false"`
	Reason  *game.Phrase `json:"reason,omitempty"`
	coach.Plan
}

// Warnings is what the seat to move may have overlooked.
type Warnings struct {
	Version  int             `json:"version" doc:"The version that the warnings are for."`
	Warnings []coach.Warning `json:"warnings" nullable:"false"`
}

// SeatStanding is how the caller's game stands.
type SeatStanding struct {
	Version int `json:"version" doc:"The version that the standing is for."`
	coach.Standing
}

// Hint gives a plan to the seat that is to move, from what that seat may know.
func (s *Service) Hint(ctx context.Context, caller Caller) (Hint, error) {
	at, err := s.readAsAdvised(ctx, caller)
	if err != nil {
		return Hint{}, err
	}
	plan, err := s.coachOf(at.Origin.Record.Edition).Hint(ctx, historyOf(&at.MoveLog))
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Version: at.Version, Moves: []string{}, Plan: plan}
	if len(plan.Steps) > 0 {
		hint.Moves, hint.Reason = plan.Steps[0].Moves, plan.Steps[0].Reason
	}
	return hint, nil
}

// Warnings tells the seat that is to move what it may have overlooked, from what it may know.
func (s *Service) Warnings(ctx context.Context, caller Caller) (Warnings, error) {
	at, err := s.readAsAdvised(ctx, caller)
	if err != nil {
		return Warnings{}, err
	}
	c := s.coachOf(at.Origin.Record.Edition)
	c.Queue = s.Scheduler.RunBrief
	warnings, err := c.Warnings(ctx, historyOf(&at.MoveLog))
	return Warnings{at.Version, warnings}, err
}

// Standing tells a seat its chance to win, from what it may know, and whether the game is as good as lost.
func (s *Service) Standing(ctx context.Context, caller Caller) (SeatStanding, error) {
	at, err := s.read(ctx, caller)
	if err == nil {
		err = match.RequireSeat(at.seat)
	}
	if err == nil {
		err = at.RequireStarted() // Whoever is yet to sit has not consented.
	}
	if err == nil && !at.Over() && !at.HintsAllowed() {
		err = noConsent()
	}
	if err != nil {
		return SeatStanding{}, err
	}
	standing, err := s.coachOf(at.Origin.Record.Edition).Standing(ctx, historyOf(&at.MoveLog), at.seat, at.Hiding())
	return SeatStanding{at.Version, standing}, err
}

func (s *Service) readAsAdvised(ctx context.Context, caller Caller) (seatSnapshot, error) {
	at, err := s.readAsMover(ctx, caller)
	if err == nil && !at.HintsAllowed() {
		err = noConsent()
	}
	return at, err
}

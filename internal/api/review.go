package api

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

// History returns a stretch of a table's game.
func (s *Service) History(ctx context.Context, caller Caller, stretch review.Stretch) (*review.History, error) {
	at, err := s.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	viewer := at.seat
	if stretch.As != "" {
		if viewer, err = at.FindViewer(stretch.As); err != nil {
			return nil, err
		}
	}
	if viewer != at.seat && viewer != game.Spectator && at.Hiding() {
		return nil, stillHidden()
	}
	history := review.HistoryOf(&at.MoveLog, viewer, stretch)
	history.Version = at.Version
	review.MarkStandIns(at.Snapshot, history.Steps)
	return history, nil
}

// Record returns a table's record, unless it would show something hidden.
func (s *Service) Record(ctx context.Context, caller Caller, form review.RecordForm) (*game.Record, error) {
	at, err := s.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if at.Hiding() {
		return nil, stillHidden()
	}
	return review.RecordOf(at.Snapshot, form), nil
}

func (s *Service) readFinished(ctx context.Context, caller Caller) (seatSnapshot, error) {
	at, err := s.read(ctx, caller)
	if err == nil && !at.Over() {
		err = stillHidden()
	}
	return at, err
}

// Verify checks a finished game's dice.
func (s *Service) Verify(ctx context.Context, caller Caller) (*review.DiceCheck, error) {
	at, err := s.readFinished(ctx, caller)
	if err != nil {
		return nil, err
	}
	return review.CheckDice(review.RecordOf(at.Snapshot, review.RecordForm{Moves: game.MaxMoves})), nil
}

// Chances returns each seat's prospects over a finished game, after one move in every so many.
func (s *Service) Chances(ctx context.Context, caller Caller, every int) (*review.Chances, error) {
	at, err := s.readFinished(ctx, caller)
	if err != nil {
		return nil, err
	}
	// A game that is longer than the limit gets no more points than one at the limit.
	every = max(every, 1, (len(at.Moves)+game.MaxMoves-1)/game.MaxMoves)
	if known, ok := s.chances.Get(at.ID); ok && known.Every == every {
		return known, nil
	}
	chances, err := s.estimateChances(ctx, at.Origin.Record.Edition, &at.MoveLog, every)
	if err == nil {
		s.chances.Add(at.ID, chances)
	}
	return chances, err
}

func (s *Service) estimateChances(ctx context.Context, edition *game.Edition, l *match.MoveLog, every int) (*review.Chances, error) {
	return review.EstimateChances(l, s.Games.KitOf(edition), every, func(step func() bool) error { return s.Scheduler.RunAnalysis(ctx, step) })
}

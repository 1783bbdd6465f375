package routes

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
)

type puzzlesQuery struct {
	Game string `path:"game"`
	Date string `query:"date" doc:"The player's own date, such as 2026-12-31, for the puzzle of the day."`
}

// AtPuzzle names a puzzle.
type AtPuzzle struct {
	Game string `path:"game"`
	ID   string `path:"id"`
}

type puzzleRequest struct {
	AtPuzzle
	Body api.PuzzleAnswer
}

func (h *Host) listPuzzles(_ context.Context, in *puzzlesQuery) (*api.PuzzleList, error) {
	return h.Calls.Puzzles(in.Game, in.Date)
}

func (h *Host) getPuzzle(ctx context.Context, in *AtPuzzle) (*api.PuzzleAttempt, error) {
	return h.Calls.GradePuzzle(ctx, in.Game, in.ID, api.PuzzleAnswer{})
}

func (h *Host) gradePuzzle(ctx context.Context, in *puzzleRequest) (*api.PuzzleAttempt, error) {
	return h.Calls.GradePuzzle(ctx, in.Game, in.ID, in.Body)
}

package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
)

type puzzlesQuery struct {
	Game string `path:"game"`
	Date string `query:"date" doc:"The player's own date, such as 2026-12-31, for the puzzle of the day."`
}

// AtPuzzle names a puzzle. It is exported only so that huma can fill it in where embedded.
type AtPuzzle struct {
	Game string `path:"game"`
	ID   string `path:"id"`
}

type puzzleRequest struct {
	AtPuzzle
	Body api.PuzzleAnswer
}

func (s *Server) addPuzzleRoutes() {
	route(s, "list-puzzles", "GET /api/games/{game}/puzzles", "List a game's puzzles", s.listPuzzles)
	route(s, "get-puzzle", "GET /api/games/{game}/puzzles/{id}", "Get a puzzle", asAnalysis(s.getPuzzle))
	route(s, "grade-puzzle", "POST /api/games/{game}/puzzles/{id}/grade", "Grade an answer to a puzzle", asAnalysis(s.gradePuzzle))
}

func (s *Server) listPuzzles(_ context.Context, in *puzzlesQuery) (*api.PuzzleList, error) {
	return s.calls.Puzzles(in.Game, in.Date)
}

func (s *Server) getPuzzle(ctx context.Context, in *AtPuzzle) (*api.PuzzleAttempt, error) {
	return s.calls.GradePuzzle(ctx, in.Game, in.ID, api.PuzzleAnswer{})
}

func (s *Server) gradePuzzle(ctx context.Context, in *puzzleRequest) (*api.PuzzleAttempt, error) {
	return s.calls.GradePuzzle(ctx, in.Game, in.ID, in.Body)
}

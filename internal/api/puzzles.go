package api

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/puzzle"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// maxPuzzleMoves is more than any answer to a puzzle needs.
const maxPuzzleMoves = 100

var (
	badDate       = refusal.Declare(refusal.Invalid, "bad_date", "a date is written as 2026-12-31")
	answerTooLong = refusal.Declare(refusal.Invalid, "answer_too_long", "an answer may have at most {{limit}} moves")
)

// PuzzleList is a game's puzzles.
type PuzzleList struct {
	Puzzles []puzzle.Puzzle `json:"puzzles" nullable:"false" doc:"From the easiest to the hardest."`
	Daily   string          `json:"daily,omitempty" doc:"The id of the puzzle of the date that was given."`
}

// PuzzleAnswer is what a player has chosen so far.
type PuzzleAnswer struct {
	Moves []string `json:"moves" nullable:"false" doc:"The player's own moves from the start, at most 100, with each attack whole."`
}

// PuzzleAttempt is a puzzle after the right moves of an answer.
type PuzzleAttempt struct {
	Puzzle puzzle.Puzzle       `json:"puzzle"`
	Grade  puzzle.GradedAnswer `json:"grade"`
	Replay *Replay             `json:"replay" doc:"The game so far, with the dice and the opponent's replies."`
}

// Puzzles lists a game's puzzles. Given a date, it names the one that is everybody's on that date.
func (s *Service) Puzzles(gameName, date string) (*PuzzleList, error) {
	set, err := s.puzzlesOf(gameName)
	if err != nil {
		return nil, err
	}
	list := &PuzzleList{Puzzles: set.List()}
	if date != "" {
		day, err := time.Parse(time.DateOnly, date)
		if err != nil {
			return nil, badDate()
		}
		list.Daily = list.Puzzles[puzzle.OfTheDay(day, len(list.Puzzles))].ID
	}
	return list, nil
}

// GradePuzzle plays an answer up to its first mistake. With no moves it gives the puzzle's start.
func (s *Service) GradePuzzle(ctx context.Context, gameName, id string, answer PuzzleAnswer) (*PuzzleAttempt, error) {
	set, err := s.puzzlesOf(gameName)
	if err != nil {
		return nil, err
	}
	place := slices.IndexFunc(set.List(), func(p puzzle.Puzzle) bool { return p.ID == id })
	if place < 0 {
		return nil, NotFound()
	}
	if len(answer.Moves) > maxPuzzleMoves {
		return nil, answerTooLong("limit", maxPuzzleMoves)
	}
	attempt := &PuzzleAttempt{Puzzle: set.List()[place]}
	var record *game.Record
	// It is too short a job to wait behind bots that search for seconds.
	if notRun := s.Scheduler.RunTrial(ctx, func() { record, attempt.Grade, err = set.Grade(ctx, id, answer.Moves) }); notRun != nil {
		return nil, notRun
	}
	if err != nil {
		return nil, err
	}
	written, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	attempt.Replay, err = s.Replay(ReplayRequest{RecordSource: RecordSource{Record: written}, As: attempt.Puzzle.Seat})
	return attempt, err
}

func (s *Service) puzzlesOf(gameName string) (puzzle.Set, error) {
	load := s.config.Puzzles[gameName]
	if load == nil {
		return nil, NotFound()
	}
	return load()
}

// Package countytown holds County Town's puzzles, and grades answers to them. docs/puzzles.md says how.
package countytown

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

// VisitLimit is the most positions that grading one answer may visit. Every stored puzzle keeps within it.
const VisitLimit = 400_000

//go:embed puzzles.json
var storedPuzzles []byte

type set struct {
	edition *game.Edition
	stored  []Stored
	listed  []puzzle.Puzzle
}

// Load reads the stored puzzles.
func Load() (puzzle.Set, error) {
	edition, err := ct.Game.Edition(Edition)
	if err != nil {
		return nil, err
	}
	s := &set{edition: edition}
	if err := json.Unmarshal(storedPuzzles, &s.stored); err != nil {
		return nil, err
	}
	for _, stored := range s.stored {
		_, start, err := stored.Start(edition)
		if err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", stored.ID, err)
		}
		s.listed = append(s.listed, puzzle.Puzzle{
			ID: stored.ID, Theme: stored.Theme, Seat: start.Seats()[start.Player], Goal: goal(start),
			Best: stored.Best, Obvious: stored.Obvious, Difficulty: stored.Difficulty,
		})
	}
	return s, nil
}

func (s *set) List() []puzzle.Puzzle { return s.listed }

func (s *set) Grade(ctx context.Context, id string, moves []string) (*game.Record, puzzle.GradedAnswer, error) {
	var grade puzzle.GradedAnswer
	record, p, err := s.stored[slices.IndexFunc(s.stored, func(s Stored) bool { return s.ID == id })].Start(s.edition)
	if err != nil {
		return nil, grade, err
	}
	judge := Judge{solver.New(ctx, VisitLimit)}
	var wrong []game.Move
	for grade.Accepted < len(moves) && judge.Err() == nil {
		choice, err := readChoice(p, moves, grade.Accepted)
		if err != nil {
			return nil, grade, err
		}
		if judge.Chance(p, choice...) < judge.Chance(p) {
			wrong, grade.Mistake = choice, judge.graded(p, choice, judge.whyWrong(p, choice))
			break
		}
		grade.Accepted += len(choice)
		made := slices.Concat(choice, judge.Proceed(p.After(choice...)))
		record.Moves, p = append(record.Moves, texts(p, made)...), p.After(made...)
	}
	grade.Solved, grade.Chance = p.Phase() == ct.Over, judge.Chance(p).Float()
	if !grade.Solved && judge.Err() == nil {
		right := judge.Right(p)[0]
		grade.Answer = judge.graded(p, right, judge.whyRight(p, right, wrong))
	}
	return record, grade, judge.Err()
}

// readChoice reads the choice that follows so many moves: one move, or an attack from `attack` to `fight`.
func readChoice(p *solver.Position, moves []string, from int) (choice []game.Move, err error) {
	next := p.After()
	for i := from; i < len(moves); i++ {
		m, err := game.ParseMove(&next.State, moves[i])
		if err == nil && !slices.Contains(next.Legal(nil), m) {
			err = noResigning()
		}
		if why, refused := errors.AsType[*game.Phrase](err); refused {
			return nil, &game.MoveError{Number: i + 1, Move: moves[i], Why: why}
		} else if err != nil {
			return nil, err
		}
		choice = append(choice, m)
		if next.Apply(m); next.Step() != ct.Joining {
			return choice, nil
		}
	}
	return nil, &game.MoveError{Number: len(moves), Move: moves[len(moves)-1], Why: halfAnAttack()}
}

func (j Judge) graded(p *solver.Position, choice []game.Move, why *game.Phrase) *puzzle.GradedChoice {
	return &puzzle.GradedChoice{Moves: texts(p, choice), Chance: j.Chance(p, choice...).Float(), Why: why}
}

func texts(p *solver.Position, moves []game.Move) (written []string) {
	for _, m := range moves {
		written = append(written, p.Text(m))
	}
	return written
}

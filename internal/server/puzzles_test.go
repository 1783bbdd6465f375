package server

import (
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/internal/puzzle"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
)

func TestPuzzles(t *testing.T) {
	s := newSite(t, func(set *setting) {
		set.calls.Puzzles = map[string]func() (puzzle.Set, error){"county-town": sync.OnceValues(countytown.Load)}
	})
	const all = "/api/games/county-town/puzzles"
	list := s.call("GET "+all+"?date=2026-12-31", nil).is(http.StatusOK)
	if next := s.call("GET "+all+"?date=2027-01-01", nil); len(list.list("puzzles")) < 30 || next.text("daily") == list.text("daily") {
		t.Fatalf("%d puzzles, and %s on two days running", len(list.list("puzzles")), list.text("daily"))
	}
	daily := all + "/" + list.text("daily")
	grade := func(moves ...any) heard { return s.call("POST "+daily+"/grade", object{"moves": moves}) }

	now := s.call("GET "+daily, nil).is(http.StatusOK, "grade.solved", false, "replay.view.moves", 0, "replay.view.state.turn", 6)
	opening := now.list("grade.answer.moves")
	// Nothing after a mistake is read.
	grade("end", "nonsense").is(http.StatusOK, "grade.accepted", 0, "grade.mistake.chance", 0, "grade.mistake.why.key", "puzzle.wrong.end", "replay.view.moves", 0)
	var moves []any
	for now.at("grade.answer") != nil {
		moves = append(moves, now.list("grade.answer.moves")...)
		now = grade(moves...).is(http.StatusOK, "grade.accepted", len(moves), "grade.mistake", nil)
	}
	now.has("grade.solved", true, "replay.view.over", true, "replay.view.winners", []any{now.text("puzzle.seat")})

	const refused = http.StatusUnprocessableEntity
	grade(append(moves, "end")...).is(refused, "why.key", "refusal.game_over", "move", len(moves)+1)
	grade(opening[0]).is(refused, "why.key", "puzzle.refusal.half_an_attack")
	grade(append(opening, "roll 6")...).is(refused, "move", len(opening)+1)
	grade("resign japan").is(refused, "why.key", "puzzle.refusal.resign")
	grade(slices.Repeat([]any{"end"}, 101)...).is(refused, "why.key", "problem.answer_too_long")
	s.call("GET "+all+"?date=2026-02-30", nil).is(refused, "why.key", "problem.bad_date")
	s.call("GET "+all+"/none", nil).is(http.StatusNotFound)
	s.call("GET /api/games/nuclear-war/puzzles", nil).is(http.StatusNotFound)
}

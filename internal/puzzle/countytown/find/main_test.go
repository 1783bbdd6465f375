package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

// TestStoredPuzzlesAreProved plays each puzzle's game again, and has the solver find every stored figure and answer.
func TestStoredPuzzlesAreProved(t *testing.T) {
	file, err := os.ReadFile("../puzzles.json")
	if err != nil {
		t.Fatal(err)
	}
	var stored []countytown.Stored
	if err := json.Unmarshal(file, &stored); err != nil {
		t.Fatal(err)
	}
	edition, err := ct.Game.Edition(countytown.Edition)
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	for _, puzzle := range stored {
		counts[puzzle.Theme]++
		want, _ := json.Marshal(puzzle)
		number, proved := puzzle.Source.Game, false
		plan := sim.Plan{Edition: edition, Bots: puzzle.Source.Bots, Seed: puzzle.Source.Seed, Games: number, Shard: number, Shards: number, Threads: 1}
		err := play(plan, func(position countytown.Stored) error {
			_, start, err := position.Start(edition)
			for _, found := range appraise(position, start) {
				got, _ := json.Marshal(found)
				proved = proved || bytes.Equal(got, want)
			}
			return err
		})
		if err != nil || !proved {
			t.Errorf("puzzle %s is not what its game gives (%v)", puzzle.ID, err)
		}
	}
	for _, theme := range themes {
		if counts[theme.name] < 10 {
			t.Errorf("only %d puzzles are about %s", counts[theme.name], theme.name)
		}
	}
	if !slices.IsSortedFunc(stored, func(a, b countytown.Stored) int { return cmp.Compare(a.Difficulty, b.Difficulty) }) {
		t.Error("the puzzles are not in rising order")
	}
}

func TestPlayFeedsChoose(t *testing.T) {
	var positions, puzzles bytes.Buffer
	if err := run(strings.Fields("play --bots normal:1,easy --games 180 --seed 1"), nil, &positions, io.Discard); err != nil {
		t.Fatal(err)
	}
	if err := run([]string{"choose"}, &positions, &puzzles, io.Discard); err != nil {
		t.Fatal(err)
	}
	var found []countytown.Stored
	if err := json.Unmarshal(puzzles.Bytes(), &found); err != nil || len(found) != 1 || found[0].ID != "1-177c" || found[0].Theme != countytown.Shell {
		t.Errorf("found %s (%v)", &puzzles, err)
	}
	if run([]string{"choose"}, strings.NewReader(`{"position": {"phase": "china-move"}}`), io.Discard, io.Discard) == nil {
		t.Error("a position of the first turn was taken")
	}
}

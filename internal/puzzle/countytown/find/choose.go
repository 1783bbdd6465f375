package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
)

// choose reads positions, and writes the puzzles among them as puzzles.json holds them.
func choose(edition *game.Edition, each int, positions io.Reader, out, log io.Writer) error {
	found, count := map[string][]countytown.Stored{}, 0
	for lines := json.NewDecoder(positions); lines.More(); count++ {
		var stored countytown.Stored
		if err := lines.Decode(&stored); err != nil {
			return err
		}
		_, start, err := stored.Start(edition)
		if err != nil {
			return err
		}
		stored.ID = fmt.Sprintf("%d-%d%c", stored.Source.Seed, stored.Source.Game, start.Seats()[start.Player][0])
		for _, puzzle := range appraise(stored, start) {
			found[puzzle.Theme] = append(found[puzzle.Theme], puzzle)
		}
	}
	var chosen []countytown.Stored
	for _, theme := range themes {
		fmt.Fprintf(log, "%s decides %d of %d positions\n", theme.name, len(found[theme.name]), count)
		fresh := slices.DeleteFunc(found[theme.name], func(p countytown.Stored) bool {
			return slices.ContainsFunc(chosen, func(other countytown.Stored) bool { return other.ID == p.ID })
		})
		slices.SortStableFunc(fresh, func(a, b countytown.Stored) int { return cmp.Compare(clarity(b), clarity(a)) })
		chosen = append(chosen, fresh[:min(each, len(fresh))]...)
	}
	slices.SortStableFunc(chosen, func(a, b countytown.Stored) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	var lines []string
	for _, puzzle := range chosen {
		line, err := json.Marshal(puzzle)
		if err != nil {
			return err
		}
		lines = append(lines, string(line))
	}
	_, err := fmt.Fprintf(out, "[\n%s\n]\n", strings.Join(lines, ",\n"))
	return err
}

// clarity is how far the answer stands above both the obvious attack and play without the theme.
func clarity(p countytown.Stored) float64 { return p.Best - max(p.Obvious, p.Without) }

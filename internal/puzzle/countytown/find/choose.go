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
		chosen = append(chosen, pick(fresh, each)...)
	}
	slices.SortStableFunc(chosen, byDifficulty)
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

func byDifficulty(a, b countytown.Stored) int { return cmp.Compare(a.Difficulty, b.Difficulty) }

// pick takes the easiest for a quarter of its count, and then the clearest. At most half may open on one space.
func pick(puzzles []countytown.Stored, count int) (picked []countytown.Stored) {
	slices.SortStableFunc(puzzles, byDifficulty)
	rest := puzzles[min(count/4, len(puzzles)):]
	slices.SortStableFunc(rest, func(a, b countytown.Stored) int { return cmp.Compare(clarity(b), clarity(a)) })
	openings := map[string]int{}
	for _, puzzle := range puzzles {
		space := strings.Fields(puzzle.Answer[0])[1]
		if openings[space]++; len(picked) < count && openings[space] <= (count+1)/2 {
			picked = append(picked, puzzle)
		}
	}
	return picked
}

// clarity is how far the answer stands above both the obvious attack and play without the theme.
func clarity(p countytown.Stored) float64 { return p.Best - max(p.Obvious, p.Without) }

package main

import (
	"testing"

	puzzles "github.com/sandtable-games/sandtable/internal/puzzle/countytown"
)

func TestPuzzlesAreTranslated(t *testing.T) {
	for _, language := range []string{"en", "zh", "ja"} {
		checkTranslated(t, "the puzzles in "+language, messageKeys(t, "../../web/src/games/county-town/puzzles", language), puzzles.Phrases)
	}
}

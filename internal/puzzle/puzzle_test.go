package puzzle

import (
	"testing"
	"time"
)

func TestEachPuzzleHasItsDay(t *testing.T) {
	for _, first := range []time.Time{time.Date(2026, 12, 20, 0, 0, 0, 0, time.UTC), time.Date(1969, 12, 20, 0, 0, 0, 0, time.UTC)} {
		for count := 1; count <= 100; count++ {
			seen := make([]bool, count)
			for day := range count {
				place := OfTheDay(first.AddDate(0, 0, day), count)
				if seen[place] {
					t.Fatalf("of %d puzzles, number %d comes twice in as many days from %v", count, place, first)
				}
				seen[place] = true
			}
		}
	}
}

func TestTheDayIsTheSameInEveryZone(t *testing.T) {
	east := time.Date(2026, 12, 31, 0, 1, 0, 0, time.FixedZone("", 14*3600))
	west := time.Date(2026, 12, 31, 23, 59, 0, 0, time.FixedZone("", -12*3600))
	if a, b := OfTheDay(east, 36), OfTheDay(west, 36); a != b {
		t.Errorf("one date has puzzles %d and %d", a, b)
	}
}

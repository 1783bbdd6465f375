package main

import (
	"io"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

// The bounds are looser than the figures in docs/scenarios.md, as the games are few.
func TestEachScenarioIsWonByItsIdeaAndNotByChance(t *testing.T) {
	ladder := teaching.Of(countytown.Kit).Ladder
	for _, scenario := range ladder {
		t.Run(scenario.ID, func(t *testing.T) {
			share := func(player string, games int) float64 {
				won, err := wins(scenario, player, games, 1)
				if err != nil {
					t.Fatal(err)
				}
				return float64(won) / float64(games)
			}
			leastForEasy := 0.3
			if scenario.ID == ladder[0].ID {
				leastForEasy = 0.7
			}
			for _, want := range []struct {
				player      string
				games       int
				least, most float64
			}{
				{"random", 40, 0, 0.2}, {"idle", 40, 0, 0.2}, {"novice", 40, 0.05, 0.9}, {"easy", 40, leastForEasy, 1}, {"hard", 10, 0.7, 1},
				{"with-idea", 40, 0.7, 1}, {"without-idea", 40, 0, 0.5},
			} {
				if got := share(want.player, want.games); got < want.least || got > want.most {
					t.Errorf("%s wins %.2f, not from %.2f to %.2f", want.player, got, want.least, want.most)
				}
			}
		})
	}
}

func TestTheCommandPrintsARowForAScenario(t *testing.T) {
	var out strings.Builder
	if err := run(strings.Fields("--scenarios gate --players idle --games 4"), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	if want := "| scenario | idle |\n| gate | 0.0% (0.0–49.0%) |\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
	if err := run(strings.Fields("--scenarios moat"), io.Discard, io.Discard); err == nil {
		t.Error("an unknown scenario was played")
	}
}

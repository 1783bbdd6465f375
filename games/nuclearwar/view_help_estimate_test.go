package nuclearwar

import (
	"math"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// calibration sets forecasts against what was true.
type calibration struct{ cases, said, was, missed float64 }

func (c *calibration) add(said, was float64) {
	*c = calibration{c.cases + 1, c.said + said, c.was + was, c.missed + math.Abs(said-was)}
}

func (c *calibration) check(t *testing.T, what string, band int, tolerance float64) {
	t.Helper()
	if c.cases < 200 {
		return
	}
	said, was := c.said/c.cases, c.was/c.cases
	t.Logf("%s, band %d: %.0f cases, said %.1f, was %.1f, off by %.1f each", what, band, c.cases, said, was, c.missed/c.cases)
	if math.Abs(said-was) > tolerance {
		t.Errorf("%s, band %d, is off by more than %.0f", what, band, tolerance)
	}
}

func TestEstimatesAreRightOnAverage(t *testing.T) {
	for _, builtIn := range Game.BuiltIn {
		t.Run(builtIn.Name, func(t *testing.T) {
			// The bands are of 20 million people, and of 20 points of chance.
			var people, kills [5]calibration
			for players := fewestPlayers; players <= mostPlayers; players++ {
				for s := range randomStates(edition(t, builtIn.Name), players, 400) {
					if s.step != AimingWarhead || s.sheltered {
						continue
					}
					for _, viewer := range []game.Seat{game.Spectator, s.actor} {
						h := helpFor(s, viewer)
						for _, target := range h.Aim.Targets {
							seat := slices.Index(seatNames[:], target.Seat)
							likely, truth := h.Ranges[seat].Likely, s.players[seat].population
							people[min(likely/20, 4)].add(float64(likely), float64(truth))
							kills[min(int(target.KillLikely*5), 4)].add(100*target.KillLikely, 100*s.rules.card(s.inPlay).odds.kills(truth))
						}
					}
				}
			}
			for band := range people {
				people[band].check(t, "millions", band, 3)
			}
			for band := range kills {
				kills[band].check(t, "percent killed", band, 8)
			}
		})
	}
}

func TestEstimatesStayWithinTheBoundsOfOddEditions(t *testing.T) {
	for _, text := range []string{
		"dice", "{extends: party, deal: [1, 1]}",
		"{extends: dice, deal: [1, 1], population: [{value: 30, copies: 3}]}",
		"{extends: dice, deal: [1, 1], population: [{value: 1, copies: 1}, {value: 20, copies: 1}, {value: 90, copies: 1}]}",
		"{extends: dice, deal: [9, 9], population: [{value: 1, copies: 250}, {value: 300, copies: 1}]}",
	} {
		for s := range randomStates(edition(t, text), 3, 20) {
			for _, viewer := range []game.Seat{game.Spectator, game.Referee, 1} {
				h := helpFor(s, viewer)
				for _, r := range h.Ranges {
					if r.Likely < r.Least || r.Likely > *r.Most {
						t.Fatalf("%s: %d is likely, of %d to %d", text, r.Likely, r.Least, *r.Most)
					}
				}
				if h.Aim != nil && slices.ContainsFunc(h.Aim.Targets, func(k killChance) bool { return math.IsNaN(k.KillLikely) }) {
					t.Fatalf("%s: %+v", text, h.Aim)
				}
			}
		}
	}
}

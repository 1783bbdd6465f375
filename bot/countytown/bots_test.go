package countytown

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

var oddEditions = map[string]string{
	"as built in":  "",
	"switches":     "hits: all, one_hex_move: true, retreat_length: 3, advance: must, recovery: always, handicap: japan",
	"no advances":  "advance: never, recovery: never, retreat_length: 2, handicap: china, shells: 0",
	"one turn":     "turns: 1",
	"one column":   "turns: 9, columns: [700], table: [[AR], [DR], [BD], [NE], [AE], [DR]]",
	"China alone":  "units: [{id: a, group: besieger, faction: kmt, front: [0, 0]}]",
	"Japan alone":  "units: [{id: a, group: relief, faction: puppet, front: [1, 1], raiders: true}]",
	"a split map":  "rows: {A: [1, 3], E: [9, 14], F: [9, 14], G: [9, 14], H: [9, 14]}, entries: [A1, E9], hills1: [], hills2: [], hills3: [F11], roads: [], villages: [], place_names: {}, units: " + oddUnits,
	"odd counters": "units: " + oddUnits,
}

const oddUnits = `[
  {id: a, group: regular, faction: kmt, front: [99, 20], at: F12, artillery: true},
  {id: b, group: besieger, faction: kmt, front: [0, 3], back: [9, 9]},
  {id: c, group: besieger, faction: ccp, front: [4, 0], artillery: true, defence_only: true},
  {id: d, group: guerrilla, faction: ccp, front: [7, 20], back: [0, 0]},
  {id: e, group: garrison, faction: puppet, front: [5, 1], raiders: true, defence_only: true},
  {id: f, group: garrison, faction: ija, front: [0, 0]},
  {id: g, group: relief, faction: ija, front: [60, 20], back: [70, 2], raiders: true},
  {id: h, group: relief, faction: puppet, front: [6, 0]}]`

// Random moves are mixed in, so that the bots meet positions that they never planned for, in the middle of anything.
func TestEveryAnswerIsLegalInAnyEditionAndPosition(t *testing.T) {
	for name, changes := range oddEditions {
		t.Run(name, func(t *testing.T) {
			start := startOf(t, "{format: 1, game: county-town, name: odd, extends: reconstruction, "+changes+"}")
			for seed, level := range []string{"easy", "normal", "hard:12", "normal", "hard:1", "novice", "novice"} {
				s, rng, b := *start, splitmix.Stream(seed), botOf(t, level, bot.Options{Seed: uint64(seed)})
				for s.ToMove() != game.Nobody {
					m := game.Pick(&s, rng.Uint64())
					if rng.IntN(25) == 0 {
						checkHelp(t, s)
					}
					if s.ToMove() != game.Chance && rng.IntN(6) > 0 {
						if m = b.Choose(t.Context(), sightOf(&s)); !slices.Contains(s.Legal(nil), m) {
							t.Fatalf("%s chose %q in %+v", level, s.Text(m), s.View(game.Referee))
						}
					}
					s.Apply(m)
				}
			}
		})
	}
}

func checkHelp(t *testing.T, s ct.State) {
	t.Helper()
	if odds := Kit.Odds(&s, 1); !(odds[0] >= 0 && odds[1] >= 0 && math.Abs(odds[0]+odds[1]-1) < 1e-9) {
		t.Fatalf("the chances are %v", odds)
	}
	if s.ToMove() == game.Chance {
		return
	}
	advice := Kit.Hint(t.Context(), sightOf(&s), bot.Options{Budget: 6})
	if len(advice.Moves) == 0 || advice.Reason == nil || strings.Contains(advice.Reason.Text, "{{") {
		t.Fatalf("the advice is %+v", advice)
	}
	for _, m := range advice.Moves {
		if !slices.Contains(s.Legal(nil), m) {
			t.Fatalf("the advice has %q in %+v", s.Text(m), s.View(game.Referee))
		}
		s.Apply(m)
	}
}

func TestTheSeedAloneDecidesTheMoves(t *testing.T) {
	for _, level := range []string{"novice", "easy", "normal", "hard:40"} {
		moves := func(seed uint64, threads int) []game.Move {
			options := bot.Options{Seed: seed, Threads: threads}
			return play(startOf(t, "reconstruction"), [2]bot.Bot{botOf(t, level, options), botOf(t, level, options)}, 1)
		}
		alone := moves(1, 1)
		if !slices.Equal(alone, moves(1, 3)) {
			t.Errorf("%s plays differently on three threads", level)
		}
		if slices.Equal(alone, moves(2, 1)) {
			t.Errorf("%s plays the same game from two seeds", level)
		}
	}
}

// Each of these searches would take hours if it were not stopped.
func TestASearchStopsWhenToldOrTimed(t *testing.T) {
	const position = "phase: china-move, units: {bn1: F11, bn2: F12, new1: D8, cav: H13, raiders: TC, ija1: TW, relief1: C13}"
	for name, wait := range map[string]time.Duration{"before it starts": 0, "midway": 20 * time.Millisecond, "by its own clock": time.Hour} {
		t.Run(name, func(t *testing.T) {
			ctx, stop := context.WithTimeout(t.Context(), wait)
			defer stop()
			s, b := positionOf(t, position), botOf(t, "hard:100000000", bot.Options{Threads: 2, Timed: wait == time.Hour})
			if m := b.Choose(ctx, sightOf(s)); !slices.Contains(s.Legal(nil), m) {
				t.Errorf("it chose %q", s.Text(m))
			}
		})
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, match := range []struct {
		better, worse string
		games         int
	}{{"easy", "random", 20}, {"normal", "easy", 60}, {"hard:60", "easy", 16}} {
		plan := sim.Plan{Kit: Kit, Edition: editionOf(t, "reconstruction"), Bots: []string{match.better, match.worse}, Games: match.games, Seed: 7}
		result, err := sim.Run(t.Context(), plan, nil)
		if err != nil {
			t.Fatal(err)
		}
		if wins := int(result.BotWins[match.better]); wins < match.games*7/10 {
			t.Errorf("%s won only %d of %d games against %s", match.better, wins, match.games, match.worse)
		}
	}
}

func BenchmarkPlayout(b *testing.B) {
	start := startOf(b, "reconstruction")
	p := playout.NewPlayer(lookup.For(start.Rules(), nil), weights.Shipped())
	for n := 0; b.Loop(); n++ {
		s := *start
		p.Run(&s, math.MaxInt, playout.Dice{Sample: n})
	}
}

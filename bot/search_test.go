package bot_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

// general has no know-how of its own, so the general search plays every level.
var general = bot.Kit{Game: nuclearwar.Game}

// decisions calls visit wherever a seat has a real choice in one random game.
func decisions(t *testing.T, visit func(state game.State, sight game.Sight)) {
	t.Helper()
	edition, err := general.Game.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	state, rng, visited := edition.Rules.Start(3), rand.New(rand.NewPCG(1, 2)), 0
	for ; state.ToMove() != game.Nobody; state.Apply(game.Pick(state, rng.Uint64())) {
		if state.ToMove() != game.Chance && len(state.Legal(nil)) > 1 {
			visit(state, game.SightOf(state, state.ToMove()))
			visited++
		}
	}
	if visited < 10 {
		t.Fatalf("the game had only %d decisions", visited)
	}
}

func TestSearchDependsOnNeitherThreadsNorHiddenCards(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	decisions(t, func(_ game.State, sight game.Sight) {
		other := game.SightOf(sight.Imagine(nil, rng), sight.Seat())
		one := bot.Search(bot.Options{Seed: 7, Budget: 60}).Choose(t.Context(), sight)
		many := bot.Search(bot.Options{Seed: 7, Budget: 60, Threads: 3}).Choose(t.Context(), other)
		if one != many {
			t.Errorf("chose %q, and then %q", sight.Text(one), sight.Text(many))
		}
	})
}

func TestStoppedSearchStillMoves(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	decisions(t, func(_ game.State, sight game.Sight) {
		advice := general.Hint(stopped, sight, bot.Options{Budget: 100_000_000})
		if !slices.Contains(sight.Legal(nil), advice.Moves[0]) || advice.Reason == nil {
			t.Errorf("advised %+v", advice)
		}
	})
}

func TestOddsAreSharesOfOneGame(t *testing.T) {
	decisions(t, func(state game.State, _ game.Sight) {
		odds := general.Odds(state, 1)
		if sum := odds[0] + odds[1] + odds[2]; sum <= 0 || sum > 1.0001 {
			t.Errorf("odds %v", odds)
		}
	})
}

func TestUnknownLevelsAreNamed(t *testing.T) {
	for level, want := range map[string]string{"harder": "random, novice, easy, normal, hard", "hard:0": "hard:2000", "hard:1s": "hard:2000"} {
		if _, err := general.New(level, bot.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want it to mention %s", level, err, want)
		}
	}
}

// faulty is a game in which every move panics.
type faulty struct{ game.State }

func (f faulty) Clone() game.State { return f }
func (faulty) CopyFrom(game.State) {}
func (faulty) Apply(game.Move)     { panic("broken rules") }

// endless is a game in which no move changes anything.
type endless struct{ game.State }

func (e endless) Clone() game.State { return e }
func (endless) CopyFrom(game.State) {}
func (endless) Apply(game.Move)     {}

func firstDecision(t *testing.T) (first game.State) {
	decisions(t, func(state game.State, _ game.Sight) {
		if first == nil {
			first = state.Clone()
		}
	})
	return first
}

func TestAPanicOnAnyThreadReachesTheCaller(t *testing.T) {
	state := faulty{firstDecision(t)}
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "broken rules") {
			t.Errorf("recovered %s", cause)
		}
	}()
	bot.Search(bot.Options{Threads: 3}).Choose(t.Context(), game.SightOf(state, state.ToMove()))
}

func TestSearchEndsInAGameThatDoesNot(t *testing.T) {
	state := endless{firstDecision(t)}
	move := bot.Search(bot.Options{Budget: 4}).Choose(t.Context(), game.SightOf(state, state.ToMove()))
	if !slices.Contains(state.Legal(nil), move) {
		t.Errorf("chose %v", move)
	}
}

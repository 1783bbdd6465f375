package sim_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/sim"
)

var ignoreTime = cmpopts.IgnoreFields(sim.Result{}, "Seconds")

func planFor(t testing.TB, g *game.Game, games int, bots ...string) sim.Plan {
	t.Helper()
	edition, err := g.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	return sim.Plan{Kit: bot.Kit{Game: g}, Edition: edition, Bots: bots, Games: games, Seed: 5}
}

func run(t testing.TB, plan sim.Plan) *sim.Result {
	t.Helper()
	result, err := sim.Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestThreadsAndShardsChangeNothing(t *testing.T) {
	for _, plan := range []sim.Plan{planFor(t, nuclearwar.Game, 41, "easy:8", "random", "random"), planFor(t, countytown.Game, 41, "random")} {
		plan.Charts, plan.Threads = true, 1
		whole := run(t, plan)
		if whole.Games != 41 || len(whole.Charts) == 0 || len(whole.Charts[0].Counts) == 0 {
			t.Fatalf("%d games, charts %v", whole.Games, whole.Charts)
		}
		plan.Threads = 5
		if diff := cmp.Diff(whole, run(t, plan), ignoreTime); diff != "" {
			t.Errorf("five threads differ from one:\n%s", diff)
		}
		var shards []*sim.Result
		for _, plan.Shard = range []int{3, 1, 2} {
			plan.Shards = 3
			shards = append(shards, run(t, plan))
		}
		merged, err := sim.Merge(shards...)
		if diff := cmp.Diff(whole, merged, ignoreTime); diff != "" || err != nil {
			t.Errorf("the merged shards differ (%v):\n%s", err, diff)
		}
		plan.Shard, plan.Shards, plan.Seed = 0, 0, 6
		if run(t, plan).Moves == whole.Moves {
			t.Error("another seed played the same games")
		}
	}
}

func TestMergeRefusesWhatIsNotOneWholeRun(t *testing.T) {
	shard := func(index int, seed uint64) *sim.Result {
		plan := planFor(t, nuclearwar.Game, 10, "random")
		plan.Shard, plan.Shards, plan.Seed = index, 2, seed
		return run(t, plan)
	}
	for want, shards := range map[string][]*sim.Result{
		"2/2 is missing":     {shard(1, 1)},
		"1/2 is given twice": {shard(1, 1), shard(1, 1)},
		"of another run":     {shard(1, 1), shard(2, 2)},
	} {
		if _, err := sim.Merge(shards...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestEachGameComesInOrderAndReplays(t *testing.T) {
	plan := planFor(t, nuclearwar.Game, 30, "easy:4", "random", "random")
	plan.Records, plan.Threads = true, 4
	var outcomes []sim.Outcome
	plan.Each = func(outcome sim.Outcome) error {
		outcomes = append(outcomes, outcome)
		return nil
	}
	result := run(t, plan)
	var moves, searchWins int64
	for i, outcome := range outcomes {
		state, err := outcome.Record.Replay(nil)
		if err != nil || state.Winners() != outcome.Winners || outcome.Number != i+1 || slices.Index(outcome.Bots, "easy:4") != i%3 {
			t.Fatalf("game %d is %+v (%v)", i+1, outcome, err)
		}
		if moves += int64(len(outcome.Record.Moves)); outcome.Winners.Has(game.Seat(i % 3)) {
			searchWins++
		}
	}
	if len(outcomes) != 30 || result.Moves != moves || result.BotWins["easy:4"] != searchWins ||
		result.Wins["p1"]+result.Wins["p2"]+result.Wins["p3"]+result.NoWinner != 30 {
		t.Errorf("%d outcomes of %d moves, %d won by the search, but the result is %+v", len(outcomes), moves, searchWins, result)
	}
}

func TestInterruptionGivesTheResultSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	plan, seen := planFor(t, nuclearwar.Game, 1_000_000_000, "random"), int64(0)
	plan.Each = func(sim.Outcome) error {
		if seen++; seen == 100 {
			stop()
		}
		return nil
	}
	result, err := sim.Run(ctx, plan, nil)
	if err != nil || !result.Interrupted || result.Games != seen {
		t.Errorf("saw %d games, but got %+v, %v", seen, result, err)
	}
}

func TestAFailedWriteEndsTheRun(t *testing.T) {
	plan, full := planFor(t, nuclearwar.Game, 1_000_000_000, "random"), errors.New("the disk is full")
	plan.Each = func(sim.Outcome) error { return full }
	if _, err := sim.Run(t.Context(), plan, nil); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestRandomGamesAllocateNothing(t *testing.T) {
	for _, g := range []*game.Game{nuclearwar.Game, countytown.Game} {
		few, many := planFor(t, g, 100, "random"), planFor(t, g, 1100, "random")
		few.Threads, many.Threads = 1, 1
		// The result's histogram grows a little; a single allocation for each game would add a thousand.
		if more := testing.AllocsPerRun(1, func() { run(t, many) }) - testing.AllocsPerRun(1, func() { run(t, few) }); more > 200 {
			t.Errorf("a thousand more games of %s make %v more allocations", g.Name, more)
		}
	}
}

type brokenBot struct{}

func (brokenBot) Choose(context.Context, game.Sight) game.Move { panic("broken") }

func TestAPanicFailsTheRunAndNotTheProgram(t *testing.T) {
	inBot, inEach := planFor(t, nuclearwar.Game, 5000, "easy"), planFor(t, nuclearwar.Game, 5000, "random")
	inBot.Kit.Easy = func(bot.Options) bot.Bot { return brokenBot{} }
	inEach.Each = func(sim.Outcome) error { panic("broken") }
	for _, plan := range []sim.Plan{inBot, inEach} {
		plan.Threads = 3
		if _, err := sim.Run(t.Context(), plan, nil); err == nil || !strings.Contains(err.Error(), "broken") {
			t.Errorf("got %v", err)
		}
	}
}

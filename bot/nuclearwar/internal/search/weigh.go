package search

import (
	"context"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// Weigh plays on after each of some ways to move, in the same imagined worlds with the same luck.
func Weigh(ctx context.Context, set *weights.Set, sight game.Sight, ways [][]game.Move, worlds int, seed uint64) []coach.Samples {
	w, stats := new(worker), cardstats.For(coach.World(sight).(*nw.State), nil)
	w.rng = rand.New(&w.source)
	samples := make([]coach.Samples, len(ways))
	for n := 0; n < worlds && yield.Err(ctx) == nil; n++ {
		luck := w.imagine(stats, set, sight, n, seed)
		for i, moves := range ways {
			samples[i] = append(samples[i], w.playOut(stats, set, sight.Seat(), luck, moves...))
		}
	}
	return samples
}

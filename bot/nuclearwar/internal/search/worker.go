package search

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/playout"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// worker is one thread's scratch space.
type worker struct {
	playout.Runner
	source       rand.PCG
	rng          *rand.Rand
	world, trial nw.State
}

// try imagines world number n, and notes how each candidate fares in it.
func (w *worker) try(stats *cardstats.Stats, set *weights.Set, sight game.Sight, candidates []candidate, n int, seed uint64) {
	playoutSeed := w.imagine(stats, set, sight, n, seed)
	for _, c := range candidates {
		c.outcomes[n] = float32(w.playOut(stats, set, sight.Seat(), playoutSeed, c.move))
	}
}

// imagine makes world number n, and returns the seed of its luck.
func (w *worker) imagine(stats *cardstats.Stats, set *weights.Set, sight game.Sight, n int, seed uint64) uint64 {
	w.source.Seed(seed, uint64(n))
	sight.Imagine(&w.world, w.rng)
	me, playoutSeed := sight.Seat(), w.rng.Uint64()
	w.Reset(stats, &set.Heuristic, w.rng.Uint64())
	// A bot that expects its own weights of everyone counts on them to hit the leader, and does worse when they do not.
	opponents := [...]*heuristic.Weights{&heuristic.Basic, &heuristic.Normal, &set.Heuristic}
	for other := range seats.All(seats.Others(&w.world, me)) {
		player := &w.Players[other]
		player.Weights = opponents[w.rng.IntN(len(opponents))]
		w.world.Requeue(other, func() nw.Kind { return player.Lay(&w.world, other) })
	}
	return playoutSeed
}

// playOut returns a seat's chance some turns after it makes some moves in the world.
func (w *worker) playOut(stats *cardstats.Stats, set *weights.Set, me game.Seat, seed uint64, moves ...game.Move) float64 {
	w.trial = w.world
	for _, m := range moves {
		w.trial.Apply(m)
	}
	w.Reseed(seed)
	w.Run(&w.trial, me, max(horizon/seats.Count(w.world.Living().With(me)), fewestTurns))
	return set.Network.Value(stats, &w.trial, me)
}

// Package search is the hard bot, which chooses among its legal moves by playouts.
package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/parallel"
	"github.com/sandtable-games/sandtable/internal/yield"
)

const (
	// Playouts for one decision: in a simulation, and at a table, where the clock also stops it.
	countedBudget = 1000
	timedBudget   = 20_000
	thinkingTime  = 800 * time.Millisecond

	// A playout lasts about horizon turns, but at least fewestTurns of the bot's own:
	// a carrier laid now fires in the third.
	horizon, fewestTurns = 12, 3
	// Worlds are tried in rounds, which grow from firstRound to largestRound.
	firstRound, largestRound = 16, 512
	// confidence is by how many standard errors a move must trail to be dropped.
	confidence = 2
	// negligible is a difference in the chance to win that is not worth more thought.
	negligible = 0.0005
)

// Bot is the hard bot. It tries its legal moves in worlds that agree with all that the
// seat has seen. Nobody in a playout sees another's cards, so no move wins by knowing the world.
type Bot struct {
	*heuristic.Bot
	weights *weights.Set
	options bot.Options
	workers []*worker
}

// NewBot returns the hard bot.
func NewBot(set *weights.Set, options bot.Options) *Bot {
	if options.Timed {
		options.Budget = cmp.Or(options.Budget, timedBudget)
	}
	options.Budget = cmp.Or(options.Budget, countedBudget)
	b := &Bot{Bot: heuristic.NewBot(&set.Heuristic, options.Seed), weights: set, options: options}
	for range min(max(options.Threads, 1), largestRound) {
		w := new(worker)
		w.rng = rand.New(&w.source)
		b.workers = append(b.workers, w)
	}
	return b
}

// Choose returns the move that does best in playouts.
func (b *Bot) Choose(ctx context.Context, sight game.Sight) game.Move {
	legal := sight.Legal(nil)
	baseline := b.Bot.Choose(ctx, sight)
	// The dead have no chance left to search for.
	if verb := nw.ActionOf(baseline).Verb; len(legal) == 1 || verb == nw.Fire || verb == nw.Drop {
		return baseline
	}
	if b.options.Timed {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, thinkingTime)
		defer cancel()
	}
	// The heuristic's move comes first, and so wins ties.
	candidates := []candidate{{move: baseline}}
	for _, m := range legal {
		if m != baseline {
			candidates = append(candidates, candidate{move: m})
		}
	}
	seed, budget := b.SampleRNG.Uint64(), b.options.Budget
	for round := firstRound; len(candidates) > 1 && budget >= len(candidates); round = min(round*3/2, largestRound) {
		worlds := min(round, budget/len(candidates))
		if !b.runRound(ctx, sight, candidates, worlds, seed) {
			break
		}
		budget -= worlds * len(candidates)
		candidates = prune(candidates)
	}
	return winner(candidates, baseline)
}

// runRound tries every candidate in some more worlds, or in none if it is stopped. A world's seed
// is its number, so it does not matter which thread takes it.
func (b *Bot) runRound(ctx context.Context, sight game.Sight, candidates []candidate, worlds int, seed uint64) bool {
	first := len(candidates[0].outcomes)
	for i := range candidates {
		candidates[i].outcomes = append(candidates[i].outcomes, make([]float32, worlds)...)
	}
	var taken atomic.Int64
	parallel.Run(len(b.workers), func(thread int) {
		for n := int(taken.Add(1)) - 1; n < worlds && yield.Err(ctx) == nil; n = int(taken.Add(1)) - 1 {
			b.workers[thread].try(b.Stats, b.weights, sight, candidates, first+n, seed)
		}
	})
	if ctx.Err() == nil {
		return true
	}
	for i := range candidates {
		candidates[i].outcomes = candidates[i].outcomes[:first]
	}
	return false
}

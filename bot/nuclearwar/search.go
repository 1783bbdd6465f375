package nuclearwar

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/parallel"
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
	// trifle is a difference in the chance to win that is not worth more thought.
	trifle = 0.0005
)

// searcher is the hard bot. It races its legal moves through worlds that agree with all that the
// seat has seen. Nobody in a playout sees another's cards, so no move wins by knowing the world.
type searcher struct {
	*simple
	options bot.Options
	workers []*worker
}

func newSearcher(options bot.Options) *searcher {
	if options.Timed {
		options.Budget = cmp.Or(options.Budget, timedBudget)
	}
	options.Budget = cmp.Or(options.Budget, countedBudget)
	b := &searcher{simple: newSimple(&tuned, options.Seed), options: options}
	for range min(max(options.Threads, 1), largestRound) {
		w := new(worker)
		w.rng = rand.New(&w.source)
		b.workers = append(b.workers, w)
	}
	return b
}

// runner is a move in the race, with its outcome in each world so far.
type runner struct {
	move     game.Move
	outcomes []float32
}

func (b *searcher) Choose(ctx context.Context, sight game.Sight) game.Move {
	legal := sight.Legal(nil)
	habit := b.simple.Choose(ctx, sight)
	// The dead have no chance left to search for.
	if verb := nw.ActionOf(habit).Verb; len(legal) == 1 || verb == nw.Fire || verb == nw.Drop {
		return habit
	}
	if b.options.Timed {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, thinkingTime)
		defer cancel()
	}
	// The habit runs first, and so wins ties.
	field := []runner{{move: habit}}
	for _, m := range legal {
		if m != habit {
			field = append(field, runner{move: m})
		}
	}
	seed, budget := b.dreams.Uint64(), b.options.Budget
	for round := firstRound; len(field) > 1 && budget >= len(field); round = min(round*3/2, largestRound) {
		worlds := min(round, budget/len(field))
		if !b.race(ctx, sight, field, worlds, seed) {
			break
		}
		budget -= worlds * len(field)
		field = thin(field)
	}
	return winner(field, habit)
}

// race tries every runner in some more worlds, or in none if it is stopped. A world's seed
// is its number, so it does not matter which thread takes it.
func (b *searcher) race(ctx context.Context, sight game.Sight, field []runner, worlds int, seed uint64) bool {
	first := len(field[0].outcomes)
	for i := range field {
		field[i].outcomes = append(field[i].outcomes, make([]float32, worlds)...)
	}
	var taken atomic.Int64
	parallel.Run(len(b.workers), func(thread int) {
		for n := int(taken.Add(1)) - 1; n < worlds && ctx.Err() == nil; n = int(taken.Add(1)) - 1 {
			b.workers[thread].try(b.lore, sight, field, first+n, seed)
		}
	})
	if ctx.Err() == nil {
		return true
	}
	for i := range field {
		field[i].outcomes = field[i].outcomes[:first]
	}
	return false
}

// lead returns by how much a beats b on average in the same worlds, and the standard error of that.
func lead(a, b runner) (mean, standardError float64) {
	var squares float64
	for i := range a.outcomes {
		difference := float64(a.outcomes[i] - b.outcomes[i])
		mean += difference
		squares += difference * difference
	}
	n := float64(max(len(a.outcomes), 1))
	mean /= n
	return mean, math.Sqrt(max(squares/n-mean*mean, 0) / n)
}

func leader(field []runner) runner {
	return slices.MaxFunc(field, func(a, b runner) int {
		mean, _ := lead(a, b)
		return cmp.Compare(mean, 0)
	})
}

// thin drops the runners that can hardly be better than the leader.
func thin(field []runner) []runner {
	best := leader(field)
	// The first few worlds may hold none of the rare outcomes that set two moves apart.
	doubt := 0.1 / float64(len(best.outcomes))
	return slices.DeleteFunc(field, func(r runner) bool {
		mean, standardError := lead(r, best)
		return r.move != best.move && mean+confidence*standardError+doubt < trifle
	})
}

// winner returns the leader, unless it is too little ahead of the habit to overrule it.
func winner(field []runner, habit game.Move) game.Move {
	best := leader(field)
	if mean, standardError := lead(best, field[0]); field[0].move == habit && mean < standardError/2 {
		return habit
	}
	return best.move
}

// rivals is how opponents may play. A bot that expects its own style of everyone counts on
// them to hit the leader, and does worse when they do not.
var rivals = [...]*temper{&plain, &steady, &tuned}

// worker is one thread's room for imagining.
type worker struct {
	table
	source       rand.PCG
	rng          *rand.Rand
	world, trial nw.State
}

// try imagines world number n, and notes how each runner fares in it.
func (w *worker) try(l *lore, sight game.Sight, field []runner, n int, seed uint64) {
	w.source.Seed(seed, uint64(n))
	sight.Imagine(&w.world, w.rng)
	me, luck := sight.Seat(), w.rng.Uint64()
	w.seat(l, w.rng.Uint64())
	for other := range each(others(&w.world, me)) {
		player := &w.players[other]
		player.temper = rivals[w.rng.IntN(len(rivals))]
		w.world.Requeue(other, func() nw.Kind { return player.lay(&w.world, other) })
	}
	for _, r := range field {
		w.trial = w.world
		w.trial.Apply(r.move)
		w.reseed(luck)
		w.playOn(&w.trial, me, max(horizon/count(w.world.Living().With(me)), fewestTurns))
		r.outcomes[n] = float32(l.judge(&w.trial, me))
	}
}

// advise gives the hard bot's move, with what it is for.
func advise(ctx context.Context, sight game.Sight, options bot.Options) bot.Advice {
	b := newSearcher(options)
	m := b.Choose(ctx, sight)
	s := b.imagine(sight)
	return bot.Advice{Moves: []game.Move{m}, Reason: b.explain(s, nw.ActionOf(m))}
}

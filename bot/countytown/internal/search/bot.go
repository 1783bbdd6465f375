package search

import (
	"cmp"
	"context"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// The default budgets. Normal's counts plans for a phase, and hard's playouts with the enemy's reply.
const (
	normalBudget = 3
	hardBudget   = 120
	// timedBudget is as far as hard goes at a table, if the clock allows.
	timedBudget = 50 * hardBudget
	// hintBudget keeps a timed hint to a fraction of a second.
	hintBudget = 4 * hardBudget
)

// How long a timed bot may think about a set-up group or a movement phase, and about all of a combat phase.
const (
	planningTime = 3 * time.Second
	combatTime   = 3 * time.Second
)

func normalEffort(budget int) effort { return effort{plans: budget} }

func hardEffort(budget int) effort {
	e := effort{
		plans: 1 + budget/3, revisions: budget / 7,
		finalists: min(2+budget/12, maxCandidates/2), replies: budget, depth: 1, samples: min(budget/12, 240),
	}
	if budget >= 4*hardBudget {
		e.depth = 2
	}
	return e
}

// searchBot is the normal or the hard bot. It decides a whole phase or attack at once, and then plays its moves one by one.
type searchBot struct {
	weights *weights.Set
	options bot.Options
	effort  func(budget int) effort
	// It searches with its first budget, and if it is timed, again with as much up to its last as there is time for.
	firstBudget, lastBudget int

	rng     splitmix.Stream
	world   game.State
	players []*playout.Player
	// queue is what remains of its decision, which holds only if the game is as expected.
	queue    []game.Move
	expected ct.State
	// spent is how long it has thought in the phase that spentIn names.
	spent   time.Duration
	spentIn [2]int
}

// NewNormal returns the normal bot.
func NewNormal(set *weights.Set, options bot.Options) bot.Bot {
	return newSearchBot(set, options, normalEffort, normalBudget, normalBudget)
}

// NewHard returns the hard bot.
func NewHard(set *weights.Set, options bot.Options) bot.Bot {
	return newSearchBot(set, options, hardEffort, hardBudget, timedBudget)
}

// Hint returns the position that a seat sees, and the whole of the hard bot's next decision there.
// Among choices that are about equal, it favours those that take or keep the spaces of an edition's own goal.
func Hint(ctx context.Context, set *weights.Set, sight game.Sight, options bot.Options) (*ct.State, []game.Move) {
	b := newSearchBot(set, options, hardEffort, hardBudget, hintBudget)
	s := b.position(sight)
	moves := b.decide(ctx, s)
	if b.players[0].OwnGoal {
		h := search{ctx: ctx, players: b.players, root: s, dice: splitmix.Stream(b.rng.Uint64())}
		moves = h.favourGoal(moves, b.firstBudget/2)
	}
	return s, moves
}

func newSearchBot(set *weights.Set, options bot.Options, effort func(int) effort, counted, timed int) *searchBot {
	b := &searchBot{weights: set, options: options, effort: effort, rng: splitmix.Stream(options.Seed).Branch(0)}
	b.firstBudget = cmp.Or(max(options.Budget, 0), counted)
	if options.Timed {
		b.firstBudget, b.lastBudget = min(b.firstBudget, counted), cmp.Or(options.Budget, timed)
	}
	return b
}

// Choose returns the next move of its decision, and makes a new one if it has none for this position.
func (b *searchBot) Choose(ctx context.Context, sight game.Sight) game.Move {
	s := b.position(sight)
	if len(b.queue) == 0 || *s != b.expected {
		b.queue, b.expected = b.decide(ctx, s), *s
	}
	m := b.queue[0]
	b.queue = b.queue[1:]
	b.expected.Apply(m)
	return m
}

// position returns the position, in which nothing is hidden, and readies the players for its edition.
func (b *searchBot) position(sight game.Sight) *ct.State {
	b.world = sight.Imagine(b.world, nil)
	s := b.world.(*ct.State)
	if len(b.players) == 0 || b.players[0].Rules != s.Rules() {
		tables := lookup.For(s.Rules(), nil)
		b.players = b.players[:0]
		for range min(max(b.options.Threads, 1), maxCandidates) {
			b.players = append(b.players, playout.NewPlayer(tables, b.weights))
		}
	}
	return s
}

func (b *searchBot) decide(ctx context.Context, s *ct.State) []game.Move {
	run := func(ctx context.Context, budget int) (moves []game.Move, roundDone bool) {
		h := search{ctx: ctx, players: b.players, root: s, rng: splitmix.Stream(b.rng.Uint64())}
		moves = h.run(b.effort(budget))
		return moves, h.roundDone
	}
	if !b.options.Timed {
		moves, _ := run(ctx, b.firstBudget)
		return moves
	}
	began, limit := time.Now(), b.timeFor(s)
	defer func() { b.spent += time.Since(began) }()
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	moves, _ := run(ctx, b.firstBudget)
	// The first search shows how fast this machine is just now. A second aims at half of the time left, as it looks deeper.
	took := max(time.Since(began), time.Microsecond)
	if budget := min(int(float64(b.firstBudget)*float64(limit-took)/float64(2*took)), b.lastBudget); budget >= 2*b.firstBudget {
		if better, roundDone := run(ctx, budget); roundDone || ctx.Err() == nil {
			return better
		}
	}
	return moves
}

// timeFor returns how long a decision may take. Each in a combat phase gets a part of what is left for the phase.
func (b *searchBot) timeFor(s *ct.State) time.Duration {
	if phase := [2]int{s.Turn(), int(s.Phase())}; phase != b.spentIn {
		b.spentIn, b.spent = phase, 0
	}
	if s.Step() == ct.Placing || s.Step() == ct.Moving {
		return planningTime
	}
	return (combatTime - b.spent) / 8
}

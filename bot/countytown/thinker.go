package countytown

import (
	"cmp"
	"context"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// The default budgets. Normal's counts drafts of a phase, and hard's playouts with the enemy's reply.
const (
	normalBudget = 3
	hardBudget   = 120
	// timedBudget is as far as hard goes at a table, if the clock allows.
	timedBudget = 50 * hardBudget
)

// How long a timed bot may think about a set-up group or a movement phase, and about all of a combat phase.
const (
	planningTime = 3 * time.Second
	combatTime   = 3 * time.Second
)

func normalEffort(budget int) effort { return effort{drafts: budget} }

func hardEffort(budget int) effort {
	e := effort{
		drafts: 1 + budget/3, amendments: budget / 7,
		finalists: min(2+budget/12, longList/2), replies: budget, depth: 1, futures: min(budget/12, 240),
	}
	if budget >= 4*hardBudget {
		e.depth = 2
	}
	return e
}

// thinker is the normal or the hard bot. It decides a whole phase or attack at once, and then plays its moves one by one.
type thinker struct {
	options bot.Options
	effort  func(budget int) effort
	// It searches with its first budget, and if it is timed, again with as much up to its last as there is time for.
	firstBudget, lastBudget int

	rng     stream
	world   game.State
	players []*player
	// queue is what remains of its decision, which holds only if the game is as expected.
	queue    []game.Move
	expected ct.State
	// spent is how long it has thought in the phase that clocked names.
	spent   time.Duration
	clocked [2]int
}

func newNormal(options bot.Options) bot.Bot {
	return newThinker(options, normalEffort, normalBudget, normalBudget)
}

func newHard(options bot.Options) bot.Bot {
	return newThinker(options, hardEffort, hardBudget, timedBudget)
}

func newThinker(options bot.Options, effort func(int) effort, counted, timed int) *thinker {
	t := &thinker{options: options, effort: effort, rng: stream(options.Seed).branch(0)}
	t.firstBudget = cmp.Or(max(options.Budget, 0), counted)
	if options.Timed {
		t.firstBudget, t.lastBudget = min(t.firstBudget, counted), cmp.Or(options.Budget, timed)
	}
	return t
}

// Choose returns the next move of its decision, and makes a new one if it has none for this position.
func (t *thinker) Choose(ctx context.Context, sight game.Sight) game.Move {
	s := t.look(sight)
	if len(t.queue) == 0 || *s != t.expected {
		t.queue, t.expected = t.decide(ctx, s), *s
	}
	m := t.queue[0]
	t.queue = t.queue[1:]
	t.expected.Apply(m)
	return m
}

// look returns the position, in which nothing is hidden, and readies the players for its edition.
func (t *thinker) look(sight game.Sight) *ct.State {
	t.world = sight.Imagine(t.world, nil)
	s := t.world.(*ct.State)
	if len(t.players) == 0 || t.players[0].rules != s.Rules() {
		ground := terrainFor(s.Rules(), nil)
		t.players = t.players[:0]
		for range min(max(t.options.Threads, 1), longList) {
			t.players = append(t.players, newPlayer(ground, &styles))
		}
	}
	return s
}

func (t *thinker) decide(ctx context.Context, s *ct.State) []game.Move {
	run := func(ctx context.Context, budget int) (moves []game.Move, raced bool) {
		h := search{ctx: ctx, players: t.players, root: s, rng: stream(t.rng.next())}
		moves = h.run(t.effort(budget))
		return moves, h.raced
	}
	if !t.options.Timed {
		moves, _ := run(ctx, t.firstBudget)
		return moves
	}
	began, limit := time.Now(), t.timeFor(s)
	defer func() { t.spent += time.Since(began) }()
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	moves, _ := run(ctx, t.firstBudget)
	// The first search shows how fast this machine is just now. A second aims at half of the time left, as it looks deeper.
	took := max(time.Since(began), time.Microsecond)
	if budget := min(int(float64(t.firstBudget)*float64(limit-took)/float64(2*took)), t.lastBudget); budget >= 2*t.firstBudget {
		if better, raced := run(ctx, budget); raced || ctx.Err() == nil {
			return better
		}
	}
	return moves
}

// timeFor returns how long a decision may take. Each in a combat phase gets a part of what is left for the phase.
func (t *thinker) timeFor(s *ct.State) time.Duration {
	if phase := [2]int{s.Turn(), int(s.Phase())}; phase != t.clocked {
		t.clocked, t.spent = phase, 0
	}
	if s.Step() == ct.Placing || s.Step() == ct.Moving {
		return planningTime
	}
	return (combatTime - t.spent) / 8
}

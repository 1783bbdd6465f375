package sim

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// Unfinished is the ending of a game that was stopped after game.MaxMoves.
const Unfinished = "unfinished"

// thread plays games one after another, reusing its memory.
type thread struct {
	_            cacheLine
	plan         *Plan
	start, state game.State
	picker       game.Picker
	reporter     game.Reporter
	bots         []bot.Bot
	rng          rand.PCG
	moves        []string
	tallied      []tallyKey
	tally        func(chart, key string)

	mu     sync.Mutex // guards counts, which progress reports read
	counts counts
	_      cacheLine
}

// cacheLine keeps two threads from slowing each other through a shared line of memory.
type cacheLine [128]byte

type listPicker struct{ game.State }

func (l listPicker) Pick(bits uint64) game.Move { return game.Pick(l.State, bits) }

func newThread(plan *Plan) *thread {
	t := &thread{plan: plan, start: plan.Edition.Rules.Start(plan.Players), bots: make([]bot.Bot, plan.Players), counts: newCounts(plan.Players)}
	t.state = t.start.Clone()
	t.reporter, _ = t.state.(game.Reporter)
	if t.picker, _ = t.state.(game.Picker); t.picker == nil {
		t.picker = listPicker{t.state}
	}
	if plan.Charts && t.reporter != nil {
		t.tally = func(chart, key string) { t.tallied = append(t.tallied, tallyKey{chart, key}) }
	}
	return t
}

// play plays the game with this index. It is not counted if ctx ended, since bots then stop thinking.
func (t *thread) play(ctx context.Context, index int) (Outcome, error) {
	t.rng.Seed(splitMix64(t.plan.Seed), splitMix64(uint64(index)))
	for seat := range t.bots {
		var err error
		if t.bots[seat], err = t.plan.newBot(t.plan.Bots[t.plan.botAt(seat, index)], t.rng.Uint64()); err != nil {
			return Outcome{}, err
		}
	}
	t.state.CopyFrom(t.start)
	t.moves, t.tallied = nil, t.tallied[:0]
	moves := t.playOut(ctx)
	if err := yield.Err(ctx); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Number: index + 1, Seats: t.state.Seats(), Winners: t.state.Winners(), Moves: moves, Ending: t.ending()}
	t.count(&outcome)
	if t.plan.Each != nil {
		for seat := range t.bots {
			outcome.Bots = append(outcome.Bots, t.plan.Bots[t.plan.botAt(seat, index)])
		}
		if t.plan.Records {
			outcome.Record = &game.Record{Edition: t.plan.Edition, Players: t.plan.Players, Moves: t.moves}
		}
	}
	return outcome, nil
}

func (t *thread) count(outcome *Outcome) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts.add(t.plan, outcome, t.tallied)
}

func (t *thread) playOut(ctx context.Context) (moves int) {
	state, picker, bots, recording := t.state, t.picker, t.bots, t.plan.Records || t.tally != nil
	anyBot := false
	for _, b := range bots {
		anyBot = anyBot || b != nil
	}
	for mover := state.ToMove(); mover != game.Nobody && moves < game.MaxMoves; mover = state.ToMove() {
		var m game.Move
		if anyBot && mover != game.Chance && bots[mover] != nil {
			m = bots[mover].Choose(ctx, game.SightOf(state, mover))
		} else {
			m = picker.Pick(t.rng.Uint64())
		}
		if recording {
			t.recordMove(m)
		}
		state.Apply(m)
		moves++
	}
	return moves
}

func (t *thread) recordMove(m game.Move) {
	if t.plan.Records {
		t.moves = append(t.moves, t.state.Text(m))
	}
	if t.tally != nil {
		t.reporter.Tally(m, t.tally)
	}
}

func (t *thread) ending() string {
	switch {
	case t.state.ToMove() != game.Nobody:
		return Unfinished
	case t.reporter != nil:
		return t.reporter.Ending()
	case t.state.Winners() == 0:
		return "no winner"
	}
	return "won"
}

// splitMix64 is SplitMix64's last step, which makes neighbouring seeds unrelated.
func splitMix64(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

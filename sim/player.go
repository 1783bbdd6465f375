package sim

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// Unfinished is the ending of a game that was stopped after game.MaxMoves.
const Unfinished = "unfinished"

// player plays games one after another on one thread, reusing its memory.
type player struct {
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

// cacheLine keeps two threads' players from slowing each other through a shared line of memory.
type cacheLine [128]byte

type slowPicker struct{ game.State }

func (p slowPicker) Pick(bits uint64) game.Move { return game.Pick(p.State, bits) }

func newPlayer(plan *Plan) *player {
	p := &player{plan: plan, start: plan.Edition.Rules.Start(plan.Players), bots: make([]bot.Bot, plan.Players), counts: newCounts(plan.Players)}
	p.state = p.start.Clone()
	p.reporter, _ = p.state.(game.Reporter)
	if p.picker, _ = p.state.(game.Picker); p.picker == nil {
		p.picker = slowPicker{p.state}
	}
	if plan.Charts && p.reporter != nil {
		p.tally = func(chart, key string) { p.tallied = append(p.tallied, tallyKey{chart, key}) }
	}
	return p
}

// play plays the game with this index. It is not counted if ctx ended, since bots then stop thinking.
func (p *player) play(ctx context.Context, index int) (Outcome, error) {
	p.rng.Seed(mix(p.plan.Seed), mix(uint64(index)))
	for seat := range p.bots {
		var err error
		if p.bots[seat], err = p.plan.newBot(p.plan.Bots[p.plan.botAt(seat, index)], p.rng.Uint64()); err != nil {
			return Outcome{}, err
		}
	}
	p.state.CopyFrom(p.start)
	p.moves, p.tallied = nil, p.tallied[:0]
	moves := p.playOut(ctx)
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Number: index + 1, Seats: p.state.Seats(), Winners: p.state.Winners(), Moves: moves, Ending: p.ending()}
	p.count(&outcome)
	if p.plan.Each != nil {
		for seat := range p.bots {
			outcome.Bots = append(outcome.Bots, p.plan.Bots[p.plan.botAt(seat, index)])
		}
		if p.plan.Records {
			outcome.Record = &game.Record{Edition: p.plan.Edition, Players: p.plan.Players, Moves: p.moves}
		}
	}
	return outcome, nil
}

func (p *player) count(outcome *Outcome) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.counts.add(p.plan, outcome, p.tallied)
}

func (p *player) playOut(ctx context.Context) (moves int) {
	state, picker, bots, watched := p.state, p.picker, p.bots, p.plan.Records || p.tally != nil
	anyBot := false
	for _, b := range bots {
		anyBot = anyBot || b != nil
	}
	for mover := state.ToMove(); mover != game.Nobody && moves < game.MaxMoves; mover = state.ToMove() {
		var m game.Move
		if anyBot && mover != game.Chance && bots[mover] != nil {
			m = bots[mover].Choose(ctx, game.SightOf(state, mover))
		} else {
			m = picker.Pick(p.rng.Uint64())
		}
		if watched {
			p.watch(m)
		}
		state.Apply(m)
		moves++
	}
	return moves
}

func (p *player) watch(m game.Move) {
	if p.plan.Records {
		p.moves = append(p.moves, p.state.Text(m))
	}
	if p.tally != nil {
		p.reporter.Tally(m, p.tally)
	}
}

func (p *player) ending() string {
	switch {
	case p.state.ToMove() != game.Nobody:
		return Unfinished
	case p.reporter != nil:
		return p.reporter.Ending()
	case p.state.Winners() == 0:
		return "no winner"
	}
	return "won"
}

// mix is SplitMix64's last step, which makes neighbouring seeds unrelated.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

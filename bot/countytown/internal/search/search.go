// Package search is the normal and the hard bot, which choose among the planner's plans by playouts.
package search

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/parallel"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// effort says how much a search tries. Samples come in sixes, so that every fight sees every face of the die.
type effort struct {
	// A phase gets so many fresh plans, and then so many revisions of the best.
	plans, revisions int
	// finalists of those plans share so many playouts that go on through the enemy's reply or,
	// with a depth of 2, through the mover's answer to that.
	finalists, replies, depth int
	// A decision in combat tries each choice in up to so many samples. With none, rules of thumb decide.
	samples int
}

// plannerBias is how much better than the planner's own choice another must look.
const plannerBias = 0.004

// In an edition with its own goal a playout says only won or lost, so there are more of them, and a larger bias.
const (
	goalPlayouts = 3
	goalBias     = 0.02
)

// candidate is one way to make the next decision, and what has been learnt of it.
type candidate struct {
	moves []game.Move
	plan  planner.Layout
	after ct.State
	// bias favours the planner's own choice where playouts see no difference.
	bias float32
	// In each sample, the mover's chance after its own combat adds to value. In those that go on
	// through the enemy's reply, the change that this makes adds to correction.
	value, correction float32
	samples, replies  int
}

// score trusts the correction more as its playouts add up.
func (c *candidate) score() float32 {
	const priorPlayouts = 1.5
	return c.bias + c.value/float32(max(c.samples, 1)) + c.correction/(float32(c.replies)+priorPlayouts)
}

// search is one decision's search. Each of its jobs draws from a stream of its own, so the number of
// threads changes nothing.
type search struct {
	ctx        context.Context
	players    []*playout.Player
	root       *ct.State
	rng        splitmix.Stream
	dice       splitmix.Stream
	depth      int
	candidates []*candidate
	// roundDone is set once a round of halve has been run to its end.
	roundDone bool
}

// run returns the moves of the best decision found. When ctx ends, that is the best so far.
func (h *search) run(e effort) []game.Move {
	h.dice, h.depth = splitmix.Stream(h.rng.Uint64()), e.depth
	p := h.players[0]
	p.Restart(splitmix.Stream(h.rng.Uint64()))
	baseline := &candidate{after: *h.root, bias: plannerBias}
	if p.OwnGoal {
		baseline.bias = goalBias
	}
	p.Act(&baseline.after, planner.NoSpread, baseline.addMove)
	baseline.plan = planner.LayoutOf(&baseline.after)
	h.candidates = []*candidate{baseline}
	switch step := h.root.Step(); {
	case p.JapanHasWon(h.root):
	case step == ct.Placing:
		// Each playout must plan the other groups too, so fewer are tried.
		h.planPhase(effort{plans: (e.plans + 1) / 2, finalists: e.finalists / 2, replies: e.replies / 4})
	case step == ct.Moving:
		h.planPhase(e)
	case e.samples > 0:
		h.listChoices()
		// Where a unit ends up shows its worth only in the enemy's reply.
		h.halve(e.samples*len(h.candidates), e.depth > 1 || step == ct.Advancing || step == ct.Retreating)
	}
	return h.candidates[0].moves
}

func (c *candidate) addMove(m game.Move) { c.moves = append(c.moves, m) }

// each does some jobs on all threads, and reports whether it did them all before ctx ended.
func (h *search) each(jobs int, do func(p *playout.Player, job int)) bool {
	var next atomic.Int64
	parallel.Run(min(jobs, len(h.players)), func(thread int) {
		for job := int(next.Add(1)) - 1; job < jobs && yield.Err(h.ctx) == nil; job = int(next.Add(1)) - 1 {
			do(h.players[thread], job)
		}
	})
	return h.ctx.Err() == nil
}

// try plays a candidate out in its next samples.
func (h *search) try(p *playout.Player, c *candidate, samples int, reply bool) {
	sign := float32(1)
	if h.root.ToMove() == ct.Japan {
		sign = -1
	}
	for range samples {
		if yield.Err(h.ctx) != nil {
			return
		}
		s, sample := c.after, playout.Dice{Seed: h.dice, Sample: c.samples}
		p.Run(&s, 0, sample)
		p.Settle(&s, sample)
		value := p.Evaluator.Value(&s)
		c.value, c.samples = c.value+sign*value, c.samples+1
		if reply && !p.OwnGoal {
			p.Run(&s, h.depth, sample)
			c.correction, c.replies = c.correction+sign*(p.Evaluator.Value(&s)-value), c.replies+1
		}
	}
}

func (h *search) rank() {
	slices.SortStableFunc(h.candidates, func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
}

// halve spends some playouts on the candidates, dropping the worse half after each round.
func (h *search) halve(playouts int, reply bool) {
	if h.players[0].OwnGoal {
		playouts *= goalPlayouts
	}
	rounds := 0
	for n := len(h.candidates); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	for range rounds {
		samples := max((playouts/rounds/len(h.candidates)+playout.Faces/2)/playout.Faces, 1) * playout.Faces
		if !h.each(len(h.candidates), func(p *playout.Player, i int) { h.try(p, h.candidates[i], samples, reply) }) {
			return
		}
		h.rank()
		h.candidates, h.roundDone = h.candidates[:(len(h.candidates)+1)/2], true
	}
}

// BestOf returns the moves of the best of a few plans for a movement phase, as the normal bot finds it.
func BestOf(plans int, p *playout.Player, s *ct.State) []game.Move {
	h := search{ctx: context.Background(), players: []*playout.Player{p}, root: s, rng: p.RNG}
	return h.run(normalEffort(plans))
}

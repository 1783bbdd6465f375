package countytown

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/parallel"
)

// effort says how much a search tries. Futures come in sixes, so that every fight sees every face of the die.
type effort struct {
	// A phase is drafted afresh so many times, and then the best drafts are amended so many times.
	drafts, amendments int
	// finalists of those plans share so many playouts that go on through the enemy's reply or,
	// with a depth of 2, through the mover's answer to that.
	finalists, replies, depth int
	// A decision in combat tries each choice in up to so many futures. With none, rules of thumb decide.
	futures int
}

// trust is how much better than the planner's own choice another must look.
const trust = 0.004

// candidate is one way to make the next decision, and what has been learnt of it.
type candidate struct {
	moves []game.Move
	plan  layout
	after ct.State
	// bias favours the planner's own choice where playouts see no difference.
	bias float32
	// In each future, the mover's chance after its own combat adds to outlook. In those that go on
	// through the enemy's reply, the change that this makes adds to correction.
	outlook, correction float32
	futures, replies    int
}

// merit trusts the correction more as its playouts add up.
func (c *candidate) merit() float32 {
	const doubt = 1.5
	return c.bias + c.outlook/float32(max(c.futures, 1)) + c.correction/(float32(c.replies)+doubt)
}

// search is one decision's search. Each of its jobs draws from a stream of its own, so the number of
// threads changes nothing.
type search struct {
	ctx     context.Context
	players []*player
	root    *ct.State
	rng     stream
	dice    stream
	depth   int
	field   []*candidate
	// raced is set once a round of the race has been run to its end.
	raced bool
}

// run returns the moves of the best decision found. When ctx ends, that is the best so far.
func (h *search) run(e effort) []game.Move {
	h.dice, h.depth = stream(h.rng.next()), e.depth
	p := h.players[0]
	p.rng, p.shared = stream(h.rng.next()), false
	instinct := &candidate{after: *h.root, bias: trust}
	p.act(&instinct.after, usual, instinct.note)
	instinct.plan = layoutOf(&instinct.after)
	h.field = []*candidate{instinct}
	switch step := h.root.Step(); {
	case p.outOfDanger(h.root):
	case step == ct.Placing:
		// Each playout must plan the other groups too, so fewer are tried.
		h.planPhase(effort{drafts: (e.drafts + 1) / 2, finalists: e.finalists / 2, replies: e.replies / 4})
	case step == ct.Moving:
		h.planPhase(e)
	case e.futures > 0:
		h.listChoices()
		// Where a unit ends up shows its worth only in the enemy's reply.
		h.race(e.futures*len(h.field), e.depth > 1 || step == ct.Advancing || step == ct.Retreating)
	}
	return h.field[0].moves
}

func (c *candidate) note(m game.Move) { c.moves = append(c.moves, m) }

// each does some jobs on all threads, and reports whether it did them all before ctx ended.
func (h *search) each(jobs int, do func(p *player, job int)) bool {
	var next atomic.Int64
	parallel.Run(min(jobs, len(h.players)), func(thread int) {
		for job := int(next.Add(1)) - 1; job < jobs && h.ctx.Err() == nil; job = int(next.Add(1)) - 1 {
			do(h.players[thread], job)
		}
	})
	return h.ctx.Err() == nil
}

// try plays a candidate out in its next futures.
func (h *search) try(p *player, c *candidate, futures int, reply bool) {
	sign := float32(1)
	if h.root.ToMove() == ct.Japan {
		sign = -1
	}
	for range futures {
		if h.ctx.Err() != nil {
			return
		}
		s, future := c.after, luck{h.dice, c.futures}
		p.playOut(&s, 0, future)
		outlook := p.judge(&s)
		c.outlook, c.futures = c.outlook+sign*outlook, c.futures+1
		if reply {
			p.playOut(&s, h.depth, future)
			c.correction, c.replies = c.correction+sign*(p.judge(&s)-outlook), c.replies+1
		}
	}
}

func (h *search) rank() {
	slices.SortStableFunc(h.field, func(a, b *candidate) int { return cmp.Compare(b.merit(), a.merit()) })
}

// race spends some playouts on the field, dropping its worse half after each round.
func (h *search) race(playouts int, reply bool) {
	rounds := 0
	for n := len(h.field); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	for range rounds {
		futures := max((playouts/rounds/len(h.field)+faces/2)/faces, 1) * faces
		if !h.each(len(h.field), func(p *player, i int) { h.try(p, h.field[i], futures, reply) }) {
			return
		}
		h.rank()
		h.field, h.raced = h.field[:(len(h.field)+1)/2], true
	}
}

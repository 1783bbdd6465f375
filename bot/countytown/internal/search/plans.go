package search

import (
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// batch is how many plans are made between two rankings, and maxCandidates how many of the best are kept.
const (
	batch         = 8
	maxCandidates = 64
)

// moveCost is the chance to win that a move must add, so that no unit is shuffled about for nothing.
const moveCost = 0.0002

// planPhase makes plans with varied weights, revises the most promising, and tests the best against the enemy's replies.
func (h *search) planPhase(e effort) {
	baseline := h.candidates[0]
	baseline.bias -= moveCost * float32(len(baseline.moves))
	seen := map[planner.Layout]bool{baseline.plan: true}
	h.try(h.players[0], baseline, playout.Faces, false)
	if e.plans < batch && h.root.Phase() == ct.JapanMove {
		h.addEscape()
	}
	for made := 1; made < e.plans+e.revisions; {
		revising, count := made >= e.plans, min(batch, e.plans-made)
		if revising {
			count = batch
		}
		made += count
		fresh, seeds := make([]*candidate, count), splitmix.Stream(h.rng.Uint64())
		h.each(count, func(p *playout.Player, i int) {
			if p.RNG = seeds.Branch(i); revising {
				fresh[i] = h.candidateFor(h.revise(p))
			} else {
				fresh[i] = h.candidateFor(p.Plan(h.root, []float32{planner.SmallSpread, planner.LargeSpread}[i%2]))
			}
		})
		fresh = slices.DeleteFunc(fresh, func(c *candidate) bool {
			if c == nil || seen[c.plan] {
				return true
			}
			seen[c.plan] = true
			return false
		})
		if !h.each(len(fresh), func(p *playout.Player, i int) { h.try(p, fresh[i], playout.Faces, false) }) {
			return
		}
		h.candidates = append(h.candidates, fresh...)
		h.rank()
		h.candidates = h.candidates[:min(len(h.candidates), maxCandidates)]
	}
	if e.finalists > 1 {
		// The planner's own choice is always a finalist, as a guard against positions that mislead the evaluator.
		if h.candidates = h.candidates[:min(len(h.candidates), e.finalists)]; !slices.Contains(h.candidates, baseline) {
			h.candidates[len(h.candidates)-1] = baseline
		}
		h.halve(e.replies, true)
	}
}

// addEscape adds a plan in which the raiders run, which a few plans would seldom include by chance.
func (h *search) addEscape() {
	p, s := h.players[0], h.root
	for u := range lookup.Within(s, s.Ready()&p.Raiders, p.Town).All() {
		if s.Reach(u).Minus(p.Town).Empty() {
			continue
		}
		fleeing := p.Fleeing
		p.Fleeing = true
		c := h.candidateFor(p.Plan(s, planner.NoSpread))
		p.Fleeing = fleeing
		h.try(p, c, playout.Faces, false)
		h.candidates = append(h.candidates, c)
		h.rank()
		return
	}
}

func (h *search) candidateFor(plan planner.Layout) *candidate {
	c := &candidate{after: *h.root}
	planner.CarryOut(&c.after, &plan, c.addMove)
	if h.root.Step() == ct.Moving {
		planner.Attack{}.Declare(&c.after, c.addMove)
	}
	c.plan, c.bias = planner.LayoutOf(&c.after), -moveCost*float32(len(c.moves))
	return c
}

// revise takes one of the best plans and lays out a few neighbouring units afresh. Sometimes it first
// keeps one unit where it is, or forces it into a space that matters, which finds moves that the planner would never make.
func (h *search) revise(p *playout.Player) planner.Layout {
	s, ready := h.root, h.root.Ready()
	plan := h.candidates[min(p.RNG.IntN(4), p.RNG.IntN(4), len(h.candidates)-1)].plan
	if ready == 0 {
		return plan
	}
	pivot := ready
	for range p.RNG.IntN(ready.Count()) {
		pivot &= pivot - 1
	}
	u, revised := lookup.First(pivot), plan
	movers, nearShare := ct.Units(0).With(u), float32(0.5)
	if way := p.RNG.Float32(); way < 0.1 && s.Step() == ct.Moving {
		revised[u], movers, nearShare = s.At(u), 0, 0
	} else if way < 0.35 && s.Step() == ct.Moving {
		enemy := s.Occupied(lookup.EnemyOf(s.ToMove()))
		reach := p.Rules.Range(s.At(u), s.Movement(u), s.Zone(lookup.EnemyOf(s.ToMove()))).Or(hex.Of(s.At(u))).And(p.Board.Spaces).Minus(enemy)
		if key := reach.And(p.Town.Or(p.Ring).Or(p.Board.Around(enemy))); !key.Empty() && !p.Raiders.Has(u) {
			reach = key
		}
		revised[u], movers, nearShare = reach.Nth(p.RNG.IntN(reach.Count())), 0, 0.15
	}
	for other := range ready.Without(u).All() {
		share := nearShare
		if p.CostTo[revised[u]][plan[other]] > 2 {
			share /= 4
		}
		if plan[other] == revised[u] {
			share = 0.7
		}
		if p.RNG.Float32() < share {
			movers = movers.With(other)
		}
	}
	if revised, ok := p.Replan(s, planner.LargeSpread, &revised, movers); ok {
		return revised
	}
	return plan
}

package countytown

import (
	"slices"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// batch is how many plans are made between two rankings, and longList how many of the best are kept.
const (
	batch    = 8
	longList = 64
)

// fuss is the chance to win that a move must add, so that no unit is shuffled about for nothing.
const fuss = 0.0002

// planPhase drafts plans in many tempers, amends the most promising, and races the best against the enemy's replies.
func (h *search) planPhase(e effort) {
	instinct := h.field[0]
	instinct.bias -= fuss * float32(len(instinct.moves))
	seen := map[layout]bool{instinct.plan: true}
	h.try(h.players[0], instinct, faces, false)
	if e.drafts < batch && h.root.Phase() == ct.JapanMove {
		h.draftEscape()
	}
	for made := 1; made < e.drafts+e.amendments; {
		amending, count := made >= e.drafts, min(batch, e.drafts-made)
		if amending {
			count = batch
		}
		made += count
		fresh, seeds := make([]*candidate, count), stream(h.rng.next())
		h.each(count, func(p *player, i int) {
			if p.rng = seeds.branch(i); amending {
				fresh[i] = h.candidateFor(h.amend(p))
			} else {
				fresh[i] = h.candidateFor(p.plan(h.root, []float32{loose, wild}[i%2]))
			}
		})
		fresh = slices.DeleteFunc(fresh, func(c *candidate) bool {
			if c == nil || seen[c.plan] {
				return true
			}
			seen[c.plan] = true
			return false
		})
		if !h.each(len(fresh), func(p *player, i int) { h.try(p, fresh[i], faces, false) }) {
			return
		}
		h.field = append(h.field, fresh...)
		h.rank()
		h.field = h.field[:min(len(h.field), longList)]
	}
	if e.finalists > 1 {
		// The planner's own choice always runs, as a guard against positions that mislead the judge.
		if h.field = h.field[:min(len(h.field), e.finalists)]; !slices.Contains(h.field, instinct) {
			h.field[len(h.field)-1] = instinct
		}
		h.race(e.replies, true)
	}
}

// draftEscape adds a plan in which the raiders run, which a few drafts would seldom include by chance.
func (h *search) draftEscape() {
	p, s := h.players[0], h.root
	for u := range within(s, s.Ready()&p.raiders, p.town).All() {
		if s.Reach(u).Minus(p.town).Empty() {
			continue
		}
		fleeing := p.fleeing
		p.fleeing = true
		c := h.candidateFor(p.plan(s, usual))
		p.fleeing = fleeing
		h.try(p, c, faces, false)
		h.field = append(h.field, c)
		h.rank()
		return
	}
}

func (h *search) candidateFor(plan layout) *candidate {
	c := &candidate{after: *h.root}
	carryOut(&c.after, &plan, c.note)
	if h.root.Step() == ct.Moving {
		attack{}.declare(&c.after, c.note)
	}
	c.plan, c.bias = layoutOf(&c.after), -fuss*float32(len(c.moves))
	return c
}

// amend takes one of the best plans and lays out a few neighbouring units afresh. Sometimes it first
// keeps one unit where it is, or forces it into a space that matters, which finds moves that the planner would never think of.
func (h *search) amend(p *player) layout {
	s, ready := h.root, h.root.Ready()
	plan := h.field[min(p.rng.below(4), p.rng.below(4), len(h.field)-1)].plan
	if ready == 0 {
		return plan
	}
	pivot := ready
	for range p.rng.below(ready.Count()) {
		pivot &= pivot - 1
	}
	u, amended := first(pivot), plan
	movers, nearShare := ct.Units(0).With(u), float32(0.5)
	if way := p.rng.unit(); way < 0.1 && s.Step() == ct.Moving {
		amended[u], movers, nearShare = s.At(u), 0, 0
	} else if way < 0.35 && s.Step() == ct.Moving {
		enemy := s.Occupied(enemyOf(s.ToMove()))
		reach := p.rules.Range(s.At(u), s.Movement(u), s.Zone(enemyOf(s.ToMove()))).Or(hex.Of(s.At(u))).And(p.board.Spaces).Minus(enemy)
		if key := reach.And(p.town.Or(p.ring).Or(p.board.Around(enemy))); !key.Empty() && !p.raiders.Has(u) {
			reach = key
		}
		amended[u], movers, nearShare = reach.Nth(p.rng.below(reach.Count())), 0, 0.15
	}
	for other := range ready.Without(u).All() {
		share := nearShare
		if p.costTo[amended[u]][plan[other]] > 2 {
			share /= 4
		}
		if plan[other] == amended[u] {
			share = 0.7
		}
		if p.rng.unit() < share {
			movers = movers.With(other)
		}
	}
	if amended, ok := p.replan(s, wild, &amended, movers); ok {
		return amended
	}
	return plan
}

// listChoices adds the other ways to make a decision in combat to the field.
func (h *search) listChoices() {
	s, p := h.root, h.players[0]
	add := func(c *candidate) {
		if !slices.ContainsFunc(h.field, func(known *candidate) bool { return known.after == c.after }) {
			h.field = append(h.field, c)
		}
	}
	offer := func(a attack) {
		c := &candidate{after: *s}
		a.declare(&c.after, c.note)
		add(c)
	}
	switch s.Step() {
	case ct.Attacking:
		offer(attack{})
		for _, spread := range [...]float32{usual, wild, wild} {
			p.shareOut(s, spread)
			for i := range p.targets {
				offer(attack{p.targets[i].space, p.targets[i].attackers.units})
			}
		}
		// All-out attacks, even those that the planner thinks too costly.
		for space := range s.Targets().All() {
			for beside := within(s, s.Ready(), p.board.Neighbours(space)); beside != 0; beside &^= p.rules.Allies(first(beside)) {
				offer(attack{space, beside & p.rules.Allies(first(beside))})
			}
		}
	case ct.Joining:
		target, attackers, _ := s.Fight()
		offer(attack{target, attackers})
		for u := range p.joiners(s).All() {
			offer(attack{target, attackers.With(u)})
		}
	default:
		for _, m := range s.Legal(nil) {
			c := &candidate{after: *s}
			c.after.Apply(m)
			c.note(m)
			add(c)
		}
	}
}

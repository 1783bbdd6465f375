package search

import (
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// listChoices adds the other ways to make a decision in combat to the field.
func (h *search) listChoices() {
	s, p := h.root, h.players[0]
	add := func(c *candidate) {
		if !slices.ContainsFunc(h.candidates, func(known *candidate) bool { return known.after == c.after }) {
			h.candidates = append(h.candidates, c)
		}
	}
	offer := func(a planner.Attack) {
		c := &candidate{after: *s}
		a.Declare(&c.after, c.addMove)
		add(c)
	}
	switch s.Step() {
	case ct.Attacking:
		offer(planner.Attack{})
		for _, spread := range [...]float32{planner.NoSpread, planner.LargeSpread, planner.LargeSpread} {
			for _, a := range p.Attacks(s, spread) {
				offer(a)
			}
		}
		// All-out attacks, even those that the planner thinks too costly.
		for space := range s.Targets().All() {
			for beside := lookup.Within(s, s.Ready(), p.Board.Neighbours(space)); beside != 0; beside &^= p.Rules.Allies(lookup.First(beside)) {
				offer(planner.Attack{Target: space, Attackers: beside & p.Rules.Allies(lookup.First(beside))})
			}
		}
	case ct.Joining:
		target, attackers, _ := s.Fight()
		offer(planner.Attack{Target: target, Attackers: attackers})
		for u := range p.Joiners(s).All() {
			offer(planner.Attack{Target: target, Attackers: attackers.With(u)})
		}
	default:
		for _, m := range s.Legal(nil) {
			c := &candidate{after: *s}
			c.after.Apply(m)
			c.addMove(m)
			add(c)
		}
	}
}

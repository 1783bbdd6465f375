package planner

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Layout says where each of a side's units is to stand at the end of a set-up group or a movement phase.
type Layout [ct.MaxUnits]hex.Space

// LayoutOf returns where the units stand now.
func LayoutOf(s *ct.State) (plan Layout) {
	for u := range plan {
		plan[u] = s.At(ct.Unit(u))
	}
	return plan
}

// CarryOut makes the moves that bring about a layout, and passes each to made unless that is nil.
// Stacks that would have to swap places cannot, and stay. It does not end the phase.
func CarryOut(s *ct.State, plan *Layout, made func(game.Move)) {
	verb, waiting := ct.Move, s.Ready()
	if s.Step() == ct.Placing {
		verb = ct.Place
	}
	for before := ct.Units(0); waiting != before; {
		before = waiting
		for u := range before.All() {
			if plan[u] == s.At(u) {
				waiting = waiting.Without(u)
			} else if s.Fits(u, plan[u]) {
				m := ct.NewMove(verb, u, plan[u])
				s.Apply(m)
				waiting = waiting.Without(u)
				if made != nil {
					made(m)
				}
			}
		}
	}
}

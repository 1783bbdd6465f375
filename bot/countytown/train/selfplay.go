package main

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// plansInSelfPlay is how many plans a movement phase is chosen from, in the games that the networks learn from.
const plansInSelfPlay = 4

var spreads = [...]float32{planner.NoSpread, planner.NoSpread, planner.NoSpread, planner.SmallSpread, planner.SmallSpread, planner.LargeSpread}

// selfPlay plays a game with varying weights, in which the raiders sometimes run whatever the risk, and
// returns how it ended. It shows visit the start of each set-up group and movement phase.
func selfPlay(p *playout.Player, s ct.State, plans int, rng *splitmix.Stream, visit func(*ct.State)) *ct.State {
	dice, fleeFrom, removing := playout.Dice{Seed: splitmix.Stream(rng.Uint64())}, 1+rng.IntN(40), rng.IntN(8) == 0
	for s.Step() != ct.Finished && !p.JapanHasWon(&s) {
		switch step := s.Step(); {
		case step == ct.Rolling:
			s.Apply(dice.Roll(&s))
		case step == ct.Placing || step == ct.Moving:
			visit(&s)
			p.RNG, p.Fleeing = splitmix.Stream(rng.Uint64()), s.Turn() >= fleeFrom
			if plans > 1 && step == ct.Moving {
				for _, m := range search.BestOf(plans, p, &s) {
					s.Apply(m)
				}
			} else {
				p.Act(&s, spreads[rng.IntN(len(spreads))], nil)
			}
			p.Fleeing = false
		case step == ct.Attacking && removing:
			removeUnits(p, &s, rng)
			removing = false
		default:
			p.Act(&s, planner.NoSpread, nil)
		}
	}
	return &s
}

// removeUnits takes a random share of each side off the map in place of a combat phase, to teach of other orders of battle.
func removeUnits(p *playout.Player, s *ct.State, rng *splitmix.Stream) {
	for side := ct.China; side <= ct.Japan; side++ {
		share := 0.7 * rng.Float32()
		for u := range (s.OnMap(side) &^ p.Raiders).All() {
			if rng.Float32() < share {
				s.Relocate(u, hex.Nowhere)
			}
		}
	}
	s.Apply(lookup.BareMove(ct.End))
}

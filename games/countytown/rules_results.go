package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Result is a cell of the results table (C8).
type Result uint8

// The results, from the worst for the attacker to the best.
const (
	AE Result = iota // the attackers are eliminated
	AD               // an attacker takes a hit
	AR               // the attackers retreat
	NE               // no effect
	BD               // a defender takes a hit, then an attacker
	DR               // the defenders retreat
	DD               // a defender takes a hit
	DE               // the defenders are eliminated
)

var resultNames = []string{"AE", "AD", "AR", "NE", "BD", "DR", "DD", "DE"}

// String returns the result as the table prints it.
func (r Result) String() string { return resultNames[r] }

// advanceRule says whether attackers advance into a space that they have cleared.
type advanceRule uint8

const (
	mayAdvance advanceRule = iota
	mustAdvance
	neverAdvance
)

var advanceNames = []string{"may", "must", "never"}

func (s *State) applyResult(result Result) {
	f, attacker, defender := &s.fight, s.side, enemyOf(s.side)
	switch result {
	case AE:
		s.eliminateAll(f.attackers)
	case DE:
		s.eliminateAll(f.defenders)
	case AD:
		s.demandHit(f.attackers, attacker)
	case DD, BD:
		f.attackerOwes = result == BD
		s.demandHit(f.defenders, defender)
	case AR:
		f.pending = f.attackers
		s.await(Retreating, attacker)
	case DR:
		f.pending = f.defenders
		s.await(Retreating, defender)
	case NE:
		s.offerAdvance()
	}
}

func (s *State) eliminate(u Unit) {
	s.lift(u)
	s.disrupted = s.disrupted.Without(u)
}

func (s *State) eliminateAll(units Units) {
	for u := range units.All() {
		s.eliminate(u)
	}
	s.offerAdvance()
}

// demandHit has the owner choose which of some units takes a hit, unless the edition hits them all.
func (s *State) demandHit(units Units, owner game.Seat) {
	if !s.rules.HitsAll() {
		s.fight.pending = units
		s.await(Hitting, owner)
		return
	}
	for u := range units.All() {
		s.hit(u)
	}
	s.afterHit()
}

// hit turns a unit to its back, or eliminates one that cannot be (C8.1).
func (s *State) hit(u Unit) {
	if (s.rules.backed &^ s.disrupted).Has(u) {
		s.turnOver(u)
	} else {
		s.eliminate(u)
	}
}

func (s *State) afterHit() {
	if !s.fight.attackerOwes {
		s.offerAdvance()
		return
	}
	s.fight.attackerOwes = false
	s.demandHit(s.fight.attackers, s.side)
}

// disrupt takes a hit that a result demands, or one for being unable to retreat.
func (s *State) disrupt(u Unit) {
	s.hit(u)
	if s.step == Retreating {
		s.afterRetreat(u)
	} else {
		s.afterHit()
	}
}

// Retreats returns where a unit on the map could retreat to now (C8.2).
func (s *State) Retreats(u Unit) hex.Set {
	zone := s.Zone(enemyOf(s.rules.counters[u].Side))
	return s.rules.RetreatRange(s.At(u), zone).And(s.Room(u))
}

// RetreatRange returns where a retreat from a space could end, stacking aside, were zone what the enemy controls.
func (r *Rules) RetreatRange(from hex.Space, zone hex.Set) hex.Set {
	return r.board.retreatEnds(from, r.switches.retreatLength, zone)
}

// retreatEnds returns the spaces that lie a number of steps away by a shortest way that keeps out of zone.
func (b *Board) retreatEnds(from hex.Space, steps int, zone hex.Set) hex.Set {
	ends, near := b.neighbours[from].Minus(zone), b.neighbours[from]
	for range steps - 1 {
		near.Add(from)
		ends, near = b.Around(ends).Minus(near).Minus(zone), b.Around(near)
	}
	return ends
}

func (s *State) retreat(u Unit, space hex.Space) {
	s.shift(u, space)
	s.afterRetreat(u)
}

func (s *State) afterRetreat(u Unit) {
	if s.fight.pending = s.fight.pending.Without(u); s.fight.pending == 0 {
		s.offerAdvance()
	}
}

// offerAdvance asks the attacker to advance if any unit can, and otherwise ends the fight (C8.3).
func (s *State) offerAdvance() {
	f := &s.fight
	f.pending = 0
	if s.rules.Advances() {
		// No attacker fits while a defender is left.
		for u := range (f.attackers & s.onMap).All() {
			if s.At(u) != f.target && s.Fits(u, f.target) {
				f.pending = f.pending.With(u)
			}
		}
	}
	if f.pending == 0 {
		s.endFight()
	} else {
		s.await(Advancing, s.side)
	}
}

func (s *State) advance(u Unit) {
	s.shift(u, s.fight.target)
	s.fight.advanced = true
	s.offerAdvance()
}

func (s *State) mayStay() bool { return s.fight.advanced || s.rules.switches.advance != mustAdvance }

func (s *State) endFight() {
	s.fight = fight{}
	s.await(Attacking, s.side)
}

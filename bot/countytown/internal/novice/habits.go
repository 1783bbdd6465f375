package novice

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// These were set so that the easy bot, as China, wins a little under half of its games against the novice.
const (
	// rushWorth is how many movement points it goes out of its way to reach an enemy.
	rushWorth = 2
	// leastLead is the worst difference of counters at which it attacks, and enoughLead that at which it adds no more.
	leastLead, enoughLead = -3, 1
)

// rush draws a unit to any enemy that it can reach, although its objective lies elsewhere.
func (n *novice) rush(s *ct.State, u ct.Unit, space hex.Space) float64 {
	enemies := s.Occupied(lookup.EnemyOf(n.Rules.Counter(u).Side))
	if (n.Raiders | n.DefenceOnly).Has(u) || !n.Board.Neighbours(space).Meets(enemies) {
		return 0
	}
	return rushWorth
}

// attackByCounters attacks unless the counters are far against it. It forgets hills, walls and the enemy's shells.
func (n *novice) attackByCounters(s *ct.State, u ct.Unit, target hex.Space) float64 {
	attackers := lookup.Within(s, s.Ready()&n.Rules.Allies(u), n.Board.Neighbours(target))
	lead := lookup.StrengthOf(s, attackers) - lookup.StrengthOf(s, s.UnitsAt(target))
	if lead < leastLead || n.JapanHasWon(s) {
		return -1
	}
	return float64(1 + lead - leastLead + s.Strength(u))
}

// joinUntilAhead attacks piecemeal: it adds the strongest units until the counters lead, and leaves the rest out.
func (n *novice) joinUntilAhead(s *ct.State, u ct.Unit) float64 {
	_, attackers, defenders := s.Fight()
	if lookup.StrengthOf(s, attackers)-lookup.StrengthOf(s, defenders) >= enoughLead {
		return -1
	}
	return float64(1 + s.Strength(u))
}

// shellOnlyInAttack forgets that the gun can fire in defence.
func shellOnlyInAttack(s *ct.State) float64 {
	if s.Phase() == ct.ChinaCombat {
		return 1
	}
	return -1
}

// hitTheWeakest gives a hit to the weakest unit, even if that eliminates it and another could have borne it.
func (n *novice) hitTheWeakest(s *ct.State, u ct.Unit) float64 {
	if n.Raiders.Has(u) {
		return -1000
	}
	return -float64(s.Strength(u))
}

// pursue advances after every win, even out of a gate, which it leaves open. Only the raiders keep their heads.
func (n *novice) pursue(s *ct.State, u ct.Unit) float64 {
	if n.Raiders.Has(u) {
		target, _, _ := s.Fight()
		return n.spaceScore(s, u, target) - n.spaceScore(s, u, s.At(u))
	}
	return 1
}

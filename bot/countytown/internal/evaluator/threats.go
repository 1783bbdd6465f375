package evaluator

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// threatMap is what one side could attack if it moved now.
type threatMap struct {
	side          game.Seat
	threat        [256]int16
	stands, shell hex.Set
	stack         int
	units         [ct.MaxUnits]reach
}

// reach is where a unit could stand after a move, and what lies beside that. It holds for as long as
// the enemy's zone and units stay the same there, which they mostly do from one playout to the next.
type reach struct {
	stands, beside hex.Set
	zone, enemy    hex.Set
	from           hex.Space
	movement       int
}

func (e *Evaluator) findReach(r *reach, from hex.Space, movement int, zone, enemy hex.Set) {
	if r.from == from && r.movement == movement && !r.stands.Empty() && zone.And(r.beside) == r.zone && enemy.And(r.beside) == r.enemy {
		return
	}
	r.stands = e.Rules.Range(from, movement, zone).Minus(enemy)
	r.stands.Add(from)
	r.beside = e.Board.Around(r.stands)
	r.from, r.movement, r.zone, r.enemy = from, movement, zone.And(r.beside), enemy.And(r.beside)
}

func (e *Evaluator) findThreats(s *ct.State, side game.Seat, m *threatMap) {
	enemy := s.Occupied(lookup.EnemyOf(side))
	zone, attackers := s.Zone(lookup.EnemyOf(side)), s.OnMap(side)&^e.DefenceOnly
	m.side, m.stack, m.threat, m.stands, m.shell = side, e.StrongestStack(s, attackers), [256]int16{}, hex.Set{}, hex.Set{}
	for u := range (attackers | s.OnMap(side)&e.Rules.Units(ct.Japan)).All() {
		r := &m.units[u]
		e.findReach(r, s.At(u), s.Movement(u), zone, enemy)
		if !attackers.Has(u) {
			continue
		}
		m.stands = m.stands.Or(r.stands)
		targets := r.beside.And(enemy)
		for space := range targets.All() {
			m.threat[space] += int16(s.Strength(u))
		}
		if e.Guns.Has(u) && s.Shells() > 0 {
			m.shell = m.shell.Or(targets)
		}
	}
}

// oddsAgainst returns the odds of the strongest attack on a stack.
func (e *Evaluator) oddsAgainst(s *ct.State, m *threatMap, space hex.Space, defenders ct.Units) lookup.Odds {
	if m.threat[space] == 0 {
		return lookup.Odds{}
	}
	strength := min(int(m.threat[space]), m.stack*e.Board.Neighbours(space).And(m.stands).Count())
	shell := m.shell.Holds(space) || defenders&e.Guns != 0 && s.Shells() > 0
	o := *e.Odds.At(m.side, strength-lookup.StrengthOf(s, defenders)-e.Defence[space], shell)
	if defenders&(defenders-1) == 0 && defenders&e.HasBack&^s.Disrupted() == 0 {
		o.Kill, o.Hit = o.Kill+o.Hit, 0
	}
	return o
}

package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// menace is what one side could attack if it moved now.
type menace struct {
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

func (t *terrain) findReach(r *reach, from hex.Space, movement int, zone, enemy hex.Set) {
	if r.from == from && r.movement == movement && !r.stands.Empty() && zone.And(r.beside) == r.zone && enemy.And(r.beside) == r.enemy {
		return
	}
	r.stands = t.rules.Range(from, movement, zone).Minus(enemy)
	r.stands.Add(from)
	r.beside = t.board.Around(r.stands)
	r.from, r.movement, r.zone, r.enemy = from, movement, zone.And(r.beside), enemy.And(r.beside)
}

func (t *terrain) findMenace(s *ct.State, side game.Seat, m *menace) {
	enemy := s.Occupied(enemyOf(side))
	zone, attackers := s.Zone(enemyOf(side)), s.OnMap(side)&^t.passive
	m.side, m.stack, m.threat, m.stands, m.shell = side, t.strongestStack(s, attackers), [256]int16{}, hex.Set{}, hex.Set{}
	for u := range (attackers | s.OnMap(side)&t.rules.Units(ct.Japan)).All() {
		r := &m.units[u]
		t.findReach(r, s.At(u), s.Movement(u), zone, enemy)
		if !attackers.Has(u) {
			continue
		}
		m.stands = m.stands.Or(r.stands)
		targets := r.beside.And(enemy)
		for space := range targets.All() {
			m.threat[space] += int16(s.Strength(u))
		}
		if t.guns.Has(u) && s.Shells() > 0 {
			m.shell = m.shell.Or(targets)
		}
	}
}

// oddsAgainst returns the odds of the strongest attack on a stack.
func (t *terrain) oddsAgainst(s *ct.State, m *menace, space hex.Space, defenders ct.Units) odds {
	if m.threat[space] == 0 {
		return odds{}
	}
	strength := min(int(m.threat[space]), m.stack*t.board.Neighbours(space).And(m.stands).Count())
	shell := m.shell.Holds(space) || defenders&t.guns != 0 && s.Shells() > 0
	o := *t.table.at(m.side, strength-strengthOf(s, defenders)-t.defence[space], shell)
	if defenders&(defenders-1) == 0 && defenders&t.backed&^s.Disrupted() == 0 {
		o.kill, o.hit = o.kill+o.hit, 0
	}
	return o
}

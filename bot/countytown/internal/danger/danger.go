// Package danger finds what the lessons warn of in a position: ways left open, a gun left alone, and good attacks.
package danger

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Kind is a kind of danger.
type Kind uint8

// The kinds, the gravest first.
const (
	Gate   Kind = iota // the enemy Unit can walk into Space, which the goal names
	Escape             // the enemy Unit, which China must eliminate, can get out of the town and past the ring to Space
	Gun                // the gun, Unit, stands alone in Space, where Enemy and others would probably destroy it
	Kinds
)

// Danger is something that the enemy could do in its next turn.
type Danger struct {
	Kind        Kind
	Space       hex.Space
	Unit, Enemy ct.Unit
}

// Find returns the first danger of each kind that a side would face if its units stayed where they are.
func Find(t *lookup.Tables, s *ct.State, side game.Seat) (dangers []Danger) {
	for kind := range Kinds {
		if d, found := OfKind(t, s, side, kind); found {
			dangers = append(dangers, d)
		}
	}
	return dangers
}

// OfKind returns the first danger of one kind.
func OfKind(t *lookup.Tables, s *ct.State, side game.Seat, kind Kind) (Danger, bool) {
	switch {
	case side == ct.Japan && (kind != Gate || lookup.TurnsLeft(s) == 0):
		return Danger{}, false
	case kind == Gate:
		return gate(t, s, side)
	case kind == Escape:
		return escape(t, s)
	}
	return gun(t, s)
}

func gate(t *lookup.Tables, s *ct.State, side game.Seat) (d Danger, found bool) {
	enemy, nearest := lookup.EnemyOf(side), uint8(255)
	open := t.GoalSpaces().Minus(s.Occupied(enemy))
	if side == ct.Japan && t.OwnGoal {
		open = open.And(t.Goal.Take)
	}
	for u := range s.OnMap(enemy).All() {
		if t.GoalSpaces().Has(s.At(u)) {
			continue
		}
		for space := range s.Reach(u).And(open).All() {
			if cost := t.CostTo[space][s.At(u)]; cost < nearest {
				d, found, nearest = Danger{Gate, space, u, u}, true, cost
			}
		}
	}
	return d, found
}

func escape(t *lookup.Tables, s *ct.State) (Danger, bool) {
	for u := range lookup.Within(s, s.OnMap(ct.Japan)&t.Raiders, t.Town).All() {
		if reach := s.Reach(u); !reach.Minus(t.Town).Minus(t.Ring).Empty() {
			// The gap is a ring hex outside China's zones, where the unit need not stop.
			for gap := range reach.And(t.Ring).Minus(s.Zone(ct.China)).All() {
				return Danger{Escape, gap, u, u}, true
			}
		}
	}
	return Danger{}, false
}

func gun(t *lookup.Tables, s *ct.State) (Danger, bool) {
	if s.Shells() == 0 || lookup.TurnsLeft(s) == 0 {
		return Danger{}, false
	}
	for u := range (s.OnMap(ct.China) & t.Guns).All() {
		at := s.At(u)
		if s.UnitsAt(at).Count() > 1 {
			continue
		}
		var attackers ct.Units
		strongest := ct.Unit(0)
		for enemy := range (s.OnMap(ct.Japan) &^ t.DefenceOnly).All() {
			if s.Reach(enemy).Or(hex.Of(s.At(enemy))).Meets(t.Board.Neighbours(at)) {
				if attackers == 0 || s.Strength(enemy) > s.Strength(strongest) {
					strongest = enemy
				}
				attackers = attackers.With(enemy)
			}
		}
		o := t.Odds.At(ct.Japan, t.StrongestStack(s, attackers)-s.Strength(u)-t.Defence[at], true)
		if attackers != 0 && o.Kill+o.Hit > 0.49 {
			return Danger{Gun, at, u, strongest}, true
		}
	}
	return Danger{}, false
}

package planner

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Attack is a fight to declare. With no attackers it stands for ending the phase.
type Attack struct {
	Target    hex.Space
	Attackers ct.Units
}

// Declare makes an attack's moves, and passes each to made unless that is nil.
func (a Attack) Declare(s *ct.State, made func(game.Move)) {
	play := func(m game.Move) {
		s.Apply(m)
		if made != nil {
			made(m)
		}
	}
	if a.Attackers == 0 {
		play(lookup.BareMove(ct.End))
		return
	}
	_, declared, _ := s.Fight()
	for u := range (a.Attackers &^ declared).All() {
		if s.Step() == ct.Attacking {
			play(ct.NewMove(ct.Attack, u, a.Target))
		} else {
			play(ct.NewMove(ct.Join, u, 0))
		}
	}
	play(lookup.BareMove(ct.Fight))
}

// assignAttacks divides the ready units among the targets beside them.
func (p *Planner) assignAttacks(s *ct.State, spread float32) {
	var stands hex.Set
	for u := range s.Ready().All() {
		stands.Add(s.At(u))
	}
	engaged := p.Board.Around(stands).And(s.Targets())
	if p.targets = p.targets[:0]; engaged.Empty() || p.JapanHasWon(s) {
		return
	}
	p.begin(s, s.ToMove(), spread)
	p.findTargets(engaged)
	p.zone = s.Zone(p.side)
	fighters := lookup.Within(s, s.Ready(), p.Board.Around(engaged))
	for i := range p.targets {
		t := &p.targets[i]
		t.exits = t.exits.Minus(p.zone)
		p.setGoal(t, lookup.Within(s, fighters, p.Board.Neighbours(t.space)), len(p.Neighbours[0]))
	}
	for u := range fighters.All() {
		p.assignUnit(u, true)
	}
	for sweep, changed := 0, true; sweep < 2 && changed; sweep++ {
		changed = false
		for u := range fighters.All() {
			targetIndex := p.targetOf[u]
			if targetIndex != noTarget {
				p.assign(&p.targets[targetIndex], p.forceOf(p.targets[targetIndex].attackers.units.Without(u)))
			}
			p.assignUnit(u, false)
			changed = changed || p.targetOf[u] != targetIndex
		}
	}
}

// Attacks returns an attack on each enemy stack beside the mover's ready units. One that is not worth making has no attackers.
func (p *Planner) Attacks(s *ct.State, spread float32) []Attack {
	p.assignAttacks(s, spread)
	attacks := make([]Attack, len(p.targets))
	for i := range p.targets {
		attacks[i] = Attack{p.targets[i].space, p.targets[i].attackers.units}
	}
	return attacks
}

// assignUnit adds a unit to the attack that gains most by it, if any does.
func (p *Planner) assignUnit(u ct.Unit, optimistic bool) {
	beside, top := p.Board.Neighbours(p.s.At(u)), float32(0)
	p.targetOf[u] = noTarget
	for i := range p.targets {
		t := &p.targets[i]
		if !beside.Holds(t.space) || t.attackers.units&^p.Rules.Allies(u) != 0 {
			continue
		}
		with, open := p.joined(t.attackers, u), t.exits.Count()
		base, swing := p.likelyGain(t, &with)
		if open > 0 {
			swing = 0
		}
		after, before := p.worth(base, swing, 0), p.value(t)
		if optimistic {
			after, before = lookup.Greater(after, t.partialValue(with.strength)), lookup.Greater(before, t.partialValue(t.attackers.strength))
		}
		if after-before > top {
			p.targetOf[u], top = int8(i), after-before
		}
	}
	if p.targetOf[u] != noTarget {
		t := &p.targets[p.targetOf[u]]
		p.assign(t, p.joined(t.attackers, u))
	}
}

// value returns what an attack that assignAttacks has planned is worth.
func (p *Planner) value(t *target) float32 {
	if t.exits.Empty() {
		return p.worth(t.base, t.swing, 0)
	}
	return lookup.Greater(t.base, 0)
}

// NextAttack returns the best of the attacks that are left. It keeps to the last assignment until a retreat changes the position.
func (p *Planner) NextAttack(s *ct.State) (best Attack) {
	if !p.attacksPlanned {
		p.assignAttacks(s, NoSpread)
		p.pending, p.attacksPlanned = p.pending[:0], true
		for i := range p.targets {
			if t := &p.targets[i]; p.value(t) > 0 {
				p.pending = append(p.pending, plannedAttack{Attack{t.space, t.attackers.units}, p.value(t)})
			}
		}
		slices.SortStableFunc(p.pending, func(a, b plannedAttack) int { return cmp.Compare(a.value, b.value) })
	}
	if len(p.pending) == 0 || p.JapanHasWon(s) {
		p.attacksPlanned = false
		return Attack{}
	}
	best, p.pending = p.pending[len(p.pending)-1].Attack, p.pending[:len(p.pending)-1]
	return best
}

// plannedAttack is an attack that is planned for later in the phase.
type plannedAttack struct {
	Attack
	value float32
}

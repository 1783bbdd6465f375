package countytown

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// attack is a fight to declare. With no attackers it stands for ending the phase.
type attack struct {
	target    hex.Space
	attackers ct.Units
}

// declare makes an attack's moves, and passes each to made unless that is nil.
func (a attack) declare(s *ct.State, made func(game.Move)) {
	play := func(m game.Move) {
		s.Apply(m)
		if made != nil {
			made(m)
		}
	}
	if a.attackers == 0 {
		play(bare(ct.End))
		return
	}
	_, declared, _ := s.Fight()
	for u := range (a.attackers &^ declared).All() {
		if s.Step() == ct.Attacking {
			play(ct.NewMove(ct.Attack, u, a.target))
		} else {
			play(ct.NewMove(ct.Join, u, 0))
		}
	}
	play(bare(ct.Fight))
}

// shareOut divides the ready units among the targets beside them.
func (p *planner) shareOut(s *ct.State, spread float32) {
	var stands hex.Set
	for u := range s.Ready().All() {
		stands.Add(s.At(u))
	}
	engaged := p.board.Around(stands).And(s.Targets())
	if p.targets = p.targets[:0]; engaged.Empty() || p.outOfDanger(s) {
		return
	}
	p.begin(s, s.ToMove(), spread)
	p.findTargets(engaged)
	p.zone = s.Zone(p.side)
	fighters := within(s, s.Ready(), p.board.Around(engaged))
	for i := range p.targets {
		t := &p.targets[i]
		t.exits = t.exits.Minus(p.zone)
		p.hopeFor(t, within(s, fighters, p.board.Neighbours(t.space)), len(p.neighbours[0]))
	}
	for u := range fighters.All() {
		p.enlist(u, true)
	}
	for sweep, changed := 0, true; sweep < 2 && changed; sweep++ {
		changed = false
		for u := range fighters.All() {
			aim := p.aim[u]
			if aim != noTarget {
				p.assign(&p.targets[aim], p.forceOf(p.targets[aim].attackers.units.Without(u)))
			}
			p.enlist(u, false)
			changed = changed || p.aim[u] != aim
		}
	}
}

// enlist adds a unit to the attack that gains most by it, if any does.
func (p *planner) enlist(u ct.Unit, hopeful bool) {
	beside, top := p.board.Neighbours(p.s.At(u)), float32(0)
	p.aim[u] = noTarget
	for i := range p.targets {
		t := &p.targets[i]
		if !beside.Holds(t.space) || t.attackers.units&^p.rules.Allies(u) != 0 {
			continue
		}
		with, open := p.joined(t.attackers, u), t.exits.Count()
		base, swing := p.likelyGain(t, &with)
		if open > 0 {
			swing = 0
		}
		after, before := p.worth(base, swing, 0), p.value(t)
		if hopeful {
			after, before = greater(after, t.hope(with.strength)), greater(before, t.hope(t.attackers.strength))
		}
		if after-before > top {
			p.aim[u], top = int8(i), after-before
		}
	}
	if p.aim[u] != noTarget {
		t := &p.targets[p.aim[u]]
		p.assign(t, p.joined(t.attackers, u))
	}
}

// value returns what an attack that shareOut has planned is worth.
func (p *planner) value(t *target) float32 {
	if t.exits.Empty() {
		return p.worth(t.base, t.swing, 0)
	}
	return greater(t.base, 0)
}

// nextAttack returns the best of the attacks that are left. It keeps to the last share-out until that is upset.
func (p *planner) nextAttack(s *ct.State) (best attack) {
	if !p.shared {
		p.shareOut(s, usual)
		p.agenda, p.shared = p.agenda[:0], true
		for i := range p.targets {
			if t := &p.targets[i]; p.value(t) > 0 {
				p.agenda = append(p.agenda, agendum{attack{t.space, t.attackers.units}, p.value(t)})
			}
		}
		slices.SortStableFunc(p.agenda, func(a, b agendum) int { return cmp.Compare(a.value, b.value) })
	}
	if len(p.agenda) == 0 || p.outOfDanger(s) {
		p.shared = false
		return attack{}
	}
	best, p.agenda = p.agenda[len(p.agenda)-1].attack, p.agenda[:len(p.agenda)-1]
	return best
}

// agendum is an attack that is planned for later in the phase.
type agendum struct {
	attack
	value float32
}

package countytown

import (
	"cmp"
	"math"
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

// respond decides a shell, a hit, a retreat or an advance by rule of thumb.
func (p *planner) respond(s *ct.State, legal []game.Move) game.Move {
	if s.Step() == ct.Retreating {
		p.shared = false
	}
	if len(legal) == 1 {
		return legal[0]
	}
	p.begin(s, s.ToMove(), usual)
	best, top := legal[0], float32(math.Inf(-1))
	for _, m := range legal {
		if liking := p.liking(s, m); liking > top {
			best, top = m, liking
		}
	}
	return best
}

func (p *planner) liking(s *ct.State, m game.Move) float32 {
	verb, u, space := ct.SplitMove(m)
	switch verb {
	case ct.Shell:
		return p.shellGain(s) - 0.01
	case ct.Disrupt:
		if s.Step() == ct.Retreating {
			return -1000 // let those who can retreat go first
		}
		return -p.hurt[u]
	case ct.Retreat:
		return p.life[u] + p.standing(s, u, space)
	case ct.Advance:
		target, _, _ := s.Fight()
		return p.standing(s, u, target) - p.standing(s, u, s.At(u)) + p.power(s, u)/100 - 0.05
	default:
		return 0
	}
}

// shellGain returns what a shell would add to the fight, less what keeping it is worth.
func (p *planner) shellGain(s *ct.State) float32 {
	space, attackers, defenders := s.Fight()
	if s.Phase() == ct.JapanCombat {
		p.side = ct.Japan
	}
	t, a := target{space: space, defenders: p.forceOf(defenders), ground: p.groundAt(space)}, p.forceOf(attackers)
	with, swingWith := p.gain(&t, &a, true)
	without, swingWithout := p.gain(&t, &a, false)
	gain := with - without
	if s.Retreats(first(defenders)).Empty() {
		gain += swingWith - swingWithout
	}
	if p.side == ct.Japan {
		p.side, gain = ct.China, -gain
	}
	if s.Shells() <= turnsLeft(s) {
		gain -= p.w[shellWorth]
	}
	return gain
}

// standing values a space for a unit that retreats or advances.
func (p *planner) standing(s *ct.State, u ct.Unit, space hex.Space) float32 {
	enemy := s.Occupied(enemyOf(p.side))
	contacts := float32(p.board.Neighbours(space).And(enemy).Count())
	alone := s.UnitsAt(space).Without(u) == 0
	value := 0.1*float32(p.defence[space]) - 0.3*float32(p.toTown[space])
	if p.side == ct.Japan {
		switch {
		case p.raiders.Has(u) && !p.town.Holds(space):
			return p.refugeAt(s, space) - contacts
		case p.town.Holds(space):
			value += p.w[inside] * (1 + p.late)
			if alone && !p.raiders.Has(u) {
				value += 0.2
			}
			return value - 0.3*contacts
		}
		return value - 0.05*contacts
	}
	for raider := range (s.OnMap(ct.Japan) & p.raiders).All() {
		if at := s.At(raider); !p.town.Holds(at) {
			value -= 0.5 * float32(min(p.costTo[at][space], 4))
		} else if alone {
			others := s.Occupied(ct.China)
			if s.UnitsAt(s.At(u)).Without(u) == 0 {
				others.Remove(s.At(u))
			}
			value += 0.5 * float32(p.control[space].And(p.ring).Minus(p.board.Zone(ct.China, others)).Count())
		}
	}
	for _, g := range p.gates {
		if alone && (space == g.ring || space == g.wall) {
			value += 0.3
			if space == g.wall && enemy.Holds(g.ring) {
				value += 2
			}
		}
	}
	if p.guns.Has(u) {
		value -= 0.2 * contacts
	}
	return value
}

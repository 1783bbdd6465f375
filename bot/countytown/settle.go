package countytown

import (
	"math"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// inertia is what a move must gain to be worth making.
const inertia = 0.05

func (p *planner) lift(u ct.Unit) {
	at := p.s.At(u)
	p.s.Relocate(u, hex.Nowhere)
	p.stack[at] = p.forceOf(p.stack[at].units.Without(u))
	for _, space := range &p.controlled[at] {
		if p.controllers[space]--; p.controllers[space] == 0 && space != hex.Nowhere {
			p.zone.Remove(space)
			p.uncovered[space] = p.cover[space]
		}
	}
	if p.aim[u] != noTarget {
		t := &p.targets[p.aim[u]]
		p.assign(t, p.forceOf(t.attackers.units.Without(u)))
	}
}

func (p *planner) put(u ct.Unit, at hex.Space, aim int8) {
	p.s.Relocate(u, at)
	p.stack[at] = p.joined(p.stack[at], u)
	p.zone = p.zone.Or(p.control[at])
	for _, space := range &p.controlled[at] {
		p.controllers[space]++
		p.uncovered[space] = 0
	}
	if p.aim[u] = aim; aim != noTarget {
		t := &p.targets[aim]
		p.assign(t, p.joined(t.attackers, u))
	}
}

func (p *planner) assign(t *target, attackers force) {
	t.attackers = attackers
	t.base, t.swing = p.likelyGain(t, &t.attackers)
}

// settle puts a lifted unit in the best space that is open to it. While hopeful, it trusts others to join its attack.
func (p *planner) settle(u ct.Unit, origin hex.Space, hopeful bool) bool {
	options := p.options[u].And(p.s.Room(u))
	if options.Empty() {
		return false
	}
	fighting := p.weighFights(u, options, hopeful)
	alone, heading, eagerness := p.joined(force{}, u), p.heading[u], p.eagerness[u]
	raider, town := p.raiders.Has(u), p.w[inside]*(1+p.w[lateHold]*p.late)
	var recovery float32
	if p.s.Disrupted().Has(u) && turnsLeft(&p.s) > 0 {
		recovery = p.w[rest] * p.life[u] / 2
	}
	sway, noise := p.whim*p.whim*0.3, p.rng.next()|1
	if p.s.Step() == ct.Placing {
		sway += 0.3
	}
	sway /= 1 << 16
	best, top := hex.Nowhere, float32(math.Inf(-1))
	for space := range options.All() {
		c := &p.controlled[space]
		noise *= 0xd1342543de82ef95
		merit := sway*float32(noise>>48) - eagerness*float32(heading[space]) +
			(p.uncovered[c[0]] + p.uncovered[c[1]]) + (p.uncovered[c[2]] + p.uncovered[c[3]]) +
			(p.uncovered[c[4]] + p.uncovered[c[5]]) + p.uncovered[c[6]]
		if fighting.Holds(space) {
			merit += p.cuts[space] + p.strike[space]
		}
		if raider {
			merit += p.refuge[space]
		}
		if !space.OnGrid() {
			merit += town
		}
		if recovery > 0 && !p.unsettled.Holds(space) && (p.side == ct.Japan || p.threat[space] == 0) {
			merit += recovery
		}
		if space == origin {
			merit += inertia
		}
		if others := &p.stack[space]; others.units != 0 {
			both := p.joined(*others, u)
			merit += p.post(space, &both) - p.post(space, others)
		} else if merit+p.hold[space] > top {
			merit += p.post(space, &alone)
		} else {
			continue
		}
		if merit > top {
			best, top = space, merit
		}
	}
	aim := int8(noTarget)
	if fighting.Holds(best) {
		aim = p.strikeAt[best]
	}
	p.put(u, best, aim)
	return true
}

// weighFights fills in cuts, strike and strikeAt for those of a unit's options that bear on a fight, and returns them.
func (p *planner) weighFights(u ct.Unit, options hex.Set, hopeful bool) (fighting hex.Set) {
	note := func(spaces hex.Set) {
		for space := range spaces.Minus(fighting).All() {
			p.cuts[space], p.strike[space], p.strikeAt[space] = 0, 0, noTarget
		}
		fighting = fighting.Or(spaces)
	}
	for i := range p.targets {
		t := &p.targets[i]
		exits := t.exits.Minus(p.zone)
		if open := exits.Count(); t.swing > 0 && open > 0 {
			cutters, before := p.board.Around(exits).And(options), p.worth(t.base, t.swing, open)
			note(cutters)
			for space := range cutters.All() {
				p.cuts[space] += p.worth(t.base, t.swing, exits.Minus(p.control[space]).Count()) - before
			}
		}
		beside := p.board.Neighbours(t.space).And(options)
		if beside.Empty() || p.passive.Has(u) || t.attackers.units&^p.rules.Allies(u) != 0 {
			continue
		}
		note(beside)
		with := p.joined(t.attackers, u)
		base, swing := p.likelyGain(t, &with)
		var hopeWith, hopeWithout float32
		if hopeful {
			hopeWith, hopeWithout = t.hope(with.strength), t.hope(t.attackers.strength)
		}
		for space := range beside.All() {
			open := exits.Minus(p.control[space]).Count()
			added := greater(p.worth(base, swing, open), hopeWith) - greater(p.worth(t.base, t.swing, open), hopeWithout)
			if added > p.strike[space] {
				p.strike[space], p.strikeAt[space] = added, int8(i)
			}
		}
	}
	return fighting
}

// greater is max without its care for NaN and signed zeros, which is slow.
func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// post returns the worth of a stack holding a space, less what the enemy's next attack is expected to cost.
func (p *planner) post(space hex.Space, f *force) float32 {
	hold := p.hold[space]
	if p.threat[space] == 0 {
		return hold
	}
	shell := p.shells && f.units&p.guns != 0 || p.shelled.Holds(space)
	o := p.table.at(enemyOf(p.side), int(p.threat[space])-f.strength-p.defence[space], shell)
	dislodged := o.kill + o.push
	if p.fallsToAHit(f.units) {
		dislodged += o.hit
	}
	loss := o.kill*f.life + o.hit*f.hurt + o.push*p.w[trapRisk]*f.trapped + dislodged*hold - (o.wound+2*o.death)*p.w[sting]
	if !space.OnGrid() {
		hold -= dislodged * p.w[breach]
	}
	return hold - p.w[caution]*greater(loss, 0)
}

package planner

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// minMoveGain is what a move must gain to be worth making.
const minMoveGain = 0.05

func (p *Planner) lift(u ct.Unit) {
	at := p.s.At(u)
	p.s.Relocate(u, hex.Nowhere)
	p.stack[at] = p.forceOf(p.stack[at].units.Without(u))
	for _, space := range &p.Controlled[at] {
		if p.controllers[space]--; p.controllers[space] == 0 && space != hex.Nowhere {
			p.zone.Remove(space)
			p.uncovered[space] = p.cover[space]
		}
	}
	if p.targetOf[u] != noTarget {
		t := &p.targets[p.targetOf[u]]
		p.assign(t, p.forceOf(t.attackers.units.Without(u)))
	}
}

func (p *Planner) put(u ct.Unit, at hex.Space, targetIndex int8) {
	p.s.Relocate(u, at)
	p.stack[at] = p.joined(p.stack[at], u)
	p.zone = p.zone.Or(p.Control[at])
	for _, space := range &p.Controlled[at] {
		p.controllers[space]++
		p.uncovered[space] = 0
	}
	if p.targetOf[u] = targetIndex; targetIndex != noTarget {
		t := &p.targets[targetIndex]
		p.assign(t, p.joined(t.attackers, u))
	}
}

func (p *Planner) assign(t *target, attackers force) {
	t.attackers = attackers
	t.base, t.swing = p.likelyGain(t, &t.attackers)
}

// placeBest puts a lifted unit in the best space that is open to it. While optimistic, it expects others to join its attack.
func (p *Planner) placeBest(u ct.Unit, origin hex.Space, optimistic bool) bool {
	options := p.options[u].And(p.s.Room(u))
	if options.Empty() {
		return false
	}
	fighting := p.weighFights(u, options, optimistic)
	alone, goalCost, goalWeight := p.joined(force{}, u), p.goalCost[u], p.goalWeight[u]
	raider, town := p.Raiders.Has(u), p.w[standInTown]*(1+p.w[lateHold]*p.late)
	var recovery float32
	if p.s.Disrupted().Has(u) && lookup.TurnsLeft(&p.s) > 0 {
		recovery = p.w[recoverUnit] * p.lossCost[u] / 2
	}
	noiseScale, noise := p.noise*p.noise*0.3, p.RNG.Uint64()|1
	if p.s.Step() == ct.Placing {
		noiseScale += 0.3
	}
	noiseScale /= 1 << 16
	best, top := hex.Nowhere, float32(math.Inf(-1))
	for space := range options.All() {
		c := &p.Controlled[space]
		noise *= 0xd1342543de82ef95
		score := noiseScale*float32(noise>>48) - goalWeight*float32(goalCost[space]) +
			(p.uncovered[c[0]] + p.uncovered[c[1]]) + (p.uncovered[c[2]] + p.uncovered[c[3]]) +
			(p.uncovered[c[4]] + p.uncovered[c[5]]) + p.uncovered[c[6]]
		if fighting.Holds(space) {
			score += p.cutGain[space] + p.attackGain[space]
		}
		if raider {
			score += p.raidersValue[space]
		}
		if !space.OnGrid() {
			score += town
		}
		if recovery > 0 && !p.unsettled.Holds(space) && (p.side == ct.Japan || p.threat[space] == 0) {
			score += recovery
		}
		if space == origin {
			score += minMoveGain
		}
		if others := &p.stack[space]; others.units != 0 {
			both := p.joined(*others, u)
			score += p.stackValue(space, &both) - p.stackValue(space, others)
		} else if score+p.hold[space] > top {
			score += p.stackValue(space, &alone)
		} else {
			continue
		}
		if score > top {
			best, top = space, score
		}
	}
	targetIndex := int8(noTarget)
	if fighting.Holds(best) {
		targetIndex = p.attackTarget[best]
	}
	p.put(u, best, targetIndex)
	return true
}

// weighFights fills in cutGain, attackGain and attackTarget for those of a unit's options that bear on a fight, and returns them.
func (p *Planner) weighFights(u ct.Unit, options hex.Set, optimistic bool) (fighting hex.Set) {
	note := func(spaces hex.Set) {
		for space := range spaces.Minus(fighting).All() {
			p.cutGain[space], p.attackGain[space], p.attackTarget[space] = 0, 0, noTarget
		}
		fighting = fighting.Or(spaces)
	}
	for i := range p.targets {
		t := &p.targets[i]
		exits := t.exits.Minus(p.zone)
		if open := exits.Count(); t.swing > 0 && open > 0 {
			cutters, before := p.Board.Around(exits).And(options), p.worth(t.base, t.swing, open)
			note(cutters)
			for space := range cutters.All() {
				p.cutGain[space] += p.worth(t.base, t.swing, exits.Minus(p.Control[space]).Count()) - before
			}
		}
		beside := p.Board.Neighbours(t.space).And(options)
		if beside.Empty() || p.DefenceOnly.Has(u) || t.attackers.units&^p.Rules.Allies(u) != 0 {
			continue
		}
		note(beside)
		with := p.joined(t.attackers, u)
		base, swing := p.likelyGain(t, &with)
		var partialWith, partialWithout float32
		if optimistic {
			partialWith, partialWithout = t.partialValue(with.strength), t.partialValue(t.attackers.strength)
		}
		for space := range beside.All() {
			open := exits.Minus(p.Control[space]).Count()
			added := lookup.Greater(p.worth(base, swing, open), partialWith) - lookup.Greater(p.worth(t.base, t.swing, open), partialWithout)
			if added > p.attackGain[space] {
				p.attackGain[space], p.attackTarget[space] = added, int8(i)
			}
		}
	}
	return fighting
}

// stackValue returns the worth of a stack holding a space, less what the enemy's next attack is expected to cost.
func (p *Planner) stackValue(space hex.Space, f *force) float32 {
	hold := p.hold[space]
	if p.threat[space] == 0 {
		return hold
	}
	shell := p.shells && f.units&p.Guns != 0 || p.shelled.Holds(space)
	o := p.Odds.At(lookup.EnemyOf(p.side), int(p.threat[space])-f.strength-p.Defence[space], shell)
	dislodged := o.Kill + o.Retreat
	if p.fallsToAHit(f.units) {
		dislodged += o.Hit
	}
	loss := o.Kill*f.lossCost + o.Hit*f.hitCost + o.Retreat*p.w[blockedRetreatRisk]*f.hitAllCost + dislodged*hold - (o.AttackerHit+2*o.AttackerKill)*p.w[attackerLoss]
	if !space.OnGrid() {
		hold -= dislodged * p.w[reliefEntryCost]
	}
	return hold - p.w[expectedLoss]*lookup.Greater(loss, 0)
}

package planner

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// target is an enemy stack, and the attack that is planned on it.
type target struct {
	space                hex.Space
	defenders, attackers force
	// clearValue is what emptying the space is worth, and exits where the defenders could retreat to if nobody controlled it.
	clearValue float32
	exits      hex.Set
	// The attack gains base, and swing more if no retreat is open.
	base, swing float32
	// While a plan is first laid out, each point of strength up to goal is expected to gain rate.
	goal int
	rate float32
}

// findTargets lists the enemy stacks in some spaces, with no attack planned.
func (p *Planner) findTargets(spaces hex.Set) {
	s := &p.s
	p.targets = p.targets[:0]
	besieged := p.Board.Zone(p.side, s.Occupied(p.side).And(p.Town)).Minus(p.Town)
	var index [256]uint8
	for u := range lookup.Within(s, s.OnMap(lookup.EnemyOf(p.side)), spaces).All() {
		at := s.At(u)
		if index[at] == 0 {
			exits := p.Rules.RetreatRange(at, besieged).And(s.Room(u).Or(s.Occupied(p.side)))
			p.targets = append(p.targets, target{space: at, clearValue: p.clearValueAt(at), exits: exits})
			index[at] = uint8(len(p.targets))
		}
		t := &p.targets[index[at]-1]
		t.defenders = p.joined(t.defenders, u)
	}
}

func (p *Planner) clearValueAt(space hex.Space) float32 {
	switch {
	case !p.Rules.Advances() && lookup.TurnsLeft(&p.s) == 0:
		return 0
	case p.OwnGoal && p.Goal.Take.Holds(space):
		return takeWorth * p.late
	case p.OwnGoal && p.Goal.Clear.Holds(space):
		return clearWorth * p.late
	case p.Town.Holds(space):
		return p.w[clearTown] + p.w[lateClearTown]*p.late
	case p.Ring.Holds(space):
		return p.w[clearRing]
	}
	return p.w[clearOpen]
}

// gain returns what an attack is expected to gain, and how much more if the defenders cannot retreat.
func (p *Planner) gain(t *target, a *force, shell bool) (base, swing float32) {
	if a.units == 0 {
		return 0, 0
	}
	d := &t.defenders
	o := p.Odds.At(p.side, a.strength-d.strength-p.Defence[t.space], shell)
	hit, trapped := d.hitCost, d.hitAllCost-t.clearValue
	if p.fallsToAHit(d.units) {
		hit += t.clearValue
	}
	if d.units&^p.oneStep == 0 {
		trapped += t.clearValue
	}
	return o.Kill*(d.lossCost+t.clearValue) + o.Hit*hit + o.Retreat*t.clearValue -
		o.AttackerKill*a.lossCost - o.AttackerHit*a.hitCost - o.AttackerRetreat*p.w[repulseCost], o.Retreat * trapped
}

// likelyGain is gain when China fires whenever it can.
func (p *Planner) likelyGain(t *target, a *force) (base, swing float32) {
	return p.gain(t, a, p.shells && (a.units|t.defenders.units)&p.Guns != 0)
}

// worth returns the value of an attack that need not be made, with some exits open.
func (p *Planner) worth(base, swing float32, exits int) float32 {
	if value := base + swing*p.cutShare[exits&31]; value > 0 {
		return value
	}
	return 0
}

// setGoal sets each target's goal: the strength, within what could be brought, that gains most for each point.
func (p *Planner) setGoal(t *target, helpers ct.Units, slots int) {
	t.goal, t.rate = 0, 0
	var best ct.Units
	most := 0
	for rest := helpers; rest != 0; {
		allies := helpers & p.Rules.Allies(lookup.First(rest))
		if strength := lookup.StrengthOf(&p.s, allies); strength >= most {
			best, most = allies, strength
		}
		rest &^= allies
	}
	if best == 0 {
		return
	}
	typical := p.forceOf(best)
	typical.lossCost /= float32(best.Count())
	typical.units &^= p.Guns
	most = min(most, slots*p.StrongestStack(&p.s, best))
	defence := t.defenders.strength + p.Defence[t.space]
	highest := min(most, max(defence+p.Odds.Highest, 1))
	for strength := highest; strength > 0 && strength > highest-6; strength-- {
		typical.strength = strength
		base, swing := p.likelyGain(t, &typical)
		if rate := (base + swing/3) / float32(strength); rate > t.rate {
			t.goal, t.rate = strength, rate
		}
	}
	t.rate *= p.w[partialAttack] * (1 + p.noise*(2*p.RNG.Float32()-1))
}

// partialValue is what part of an attack is worth while the rest may yet come. It grows ever faster, so that attacks are finished.
func (t *target) partialValue(strength int) float32 {
	if t.goal == 0 {
		return 0
	}
	part := float32(min(strength, t.goal))
	return t.rate * part * (0.7 + 0.3*part/float32(t.goal))
}

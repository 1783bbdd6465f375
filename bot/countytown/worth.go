package countytown

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// appraise works out what each unit's loss, and a hit on it, would cost its side.
func (p *planner) appraise(s *ct.State) {
	left := turnsLeft(s)
	p.late = 1 / float32(1+left)
	p.shells = s.Shells() > 0
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan) | s.Ready()).All() {
		counter, at := p.rules.Counter(u), s.At(u)
		inTown := at == hex.Nowhere && counter.Group == ct.Garrison || at != hex.Nowhere && p.town.Holds(at)
		var step, power, prize float32
		switch {
		case counter.Side == ct.China:
			thrift := max(1-p.w[lateThrift]*p.late, 0.1)
			step, power = thrift*p.w[chineseStep], thrift*p.w[chinesePower]
			if counter.Artillery {
				prize = p.w[shellWorth] * float32(min(s.Shells(), left))
			}
		case inTown:
			step, power = p.w[garrisonStep], p.w[garrisonPower]
		case at == hex.Nowhere || p.canArrive(s, u):
			step, power = p.w[reliefStep], p.w[reliefPower]
		default:
			step, power = p.w[reliefStep]/4, p.w[reliefPower]/4
		}
		if counter.Raiders {
			if prize = p.w[raidersOutside]; inTown {
				prize = p.w[raidersInside]
			}
		}
		p.life[u] = step + power*p.power(s, u) + prize
		p.hurt[u] = p.life[u]
		if (p.backed &^ s.Disrupted()).Has(u) {
			p.life[u] += step
			p.hurt[u] = step + power*p.perStrength*float32(counter.Front.Strength-counter.Back.Strength) + prize*p.w[raidersHit]
			if left == 0 && p.side == ct.China && (inTown || counter.Raiders) && counter.Side == ct.Japan {
				p.hurt[u] /= 8 // there is no time for the second hit
			}
		}
	}
	p.brittle = ^p.backed | s.Disrupted()
}

// canArrive reports whether a Japanese unit has time to reach the town, with an advance after combat at the end.
func (t *terrain) canArrive(s *ct.State, u ct.Unit) bool {
	return int(t.toTown[s.At(u)]) <= t.rules.Counter(u).Front.Movement*(turnsLeft(s)+1)+1
}

// force is some units that fight together.
type force struct {
	units    ct.Units
	strength int
	// life is what losing them all costs, hurt what a hit costs, and trapped what a hit on each does.
	life, hurt, trapped float32
}

func (p *planner) joined(f force, u ct.Unit) force {
	hurt := p.hurt[u]
	if p.hitsAll {
		hurt += f.hurt
	} else if f.units != 0 && f.hurt < hurt {
		hurt = f.hurt
	}
	return force{f.units.With(u), f.strength + p.s.Strength(u), f.life + p.life[u], hurt, f.trapped + p.hurt[u]}
}

func (p *planner) forceOf(units ct.Units) (f force) {
	for u := range units.All() {
		f = p.joined(f, u)
	}
	return f
}

// fallsToAHit reports whether one hit would leave nothing of some units.
func (p *planner) fallsToAHit(units ct.Units) bool {
	return units&^p.brittle == 0 && (p.hitsAll || units&(units-1) == 0)
}

// target is an enemy stack, and the attack that is planned on it.
type target struct {
	space                hex.Space
	defenders, attackers force
	// ground is what emptying the space is worth, and exits where the defenders could retreat to if nobody controlled it.
	ground float32
	exits  hex.Set
	// The attack gains base, and swing more if no retreat is open.
	base, swing float32
	// While a plan is first laid out, each point of strength up to goal is hoped to gain rate.
	goal int
	rate float32
}

// findTargets lists the enemy stacks in some spaces, with no attack planned.
func (p *planner) findTargets(spaces hex.Set) {
	s := &p.s
	p.targets = p.targets[:0]
	besieged := p.board.Zone(p.side, s.Occupied(p.side).And(p.town)).Minus(p.town)
	var index [256]uint8
	for u := range within(s, s.OnMap(enemyOf(p.side)), spaces).All() {
		at := s.At(u)
		if index[at] == 0 {
			exits := p.rules.RetreatRange(at, besieged).And(s.Room(u).Or(s.Occupied(p.side)))
			p.targets = append(p.targets, target{space: at, ground: p.groundAt(at), exits: exits})
			index[at] = uint8(len(p.targets))
		}
		t := &p.targets[index[at]-1]
		t.defenders = p.joined(t.defenders, u)
	}
}

func (p *planner) groundAt(space hex.Space) float32 {
	switch {
	case !p.rules.Advances() && turnsLeft(&p.s) == 0:
		return 0
	case p.town.Holds(space):
		return p.w[townGround] + p.w[lateTownGround]*p.late
	case p.ring.Holds(space):
		return p.w[ringGround]
	}
	return p.w[openGround]
}

// gain returns what an attack is expected to gain, and how much more if the defenders cannot retreat.
func (p *planner) gain(t *target, a *force, shell bool) (base, swing float32) {
	if a.units == 0 {
		return 0, 0
	}
	d := &t.defenders
	o := p.table.at(p.side, a.strength-d.strength-p.defence[t.space], shell)
	hit, trapped := d.hurt, d.trapped-t.ground
	if p.fallsToAHit(d.units) {
		hit += t.ground
	}
	if d.units&^p.brittle == 0 {
		trapped += t.ground
	}
	return o.kill*(d.life+t.ground) + o.hit*hit + o.push*t.ground -
		o.death*a.life - o.wound*a.hurt - o.repulse*p.w[repulseCost], o.push * trapped
}

// likelyGain is gain when China fires whenever it can.
func (p *planner) likelyGain(t *target, a *force) (base, swing float32) {
	return p.gain(t, a, p.shells && (a.units|t.defenders.units)&p.guns != 0)
}

// worth returns the value of an attack that need not be made, with some exits open.
func (p *planner) worth(base, swing float32, exits int) float32 {
	if value := base + swing*p.cutShare[exits&31]; value > 0 {
		return value
	}
	return 0
}

// hopeFor sets each target's goal: the strength, within what could be brought, that gains most for each point.
func (p *planner) hopeFor(t *target, helpers ct.Units, slots int) {
	t.goal, t.rate = 0, 0
	var best ct.Units
	most := 0
	for rest := helpers; rest != 0; {
		camp := helpers & p.rules.Allies(first(rest))
		if strength := strengthOf(&p.s, camp); strength >= most {
			best, most = camp, strength
		}
		rest &^= camp
	}
	if best == 0 {
		return
	}
	typical := p.forceOf(best)
	typical.life /= float32(best.Count())
	typical.units &^= p.guns
	most = min(most, slots*p.strongestStack(&p.s, best))
	defence := t.defenders.strength + p.defence[t.space]
	highest := min(most, max(defence+p.table.highest, 1))
	for strength := highest; strength > 0 && strength > highest-6; strength-- {
		typical.strength = strength
		base, swing := p.likelyGain(t, &typical)
		if rate := (base + swing/3) / float32(strength); rate > t.rate {
			t.goal, t.rate = strength, rate
		}
	}
	t.rate *= p.w[optimism] * (1 + p.whim*(2*p.rng.unit()-1))
}

// hope is what part of an attack is worth while the rest may yet come. It grows ever faster, so that attacks are finished.
func (t *target) hope(strength int) float32 {
	if t.goal == 0 {
		return 0
	}
	part := float32(min(strength, t.goal))
	return t.rate * part * (0.7 + 0.3*part/float32(t.goal))
}

// strongestStack returns the most strength that some units could bring to one space.
func (t *terrain) strongestStack(s *ct.State, units ct.Units) int {
	var alone, best, second int
	for u := range units.All() {
		if strength := s.Strength(u); t.rules.Counter(u).Group == ct.Regular {
			alone = max(alone, strength)
		} else {
			best, second = max(best, strength), max(second, min(best, strength))
		}
	}
	return max(alone, best+second)
}

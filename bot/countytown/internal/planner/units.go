package planner

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// valueUnits works out what each unit's loss, and a hit on it, would cost its side.
func (p *Planner) valueUnits(s *ct.State) {
	left := lookup.TurnsLeft(s)
	p.late = 1 / float32(1+left)
	p.shells = s.Shells() > 0
	for u := range (s.OnMap(ct.China) | s.OnMap(ct.Japan) | s.Ready()).All() {
		counter, at := p.Rules.Counter(u), s.At(u)
		inTown := at == hex.Nowhere && counter.Group == ct.Garrison || at != hex.Nowhere && p.Objectives.Holds(at)
		var step, power, bonus float32
		switch {
		case counter.Side == ct.China:
			discount := max(1-p.w[lateChineseDiscount]*p.late, 0.1)
			step, power = discount*p.w[chineseStep], discount*p.w[chinesePower]
			if counter.Artillery {
				bonus = p.w[shellWorth] * float32(min(s.Shells(), left))
			}
		case inTown:
			step, power = p.w[garrisonStep], p.w[garrisonPower]
		case at == hex.Nowhere || p.CanArrive(s, u):
			step, power = p.w[reliefStep], p.w[reliefPower]
		default:
			step, power = p.w[reliefStep]/4, p.w[reliefPower]/4
		}
		if counter.Raiders {
			if bonus = p.w[raidersOutside]; inTown {
				bonus = p.w[raidersInside]
			}
		}
		p.lossCost[u] = step + power*p.Power(s, u) + bonus
		p.hitCost[u] = p.lossCost[u]
		if (p.HasBack &^ s.Disrupted()).Has(u) {
			p.lossCost[u] += step
			p.hitCost[u] = step + power*p.PerStrength*float32(counter.Front.Strength-counter.Back.Strength) + bonus*p.w[raidersHitShare]
			if left == 0 && p.side == ct.China && (inTown || counter.Raiders) && counter.Side == ct.Japan {
				p.hitCost[u] /= 8 // there is no time for the second hit
			}
		}
	}
	p.oneStep = ^p.HasBack | s.Disrupted()
}

// force is some units that fight together.
type force struct {
	units    ct.Units
	strength int
	// lossCost is what losing them all costs, hitCost what a hit costs, and hitAllCost what a hit on each does.
	lossCost, hitCost, hitAllCost float32
}

func (p *Planner) joined(f force, u ct.Unit) force {
	hitCost := p.hitCost[u]
	if p.hitsAll {
		hitCost += f.hitCost
	} else if f.units != 0 && f.hitCost < hitCost {
		hitCost = f.hitCost
	}
	return force{f.units.With(u), f.strength + p.s.Strength(u), f.lossCost + p.lossCost[u], hitCost, f.hitAllCost + p.hitCost[u]}
}

func (p *Planner) forceOf(units ct.Units) (f force) {
	for u := range units.All() {
		f = p.joined(f, u)
	}
	return f
}

// fallsToAHit reports whether one hit would leave nothing of some units.
func (p *Planner) fallsToAHit(units ct.Units) bool {
	return units&^p.oneStep == 0 && (p.hitsAll || units&(units-1) == 0)
}

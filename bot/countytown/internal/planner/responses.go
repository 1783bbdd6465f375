package planner

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Respond decides a shell, a hit, a retreat or an advance by rule of thumb.
func (p *Planner) Respond(s *ct.State, legal []game.Move) game.Move {
	if s.Step() == ct.Retreating {
		p.attacksPlanned = false
	}
	if len(legal) == 1 {
		return legal[0]
	}
	p.begin(s, s.ToMove(), NoSpread)
	best, top := legal[0], float32(math.Inf(-1))
	for _, m := range legal {
		if score := p.responseScore(s, m); score > top {
			best, top = m, score
		}
	}
	return best
}

func (p *Planner) responseScore(s *ct.State, m game.Move) float32 {
	verb, u, space := ct.SplitMove(m)
	switch verb {
	case ct.Shell:
		return p.shellGain(s) - 0.01
	case ct.Disrupt:
		if s.Step() == ct.Retreating {
			return -1000 // let those who can retreat go first
		}
		return -p.hitCost[u]
	case ct.Retreat:
		return p.lossCost[u] + p.spaceScore(s, u, space)
	case ct.Advance:
		target, _, _ := s.Fight()
		return p.spaceScore(s, u, target) - p.spaceScore(s, u, s.At(u)) + p.Power(s, u)/100 - p.w[advanceCost]
	default:
		return 0
	}
}

// shellGain returns what a shell would add to the fight, less what keeping it is worth.
func (p *Planner) shellGain(s *ct.State) float32 {
	space, attackers, defenders := s.Fight()
	if s.Phase() == ct.JapanCombat {
		p.side = ct.Japan
	}
	t, a := target{space: space, defenders: p.forceOf(defenders), clearValue: p.clearValueAt(space)}, p.forceOf(attackers)
	with, swingWith := p.gain(&t, &a, true)
	without, swingWithout := p.gain(&t, &a, false)
	gain := with - without
	if s.Retreats(lookup.First(defenders)).Empty() {
		gain += swingWith - swingWithout
	}
	if p.side == ct.Japan {
		p.side, gain = ct.China, -gain
	}
	if s.Shells() <= lookup.TurnsLeft(s) {
		gain -= p.w[shellWorth]
	}
	return gain
}

// spaceScore values a space for a unit that retreats or advances.
func (p *Planner) spaceScore(s *ct.State, u ct.Unit, space hex.Space) float32 {
	enemy := s.Occupied(lookup.EnemyOf(p.side))
	contacts := float32(p.Board.Neighbours(space).And(enemy).Count())
	alone := s.UnitsAt(space).Without(u) == 0
	value := 0.1*float32(p.Defence[space]) - p.w[townDistance]*float32(p.ToTown[space]) - p.w[adjacentEnemy]*contacts
	if !alone {
		value += p.w[joinStack]
	} else if p.OwnGoal {
		value += p.goalWorth(space)
	}
	if p.side == ct.Japan {
		switch {
		case p.Raiders.Has(u) && !p.Town.Holds(space):
			return p.raidersValueAt(s, space) - contacts
		case p.Town.Holds(space):
			value += p.w[standInTown] * (1 + p.late)
			if alone && !p.Raiders.Has(u) {
				value += 0.2
			}
			value -= 0.2 * contacts
		}
		return value
	}
	for raider := range (s.OnMap(ct.Japan) & p.Raiders).All() {
		if at := s.At(raider); !p.Town.Holds(at) {
			value -= 0.5 * float32(min(p.CostTo[at][space], 4))
		} else if alone {
			others := s.Occupied(ct.China)
			if s.UnitsAt(s.At(u)).Without(u) == 0 {
				others.Remove(s.At(u))
			}
			value += 0.5 * float32(p.Control[space].And(p.Ring).Minus(p.Board.Zone(ct.China, others)).Count())
		}
	}
	for _, g := range p.Gates {
		if alone && (space == g.Ring || space == g.Wall) {
			value += 0.3
			if space == g.Wall && enemy.Holds(g.Ring) {
				value += 2
			}
		}
	}
	if p.Guns.Has(u) {
		value -= 0.2 * contacts
	}
	return value
}

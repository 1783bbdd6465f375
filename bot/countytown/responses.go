package countytown

import (
	"math"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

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
		return p.standing(s, u, target) - p.standing(s, u, s.At(u)) + p.power(s, u)/100 - p.w[reluctance]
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
	value := 0.1*float32(p.defence[space]) - p.w[progress]*float32(p.toTown[space]) - p.w[exposure]*contacts
	if !alone {
		value += p.w[company]
	}
	if p.side == ct.Japan {
		switch {
		case p.raiders.Has(u) && !p.town.Holds(space):
			return p.refugeAt(s, space) - contacts
		case p.town.Holds(space):
			value += p.w[inside] * (1 + p.late)
			if alone && !p.raiders.Has(u) {
				value += 0.2
			}
			value -= 0.2 * contacts
		}
		return value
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

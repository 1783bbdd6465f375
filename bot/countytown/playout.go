package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// player plays both sides quickly, by the planner's first thoughts. One serves one thread.
type player struct {
	planner
	legal []game.Move
	// Scratch for describe.
	menaces [2]menace
	unitsAt [256]ct.Units
}

func newPlayer(t *terrain, styles *repertoire) *player {
	return &player{planner: planner{terrain: t, styles: styles}}
}

// act makes the mover's next decision: a whole group or movement phase, an attack, or a response.
// It passes each move to made unless that is nil.
func (p *player) act(s *ct.State, spread float32, made func(game.Move)) {
	var last game.Move
	switch s.Step() {
	case ct.Placing:
		plan := p.plan(s, spread)
		carryOut(s, &plan, made)
		return
	case ct.Moving:
		if !p.outOfDanger(s) {
			plan := p.plan(s, spread)
			carryOut(s, &plan, made)
		}
		last = bare(ct.End)
	case ct.Attacking:
		p.nextAttack(s).declare(s, made)
		return
	case ct.Joining:
		target, attackers, _ := s.Fight()
		attack{target, attackers | p.joiners(s)}.declare(s, made)
		return
	default:
		p.legal = s.Legal(p.legal[:0])
		last = p.respond(s, p.legal)
	}
	s.Apply(last)
	if made != nil {
		made(last)
	}
}

// joiners returns the units that may still join the attack being declared.
func (p *player) joiners(s *ct.State) (units ct.Units) {
	p.legal = s.Legal(p.legal[:0])
	for _, m := range p.legal {
		if verb, u, _ := ct.SplitMove(m); verb == ct.Join {
			units = units.With(u)
		}
	}
	return units
}

// luck is one of a series of possible futures. In the same future, a fight for the same space gets
// the same die whatever was planned, and six futures in a row give it each face once. So few
// playouts are enough to tell two plans apart.
type luck struct {
	series stream
	number int
}

const faces = 6

func (l luck) die(s *ct.State) game.Move {
	target, _, _ := s.Fight()
	rng := l.series.branch(l.number/faces<<24 | s.Turn()<<16 | int(s.Phase())<<8 | int(target))
	dice := [faces]ct.Unit{1, 2, 3, 4, 5, 6}
	for i := 0; ; i++ {
		j := i + rng.below(faces-i)
		if i == l.number%faces {
			return ct.NewMove(ct.Roll, dice[j], 0)
		}
		dice[j] = dice[i]
	}
}

// playOut plays on through a number of further movement phases, each with its combat.
// It stops at the start of the next, or when the game is decided.
func (p *player) playOut(s *ct.State, phases int, l luck) {
	p.rng, p.shared = l.series.branch(-2-l.number), false
	for {
		switch s.Step() {
		case ct.Finished:
			return
		case ct.Rolling:
			s.Apply(l.die(s))
			continue
		case ct.Moving:
			if phases == 0 || p.outOfDanger(s) {
				return
			}
			phases--
		default:
		}
		p.act(s, usual, nil)
	}
}

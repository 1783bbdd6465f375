// Package playout plays a game on quickly, with the planner on both sides.
package playout

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Player plays both sides quickly, by the planner alone. One serves one thread.
type Player struct {
	planner.Planner
	legal     []game.Move
	Evaluator evaluator.Evaluator
}

// NewPlayer returns a player for an edition.
func NewPlayer(t *lookup.Tables, set *weights.Set) *Player {
	return &Player{Planner: planner.New(t, &set.Planner), Evaluator: evaluator.New(t, &set.Networks)}
}

// Act makes the mover's next decision: a whole group or movement phase, an attack, or a response.
// It passes each move to made unless that is nil.
func (p *Player) Act(s *ct.State, spread float32, made func(game.Move)) {
	var last game.Move
	switch s.Step() {
	case ct.Placing:
		plan := p.Plan(s, spread)
		planner.CarryOut(s, &plan, made)
		return
	case ct.Moving:
		if !p.JapanHasWon(s) {
			plan := p.Plan(s, spread)
			planner.CarryOut(s, &plan, made)
		}
		last = lookup.BareMove(ct.End)
	case ct.Attacking:
		p.NextAttack(s).Declare(s, made)
		return
	case ct.Joining:
		target, attackers, _ := s.Fight()
		planner.Attack{Target: target, Attackers: attackers | p.Joiners(s)}.Declare(s, made)
		return
	default:
		p.legal = s.Legal(p.legal[:0])
		last = p.Respond(s, p.legal)
	}
	s.Apply(last)
	if made != nil {
		made(last)
	}
}

// Joiners returns the units that may still join the attack being declared.
func (p *Player) Joiners(s *ct.State) (units ct.Units) {
	p.legal = s.Legal(p.legal[:0])
	for _, m := range p.legal {
		if verb, u, _ := ct.SplitMove(m); verb == ct.Join {
			units = units.With(u)
		}
	}
	return units
}

// Run plays on through a number of further movement phases, each with its combat.
// It stops at the start of the next, or when the game is decided.
func (p *Player) Run(s *ct.State, phases int, dice Dice) {
	p.Restart(dice.Seed.Branch(-2 - dice.Sample))
	for {
		switch s.Step() {
		case ct.Finished:
			return
		case ct.Rolling:
			s.Apply(dice.Roll(s))
			continue
		case ct.Moving:
			if phases == 0 || p.JapanHasWon(s) {
				return
			}
			phases--
		default:
		}
		p.Act(s, planner.NoSpread, nil)
	}
}

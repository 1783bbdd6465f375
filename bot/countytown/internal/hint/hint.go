// Package hint makes a plan of the hard bot's decisions, with the reason for each step.
package hint

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Explainer finds the reasons for decisions.
type Explainer struct {
	*lookup.Tables
	// Decide returns the mover's next decision. The same position must give the same one.
	Decide func(s *ct.State) []game.Move
}

// Advise searches as hard does. It gives a whole set-up group or attack, but of a movement phase only
// the step that matters most.
func Advise(ctx context.Context, set *weights.Set, sight game.Sight, options bot.Options) bot.Advice {
	s, moves := search.Hint(ctx, set, sight, options)
	options.Timed = false
	e := Explainer{lookup.For(s.Rules(), nil), func(s *ct.State) []game.Move {
		_, moves := search.Hint(ctx, set, game.SightOf(s, s.ToMove()), options)
		return moves
	}}
	if s.Step() != ct.Moving {
		return bot.Advice{Moves: moves, Reason: e.reason(s, moves)}
	}
	lead := e.Groups(s, moves, e.Attacks(After(s, moves)))[0]
	return bot.Advice{Moves: lead.Moves, Reason: lead.say(purposes[lead.Purpose].reason)}
}

// Plan explains a decision. In combat it goes on with the mover's next ones, up to a die.
func (e Explainer) Plan(s *ct.State, moves []game.Move) coach.Plan {
	switch s.Step() {
	case ct.Placing:
		return coach.Plan{Aim: aimSetUp(), Steps: []coach.PlanStep{{Moves: coach.Texts(s, moves), Reason: e.reason(s, moves), Marks: e.Marks(s, moves)}}}
	case ct.Moving:
		return e.movementPlan(s, moves)
	default:
		return e.combatPlan(s, moves)
	}
}

// After returns the position after some moves.
func After(s *ct.State, moves []game.Move) *ct.State {
	after := *s
	for _, m := range moves {
		after.Apply(m)
	}
	return &after
}

// ID returns a unit's id.
func (e Explainer) ID(u ct.Unit) string { return e.Rules.Counter(u).ID }

// Marks returns the units and spaces that some moves name, and the space of the fight that they belong to.
func (e Explainer) Marks(s *ct.State, moves []game.Move) (marks coach.Marks) {
	target, attackers, _ := s.Fight()
	if attackers != 0 {
		marks.Spaces = []string{e.Board.Name(target)}
	}
	for _, m := range moves {
		verb, u, space := ct.SplitMove(m)
		if verb < ct.Roll {
			marks.Units = with(marks.Units, e.ID(u))
		}
		if verb <= ct.Retreat {
			marks.Spaces = with(marks.Spaces, e.Board.Name(space))
		}
	}
	return marks
}

func with(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// reason says why a decision other than a movement phase is made.
func (e Explainer) reason(s *ct.State, moves []game.Move) *game.Phrase {
	switch verb, u, space := ct.SplitMove(moves[0]); verb {
	case ct.Place:
		return [...]game.Wording{
			ct.Besieger: hintBesiegers, ct.Garrison: hintGarrison, ct.Guerrilla: hintGuerrillas, ct.Relief: hintRelief,
		}[e.Rules.Counter(u).Group]()
	case ct.Attack, ct.Join:
		f := danger.Declared(e.Tables, After(s, moves))
		return hintAttack("space", e.Board.Name(f.Target), "attack", f.Strength, "defence", f.Defence, "percent", f.Percent())
	case ct.Fight:
		return hintFight()
	case ct.Shell:
		return hintShell()
	case ct.Hold:
		return hintSave()
	case ct.Disrupt:
		return hintHit("unit", e.ID(u))
	case ct.Retreat:
		return hintRetreat("unit", e.ID(u), "space", e.Board.Name(space))
	case ct.Advance:
		target, _, _ := s.Fight()
		return hintAdvance("unit", e.ID(u), "space", e.Board.Name(target))
	case ct.Stay:
		return hintStay()
	default:
		return hintFought()
	}
}

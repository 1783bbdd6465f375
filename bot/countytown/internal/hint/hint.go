// Package hint gives the hard bot's decision with a reason for it.
package hint

import (
	"context"
	"math"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// explainer finds the reason for a decision.
type explainer struct {
	planner.Planner
	// attacks are those that the movement being explained prepares.
	attacks []planner.Attack
}

// Advise searches as hard does. It gives a whole set-up group or attack, but of a movement phase only
// the move that matters most, with those that go with it.
func Advise(ctx context.Context, set *weights.Set, sight game.Sight, options bot.Options) bot.Advice {
	s, moves := search.Hint(ctx, set, sight, options)
	e := &explainer{Planner: planner.New(lookup.For(s.Rules(), nil), &set.Planner)}
	e.RNG = splitmix.Stream(options.Seed)
	verb, u, space := ct.SplitMove(moves[0])
	id := func() string { return e.Rules.Counter(u).ID }
	var reason *game.Phrase
	switch verb {
	case ct.Place:
		reason = [...]game.Wording{
			ct.Besieger: hintBesiegers, ct.Garrison: hintGarrison, ct.Guerrilla: hintGuerrillas, ct.Relief: hintRelief,
		}[e.Rules.Counter(u).Group]()
	case ct.Move:
		return e.explainMovement(s, moves)
	case ct.Attack:
		reason = e.explainAttack(s, moves)
	case ct.Join:
		reason = hintJoin("unit", id())
	case ct.Fight:
		reason = hintFight()
	case ct.Shell:
		reason = hintShell()
	case ct.Hold:
		reason = hintSave()
	case ct.Disrupt:
		reason = hintHit("unit", id())
	case ct.Retreat:
		reason = hintRetreat("unit", id(), "space", e.Board.Name(space))
	case ct.Advance:
		target, _, _ := s.Fight()
		reason = hintAdvance("unit", id(), "space", e.Board.Name(target))
	case ct.Stay:
		reason = hintStay()
	default:
		if reason = hintFought(); s.Step() == ct.Moving {
			reason = hintMoved()
		}
	}
	return bot.Advice{Moves: moves, Reason: reason}
}

func (e *explainer) explainAttack(s *ct.State, moves []game.Move) *game.Phrase {
	declared := *s
	for _, m := range moves {
		declared.Apply(m)
	}
	target, attackers, defenders := declared.Fight()
	strength, defence := lookup.StrengthOf(s, attackers), lookup.StrengthOf(s, defenders)+e.Defence[target]
	percent := int(math.Round(100 * float64(e.Odds.At(s.ToMove(), strength-defence, false).Success())))
	return hintAttack("space", e.Board.Name(target), "attack", strength, "defence", defence, "percent", percent)
}

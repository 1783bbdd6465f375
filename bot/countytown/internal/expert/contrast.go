package expert

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Contrast says why one way to make a decision was better than another.
func (Expert) Contrast(ctx context.Context, sight game.Sight, played, better []game.Move) coach.Remark {
	s, e := explainer(ctx, sight)
	switch s.Step() {
	case ct.Placing:
		return contrastSetUps(e, s, played, better)
	case ct.Moving:
		return contrastMovement(ctx, e, s, played, better)
	case ct.Attacking:
		return contrastAttacks(e, s, played, better)
	default:
		return coach.Remark{Says: contrastResponses(e, s, played[0], better[0]), Marks: e.Marks(s, better)}
	}
}

func contrastSetUps(e hint.Explainer, s *ct.State, played, better []game.Move) coach.Remark {
	_, u, _ := ct.SplitMove(better[0])
	says := [...]game.Wording{ct.Besieger: whyBesiegers, ct.Garrison: whyGarrison, ct.Guerrilla: whyGuerrillas, ct.Relief: whyRelief}[e.Rules.Counter(u).Group]()
	differing := slices.DeleteFunc(slices.Clone(better), func(m game.Move) bool { return slices.Contains(played, m) })
	return coach.Remark{Says: says, Marks: e.Marks(s, differing)}
}

func contrastAttacks(e hint.Explainer, s *ct.State, played, better []game.Move) coach.Remark {
	if better[0] == end {
		was := danger.Declared(e.Tables, hint.After(s, played))
		return coach.Remark{Says: whyRisky(fightArgs(e, was)...), Marks: e.Marks(s, played)}
	}
	best := danger.Declared(e.Tables, hint.After(s, better))
	remark := coach.Remark{Says: whyMissed(fightArgs(e, best)...), Marks: e.Marks(s, better)}
	if played[0] == end {
		return remark
	}
	switch was := danger.Declared(e.Tables, hint.After(s, played)); {
	case was.Target == best.Target && was.Column < best.Column:
		remark.Says = whyTooFew(append(fightArgs(e, best), "before", was.Strength)...)
	case was.Target == best.Target:
		remark.Says = whyOtherUnits(fightArgs(e, best)...)
	case was.Column < min(best.Column, danger.GoodColumn):
		remark.Says = whyPoorTarget(append(fightArgs(e, best), "from", e.Board.Name(was.Target), "before", was.Percent())...)
	default:
		remark.Says = whyOrder(append(fightArgs(e, best), "from", e.Board.Name(was.Target))...)
	}
	return remark
}

func contrastResponses(e hint.Explainer, s *ct.State, played, better game.Move) *game.Phrase {
	target, _, _ := s.Fight()
	was, wasUnit, _ := ct.SplitMove(played)
	switch verb, u, space := ct.SplitMove(better); {
	case verb == ct.Shell:
		return whyShell()
	case verb == ct.Hold:
		return whySave()
	case verb == ct.Disrupt && was == ct.Disrupt:
		return whyHit("unit", e.ID(u), "other", e.ID(wasUnit))
	case verb == ct.Retreat:
		return whyRetreat("unit", e.ID(u), "space", e.Board.Name(space))
	case verb == ct.Advance:
		return whyAdvance("unit", e.ID(u), "space", e.Board.Name(target))
	case verb == ct.Stay:
		return whyStay("unit", e.ID(wasUnit), "space", e.Board.Name(s.At(wasUnit)))
	}
	return whyOther()
}

// avoided returns a danger to China that one position has and a better one has not.
func avoided(t *lookup.Tables, played, better *ct.State) (danger.Danger, bool) {
	for _, d := range danger.Find(t, played, ct.China) {
		if _, too := danger.OfKind(t, better, ct.China, d.Kind); !too {
			return d, true
		}
	}
	return danger.Danger{}, false
}

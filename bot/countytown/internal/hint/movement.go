package hint

import (
	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// explainMovement picks the most important of a plan's moves that can be made at once. If that prepares
// an attack, the other moves for the same attack follow it.
func (e *explainer) explainMovement(s *ct.State, plan []game.Move) bot.Advice {
	after := *s
	for _, m := range plan {
		after.Apply(m)
	}
	e.attacks = e.Attacks(&after, planner.NoSpread)
	var (
		lead   game.Move
		reason *game.Phrase
		top    = -1
	)
	moves := plan[:len(plan)-1] // all but the end
	for _, m := range moves {
		if _, u, space := ct.SplitMove(m); s.Fits(u, space) {
			if why, weight := e.purpose(s, &after, u, space); weight > top {
				lead, reason, top = m, why, weight
			}
		}
	}
	advice, trial := bot.Advice{Moves: []game.Move{lead}, Reason: reason}, *s
	trial.Apply(lead)
	_, leader, _ := ct.SplitMove(lead)
	if a := e.attackBy(leader); a != nil {
		for _, m := range moves {
			if _, u, space := ct.SplitMove(m); u != leader && a.Attackers.Has(u) && trial.Fits(u, space) {
				trial.Apply(m)
				advice.Moves = append(advice.Moves, m)
			}
		}
	}
	return advice
}

// attackBy returns the attack that a unit is to join, or nil.
func (e *explainer) attackBy(u ct.Unit) *planner.Attack {
	for i := range e.attacks {
		if a := &e.attacks[i]; a.Attackers.Has(u) {
			return a
		}
	}
	return nil
}

// purpose says why a unit goes to a space in a plan that leads from s to after, and how much that matters.
func (e *explainer) purpose(s, after *ct.State, u ct.Unit, space hex.Space) (why *game.Phrase, weight int) {
	say := func(wording game.Wording, more ...any) *game.Phrase {
		return wording(append([]any{"unit", e.Rules.Counter(u).ID, "space", e.Board.Name(space)}, more...)...)
	}
	leader := func(a *planner.Attack) string {
		defenders := after.UnitsAt(a.Target)
		if raiders := defenders & e.Raiders; raiders != 0 {
			return e.Rules.Counter(lookup.First(raiders)).ID
		}
		return e.Rules.Counter(lookup.First(defenders)).ID
	}
	side, from, inTown := s.ToMove(), s.At(u), e.Town.Holds(space)
	switch {
	case e.Raiders.Has(u) && !inTown:
		return say(hintFlee), 9
	case side == ct.Japan && inTown && !e.Town.Holds(from):
		return say(hintEnter), 8
	}
	if a := e.attackBy(u); a != nil {
		return say(hintStrike, "other", leader(a)), 7
	}
	for i := range e.attacks {
		a := &e.attacks[i]
		exits := s.Retreats(lookup.First(after.UnitsAt(a.Target)))
		if a.Attackers != 0 && exits.Meets(e.Control[space]) {
			return say(hintCut, "other", leader(a)), 6
		}
	}
	if s.Disrupted().Has(u) && lookup.TurnsLeft(s) > 0 && !after.Unsettled(side).Has(space) && s.Unsettled(side).Has(from) {
		return say(hintRest), 3
	}
	if side == ct.China {
		if wording := e.chinesePurpose(s, from, space); wording != nil {
			return say(wording), 4
		}
	} else if inTown {
		return say(hintHold), 4
	}
	if e.ToTown[space] < e.ToTown[from] {
		return say(hintClose), 2
	}
	return say(hintRegroup), 1
}

func (e *explainer) chinesePurpose(s *ct.State, from, to hex.Space) game.Wording {
	outside := s.OnMap(ct.Japan) &^ lookup.Within(s, s.OnMap(ct.Japan), e.Town)
	for raider := range (outside & e.Raiders).All() {
		if way := &e.CostTo[s.At(raider)]; way[to] < way[from] {
			return hintHunt
		}
	}
	switch {
	case e.Town.Holds(to) && !e.Town.Holds(from):
		return hintEnter
	case e.Ring.Holds(to) || e.Board.Neighbours(to).Meets(e.Ring) && e.Town.Holds(to):
		return hintSeal
	}
	for u := range (outside &^ e.Raiders).All() {
		if at := s.At(u); !e.Town.Holds(to) && int(e.CostTo[to][at])+int(e.ToTown[to]) <= int(e.ToTown[at])+1 {
			return hintScreen
		}
	}
	return nil
}

package countytown

import (
	"context"
	"math"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// hintBudget keeps a timed hint to a fraction of a second.
const hintBudget = 4 * hardBudget

// advise thinks as hard does. It gives a whole set-up group or attack, but of a movement phase only
// the move that matters most, with those that go with it.
func advise(ctx context.Context, sight game.Sight, options bot.Options) bot.Advice {
	t := newThinker(options, hardEffort, hardBudget, hintBudget)
	s := t.look(sight)
	moves, p := t.decide(ctx, s), t.players[0]
	p.rng = stream(options.Seed)
	verb, u, space := ct.SplitMove(moves[0])
	id := func() string { return p.rules.Counter(u).ID }
	var reason *game.Phrase
	switch verb {
	case ct.Place:
		reason = [...]game.Wording{
			ct.Besieger: hintBesiegers, ct.Garrison: hintGarrison, ct.Guerrilla: hintGuerrillas, ct.Relief: hintRelief,
		}[p.rules.Counter(u).Group]()
	case ct.Move:
		return p.explainMovement(s, moves)
	case ct.Attack:
		reason = p.explainAttack(s, moves)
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
		reason = hintRetreat("unit", id(), "space", p.board.Name(space))
	case ct.Advance:
		target, _, _ := s.Fight()
		reason = hintAdvance("unit", id(), "space", p.board.Name(target))
	case ct.Stay:
		reason = hintStay()
	default:
		if reason = hintFought(); s.Step() == ct.Moving {
			reason = hintMoved()
		}
	}
	return bot.Advice{Moves: moves, Reason: reason}
}

func (p *player) explainAttack(s *ct.State, moves []game.Move) *game.Phrase {
	declared := *s
	for _, m := range moves {
		declared.Apply(m)
	}
	target, attackers, defenders := declared.Fight()
	attack, defence := strengthOf(s, attackers), strengthOf(s, defenders)+p.defence[target]
	percent := int(math.Round(100 * float64(p.table.at(s.ToMove(), attack-defence, false).success())))
	return hintAttack("space", p.board.Name(target), "attack", attack, "defence", defence, "percent", percent)
}

// explainMovement picks the weightiest of a plan's moves that can be made at once. If that prepares
// an attack, the other moves for the same attack follow it.
func (p *player) explainMovement(s *ct.State, plan []game.Move) bot.Advice {
	after := *s
	for _, m := range plan {
		after.Apply(m)
	}
	p.shareOut(&after, usual)
	var (
		lead   game.Move
		reason *game.Phrase
		top    = -1
	)
	moves := plan[:len(plan)-1] // all but the end
	for _, m := range moves {
		if _, u, space := ct.SplitMove(m); s.Fits(u, space) {
			if why, weight := p.purpose(s, &after, u, space); weight > top {
				lead, reason, top = m, why, weight
			}
		}
	}
	advice, trial := bot.Advice{Moves: []game.Move{lead}, Reason: reason}, *s
	trial.Apply(lead)
	_, leader, _ := ct.SplitMove(lead)
	if t := p.attackBy(leader); t != nil {
		for _, m := range moves {
			if _, u, space := ct.SplitMove(m); u != leader && t.attackers.units.Has(u) && trial.Fits(u, space) {
				trial.Apply(m)
				advice.Moves = append(advice.Moves, m)
			}
		}
	}
	return advice
}

// attackBy returns the attack that shareOut has given a unit, or nil.
func (p *planner) attackBy(u ct.Unit) *target {
	for i := range p.targets {
		if t := &p.targets[i]; t.attackers.units.Has(u) {
			return t
		}
	}
	return nil
}

// purpose says why a unit goes to a space in a plan that leads from s to after, and how much that matters.
func (p *player) purpose(s, after *ct.State, u ct.Unit, space hex.Space) (why *game.Phrase, weight int) {
	say := func(wording game.Wording, more ...any) *game.Phrase {
		return wording(append([]any{"unit", p.rules.Counter(u).ID, "space", p.board.Name(space)}, more...)...)
	}
	leader := func(t *target) string {
		if raiders := t.defenders.units & p.raiders; raiders != 0 {
			return p.rules.Counter(first(raiders)).ID
		}
		return p.rules.Counter(first(t.defenders.units)).ID
	}
	side, from, inTown := s.ToMove(), s.At(u), p.town.Holds(space)
	switch {
	case p.raiders.Has(u) && !inTown:
		return say(hintFlee), 9
	case side == ct.Japan && inTown && !p.town.Holds(from):
		return say(hintEnter), 8
	}
	if t := p.attackBy(u); t != nil {
		return say(hintStrike, "other", leader(t)), 7
	}
	for i := range p.targets {
		t := &p.targets[i]
		exits := s.Retreats(first(t.defenders.units))
		if t.attackers.units != 0 && exits.Meets(p.control[space]) {
			return say(hintCut, "other", leader(t)), 6
		}
	}
	if s.Disrupted().Has(u) && turnsLeft(s) > 0 && !after.Unsettled(side).Has(space) && s.Unsettled(side).Has(from) {
		return say(hintRest), 3
	}
	if side == ct.China {
		if wording := p.chinesePurpose(s, from, space); wording != nil {
			return say(wording), 4
		}
	} else if inTown {
		return say(hintHold), 4
	}
	if p.toTown[space] < p.toTown[from] {
		return say(hintClose), 2
	}
	return say(hintRegroup), 1
}

func (t *terrain) chinesePurpose(s *ct.State, from, to hex.Space) game.Wording {
	outside := s.OnMap(ct.Japan) &^ within(s, s.OnMap(ct.Japan), t.town)
	for raider := range (outside & t.raiders).All() {
		if way := &t.costTo[s.At(raider)]; way[to] < way[from] {
			return hintHunt
		}
	}
	switch {
	case t.town.Holds(to) && !t.town.Holds(from):
		return hintEnter
	case t.ring.Holds(to) || t.board.Neighbours(to).Meets(t.ring) && t.town.Holds(to):
		return hintSeal
	}
	for u := range (outside &^ t.raiders).All() {
		if at := s.At(u); !t.town.Holds(to) && int(t.costTo[to][at])+int(t.toTown[to]) <= int(t.toTown[at])+1 {
			return hintScreen
		}
	}
	return nil
}

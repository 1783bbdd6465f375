package hint

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Group is some of a movement phase's moves that have one purpose.
type Group struct {
	Purpose Purpose
	// Other is the enemy that it concerns, or "".
	Other string
	Moves []game.Move
	// Args names the first move's unit and space, and Other.
	Args []any
}

func (g Group) say(wording game.Wording) *game.Phrase { return wording(g.Args...) }

func (e Explainer) movementPlan(s *ct.State, moves []game.Move) coach.Plan {
	after := After(s, moves)
	attacks := e.Attacks(after)
	groups := e.Groups(s, moves, attacks)
	lead := slices.MinFunc(groups, func(a, b Group) int { return cmp.Compare(a.Purpose, b.Purpose) })
	plan, side := coach.Plan{Aim: lead.say(purposes[lead.Purpose].aim), Then: stepsOf(attacks)}, s.ToMove()
	if lead.Purpose == Finish && len(attacks) > 0 {
		plan.Aim = aimAttack("space", e.Board.Name(attacks[0].Target), "other", e.ID(attacks[0].Leader(e.Tables)))
	}
	for _, g := range groups {
		step := coach.PlanStep{Moves: coach.Texts(s, g.Moves), Reason: g.say(purposes[g.Purpose].reason), Marks: e.Marks(s, g.Moves)}
		if g.Other != "" {
			step.Units = append(step.Units, g.Other)
		}
		plan.Steps, s = append(plan.Steps, step), After(s, g.Moves)
	}
	// The lessons speak of these to China alone.
	if dangers := danger.Find(e.Tables, after, side); side == ct.China && len(dangers) > 0 {
		d, end := dangers[0], &plan.Steps[len(plan.Steps)-1]
		end.Exception = [...]game.Wording{danger.Gate: exceptGate, danger.Escape: exceptEscape, danger.Gun: exceptGun}[d.Kind](e.DangerArgs(d)...)
		end.Marks = e.DangerMarks(d)
	}
	return plan
}

// DangerArgs names a danger for a phrase.
func (e Explainer) DangerArgs(d danger.Danger) []any {
	return []any{"unit", e.ID(d.Unit), "other", e.ID(d.Enemy), "space", e.Board.Name(d.Space)}
}

// DangerMarks points at a danger.
func (e Explainer) DangerMarks(d danger.Danger) coach.Marks {
	return coach.Marks{Spaces: []string{e.Board.Name(d.Space)}, Units: with([]string{e.ID(d.Unit)}, e.ID(d.Enemy))}
}

// Groups sorts a movement phase's moves by purpose, the most important first as far as stacking allows, and its end last.
func (e Explainer) Groups(s *ct.State, plan []game.Move, attacks []Attack) (ordered []Group) {
	after, rest := After(s, plan), plan[:len(plan)-1]
	var groups []Group
	for _, m := range rest {
		purpose, other := e.purpose(s, after, attacks, m)
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Purpose == purpose && g.Other == other })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Purpose: purpose, Other: other})
		}
		groups[i].Moves = append(groups[i].Moves, m)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(a.Purpose, b.Purpose) })
	for len(rest) > 0 {
		var next Group
		next, rest = nextGroup(s, groups, rest)
		if last := len(ordered) - 1; last >= 0 && ordered[last].Purpose == next.Purpose && ordered[last].Other == next.Other {
			ordered[last].Moves = append(ordered[last].Moves, next.Moves...)
		} else {
			_, u, space := ct.SplitMove(next.Moves[0])
			if next.Args = []any{"unit", e.ID(u), "space", e.Board.Name(space)}; next.Other != "" {
				next.Args = append(next.Args, "other", next.Other)
			}
			ordered = append(ordered, next)
		}
		s = After(s, next.Moves)
	}
	return append(ordered, Group{Purpose: Finish, Moves: []game.Move{lookup.BareMove(ct.End)}})
}

// nextGroup returns the first group whose moves among rest can be made now and block no other, and the others in
// an order that is legal. If there is none it returns rest's first move alone, as rest is in such an order.
func nextGroup(s *ct.State, groups []Group, rest []game.Move) (next Group, others []game.Move) {
	for _, g := range groups {
		inGroup := func(m game.Move) bool { return slices.Contains(g.Moves, m) }
		own, ok := legalOrder(s, slices.DeleteFunc(slices.Clone(rest), func(m game.Move) bool { return !inGroup(m) }))
		if ok && len(own) > 0 {
			if others, ok := legalOrder(After(s, own), slices.DeleteFunc(slices.Clone(rest), inGroup)); ok {
				return Group{Purpose: g.Purpose, Other: g.Other, Moves: own}, others
			}
		}
		if inGroup(rest[0]) {
			next = Group{Purpose: g.Purpose, Other: g.Other, Moves: []game.Move{rest[0]}}
		}
	}
	return next, rest[1:]
}

// LeadWith returns a movement phase's moves with some of them first, and reports whether stacking allows that.
func LeadWith(s *ct.State, plan []game.Move, first ...game.Move) ([]game.Move, bool) {
	lead, ok := legalOrder(s, first)
	if !ok {
		return plan, false
	}
	last := len(plan) - 1
	rest, ok := legalOrder(After(s, lead), slices.DeleteFunc(slices.Clone(plan[:last]), func(m game.Move) bool { return slices.Contains(lead, m) }))
	if !ok {
		return plan, false
	}
	return slices.Concat(lead, rest, plan[last:]), true
}

// legalOrder puts some moves in an order in which each finds room, and reports whether all do.
func legalOrder(s *ct.State, moves []game.Move) (ordered []game.Move, ok bool) {
	trial := *s
	for before := -1; len(ordered) > before; {
		before = len(ordered)
		for _, m := range moves {
			if _, u, space := ct.SplitMove(m); trial.Ready().Has(u) && trial.Fits(u, space) {
				trial.Apply(m)
				ordered = append(ordered, m)
			}
		}
	}
	return ordered, len(ordered) == len(moves)
}

package expert

import (
	"cmp"
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// ablation weighs a plan with one part taken out.
var ablation = trial{samples: 6 * playout.Faces, phases: 2, dice: coach.Seed + 5, progress: true}

// whyMoved says what a plan lacked that had no step with some purpose. Finish stands for staying put.
var whyMoved = [...]game.Wording{
	hint.Flee: whyFlee, hint.Goal: whyGoal, hint.Enter: whyEnter, hint.Strike: whyStrike, hint.Cut: whyCut, hint.Hunt: whyHunt,
	hint.Hold: whyHold, hint.Seal: whySeal, hint.Screen: whyScreen, hint.Rest: whyRest,
	hint.Approach: whyApproach, hint.ApproachGoal: whyApproach, hint.Regroup: whyRegroup, hint.Finish: whyStand,
}

// maxKeyMoves is the most moves that a reason points at.
const maxKeyMoves = 2

// part is some of a better plan's moves, with what comes of the plan if their units move as they did in the game.
type part struct {
	hint.Group
	without *ct.State
	value   float64
}

// contrastMovement finds the part of the better plan that loses most when its units move as they did in the game,
// and in the same way the moves of that part which matter most. It speaks of those, and puts them first.
func contrastMovement(ctx context.Context, e hint.Explainer, s *ct.State, played, better []game.Move) coach.Remark {
	afterPlayed, afterBetter := hint.After(s, played), hint.After(s, better)
	ranked := func(groups []hint.Group) (parts []part) {
		for _, g := range groups {
			layout, without := planner.LayoutOf(afterBetter), new(*s)
			for _, m := range g.Moves {
				_, u, _ := ct.SplitMove(m)
				layout[u] = afterPlayed.At(u)
			}
			planner.CarryOut(without, &layout, nil)
			without.Apply(end)
			parts = append(parts, part{Group: g, without: without})
			if len(groups) > 1 {
				parts[len(parts)-1].value = ablation.run(ctx, without, s.ToMove()).Mean()
			}
		}
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.value, b.value) })
		return parts
	}
	parts := ranked(differences(e, s, afterPlayed, better))
	if len(parts) == 0 {
		return coach.Remark{Says: whyOther()}
	}
	key := parts[0]
	var remark coach.Remark
	moves := key.Moves
	if key.Purpose != hint.Finish {
		var singles []hint.Group
		for _, m := range moves {
			singles = append(singles, hint.Group{Moves: []game.Move{m}})
		}
		moves, remark.Reordered = keyMoves(s, better, ranked(singles))
	}
	// A danger is the reason only if that part is what keeps it off, and no attack is at stake.
	if d, found := avoided(e.Tables, afterPlayed, afterBetter); found && s.ToMove() == ct.China && key.Purpose != hint.Strike {
		if _, returns := danger.OfKind(e.Tables, key.without, ct.China, d.Kind); returns {
			remark.Says = [...]game.Wording{danger.Gate: whyGate, danger.Escape: whyEscape, danger.Gun: whyGun}[d.Kind](e.DangerArgs(d)...)
			remark.Marks = e.DangerMarks(d)
			for _, id := range e.Marks(s, moves).Units {
				if !slices.Contains(remark.Units, id) {
					remark.Units = append(remark.Units, id)
				}
			}
			return remark
		}
	}
	_, u, space := ct.SplitMove(moves[0])
	args := []any{"unit", e.ID(u), "space", e.Board.Name(space)}
	if remark.Marks = e.Marks(s, moves); key.Other != "" {
		args, remark.Units = append(args, "other", key.Other), append(remark.Units, key.Other)
	}
	remark.Says = whyMoved[key.Purpose](args...)
	return remark
}

// keyMoves returns the first few of some ranked moves with which a plan can begin, and the plan in that order.
// If none can, it returns the first, and puts it after a move that makes room for it.
func keyMoves(s *ct.State, plan []game.Move, ranked []part) (key, reordered []game.Move) {
	for _, p := range ranked {
		if order, ok := hint.LeadWith(s, plan, append(slices.Clone(key), p.Moves[0])...); ok && len(key) < maxKeyMoves {
			key, reordered = append(key, p.Moves[0]), order
		}
	}
	if key != nil {
		return key, reordered
	}
	key = ranked[0].Moves
	for _, m := range plan[:len(plan)-1] {
		if order, ok := hint.LeadWith(s, plan, m, key[0]); ok {
			return append(key, m), order
		}
	}
	return key, nil
}

// differences returns the groups of the better plan, less the moves that were played too. A unit that should
// have stayed is a group of its own, with a move to where it stands.
func differences(e hint.Explainer, s, afterPlayed *ct.State, better []game.Move) (groups []hint.Group) {
	afterBetter := hint.After(s, better)
	for _, g := range e.Groups(s, better, e.Attacks(afterBetter)) {
		g.Moves = slices.DeleteFunc(slices.Clone(g.Moves), func(m game.Move) bool {
			_, u, space := ct.SplitMove(m)
			return m == end || afterPlayed.At(u) == space
		})
		// The strongest unit speaks for its group.
		slices.SortStableFunc(g.Moves, func(a, b game.Move) int { return strengthOf(s, b) - strengthOf(s, a) })
		if len(g.Moves) > 0 {
			groups = append(groups, g)
		}
	}
	for u := range s.Ready().All() {
		if at := s.At(u); afterBetter.At(u) == at && afterPlayed.At(u) != at {
			groups = append(groups, hint.Group{Purpose: hint.Finish, Moves: []game.Move{ct.NewMove(ct.Move, u, at)}})
		}
	}
	return groups
}

func strengthOf(s *ct.State, m game.Move) int {
	_, u, _ := ct.SplitMove(m)
	return s.Strength(u)
}

package expert

import (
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

// contrastMovement finds the part of the better plan that loses most when its units move as they did in the game.
func contrastMovement(ctx context.Context, e hint.Explainer, s *ct.State, played, better []game.Move) coach.Remark {
	afterPlayed, afterBetter := hint.After(s, played), hint.After(s, better)
	var (
		key    hint.Group
		lesser *ct.State
		lowest float64
	)
	for _, g := range differences(e, s, afterPlayed, better) {
		layout, without := planner.LayoutOf(afterBetter), new(*s)
		for _, m := range g.Moves {
			_, u, _ := ct.SplitMove(m)
			layout[u] = afterPlayed.At(u)
		}
		planner.CarryOut(without, &layout, nil)
		without.Apply(end)
		if value := ablation.run(ctx, without, s.ToMove()).Mean(); lesser == nil || value < lowest {
			key, lesser, lowest = g, without, value
		}
	}
	if lesser == nil {
		return coach.Remark{Says: whyOther()}
	}
	// A danger is the reason only if that part is what keeps it off, and no attack is at stake.
	if d, found := avoided(e.Tables, afterPlayed, afterBetter); found && s.ToMove() == ct.China && key.Purpose != hint.Strike {
		if _, returns := danger.OfKind(e.Tables, lesser, ct.China, d.Kind); returns {
			says := [...]game.Wording{danger.Gate: whyGate, danger.Escape: whyEscape, danger.Gun: whyGun}[d.Kind](e.DangerArgs(d)...)
			return coach.Remark{Says: says, Marks: e.DangerMarks(d)}
		}
	}
	_, u, space := ct.SplitMove(key.Moves[0])
	args, marks := []any{"unit", e.ID(u), "space", e.Board.Name(space)}, e.Marks(s, key.Moves)
	if key.Other != "" {
		args, marks.Units = append(args, "other", key.Other), append(marks.Units, key.Other)
	}
	return coach.Remark{Says: whyMoved[key.Purpose](args...), Marks: marks}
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

package coach

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// Hint returns what is left of a plan for the seat to move.
//
// Nothing is remembered between calls. The plan is made from where the decision began, and made anew after
// each move that left it, so a player who follows it keeps it on any server.
func (c Coach) Hint(ctx context.Context, h History) (plan Plan, err error) {
	now := h.After(len(h.Moves))
	seat := now.ToMove()
	_, from := c.decisions(h, seat)
	err = c.repeat(ctx, func() (again bool) {
		sight, since := game.SightOf(h.After(from), seat), h.Moves[from:]
		choice := c.Decide(ctx, sight, Careful)
		if left := slices.IndexFunc(since, func(m game.Move) bool { return !slices.Contains(choice.Moves, m) }); left >= 0 {
			from += left + 1
			return true
		}
		plan = c.Explain(ctx, sight, choice).without(Texts(World(sight), since))
		// If the plan's moves were made in an order that blocks the rest, the next starts from now.
		from = len(h.Moves)
		return len(since) > 0 && !plan.playable(World(game.SightOf(now, seat)))
	})
	return plan, err
}

// without returns the plan less some moves that have been made.
func (p Plan) without(made []string) Plan {
	var steps []PlanStep
	for _, step := range p.Steps {
		var left []string
		for _, move := range step.Moves {
			if i := slices.Index(made, move); i >= 0 {
				made = slices.Delete(made, i, i+1)
			} else {
				left = append(left, move)
			}
		}
		if step.Moves = left; len(left) > 0 {
			steps = append(steps, step)
		}
	}
	p.Steps = steps
	return p
}

// playable makes a plan's moves in a world, and reports whether it has some and all are legal.
func (p Plan) playable(world game.State) bool {
	for _, step := range p.Steps {
		for _, text := range step.Moves {
			m, err := game.ParseMove(world, text)
			if err != nil {
				return false
			}
			world.Apply(m)
		}
	}
	return len(p.Steps) > 0
}

// Warnings returns what the seat to move should hear. It never warns against what the decision's hint advised.
func (c Coach) Warnings(ctx context.Context, h History) (warnings []Warning, err error) {
	now := h.After(len(h.Moves))
	seat := now.ToMove()
	err = c.run(ctx, func() {
		if warnings = c.Warn(ctx, game.SightOf(now, seat)); len(warnings) == 0 || warnings[0].Hinted {
			return
		}
		_, from := c.decisions(h, seat)
		sight, since := game.SightOf(h.After(from), seat), h.Moves[from:]
		advised := c.Decide(ctx, sight, Careful).Moves
		if len(advised) == len(since)+1 && !slices.ContainsFunc(since, func(m game.Move) bool { return !slices.Contains(advised, m) }) {
			last := Texts(World(sight), advised)[len(since)]
			warnings = slices.DeleteFunc(warnings, func(w Warning) bool { return w.Before == last })
		}
	})
	return append([]Warning{}, warnings...), err
}

package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// Of the decisions that may be costliest at a quick look, so many get a careful one, and so many are told.
	shortlisted, maxMistakes = 8, 3
	// A mistake costs at least leastCost, and at least so many standard errors.
	leastCost, confidence = 0.01, 2
)

// verdict is a decision beside the best way found to make it.
type verdict struct {
	decision
	better              Choice
	playedIn, betterIn  Samples
	cost, standardError float64
}

// Debrief finds the decisions that cost a seat most. Each is judged from what the seat could know, over fresh luck.
func (c Coach) Debrief(ctx context.Context, h History, seat game.Seat) (*Debrief, error) {
	choices, from := c.recent(h, seat)
	debrief := &Debrief{Seat: h.Start.Seats()[seat], From: from, Decisions: len(choices), Mistakes: []Mistake{}}
	verdicts, err := c.judgeAll(ctx, h, choices, Quick)
	if err != nil {
		return nil, err
	}
	// The largest of many estimates are too large, so those are made again. An uncertain one gets the benefit of the doubt.
	sortDown(verdicts, func(v verdict) float64 { return v.cost + confidence*v.standardError })
	var suspects []decision
	for _, v := range verdicts[:min(len(verdicts), shortlisted)] {
		suspects = append(suspects, v.decision)
	}
	if verdicts, err = c.judgeAll(ctx, h, suspects, Careful); err != nil {
		return nil, err
	}
	sortDown(verdicts, func(v verdict) float64 { return v.cost })
	err = each(ctx, c, verdicts, func(v verdict) {
		if len(debrief.Mistakes) < maxMistakes && v.cost >= max(leastCost, confidence*v.standardError) {
			debrief.Mistakes = append(debrief.Mistakes, c.describe(ctx, h, v))
		}
	})
	if err != nil {
		return nil, err
	}
	standing, err := c.Standing(ctx, h, seat, false)
	if err != nil {
		return nil, err
	}
	debrief.Turned = standing.Turned
	if debrief.Summary = noMistakes(); len(debrief.Mistakes) > 0 {
		worst := debrief.Mistakes[0]
		debrief.Summary = someMistakes("better", points(worst.BetterChance), "played", points(worst.PlayedChance))
	}
	if debrief.Luck, err = c.luck(ctx, h, seat, from); err != nil {
		return nil, err
	}
	return debrief, nil
}

// judgeAll returns a verdict on each decision that may have been a mistake.
func (c Coach) judgeAll(ctx context.Context, h History, decisions []decision, effort Effort) (verdicts []verdict, err error) {
	err = each(ctx, c, decisions, func(d decision) {
		if v := c.judge(ctx, h, d, effort); v.cost+confidence*v.standardError >= leastCost {
			verdicts = append(verdicts, v)
		}
	})
	return verdicts, err
}

func sortDown(verdicts []verdict, by func(verdict) float64) {
	slices.SortStableFunc(verdicts, func(a, b verdict) int { return cmp.Compare(by(b), by(a)) })
}

func (c Coach) judge(ctx context.Context, h History, d decision, effort Effort) verdict {
	sight, played := sightAt(h, d.from), h.Moves[d.from:d.to]
	v := verdict{decision: d, better: c.better(ctx, sight, effort)}
	if !slices.Equal(played, v.better.Moves) {
		samples := c.Weigh(ctx, sight, [][]game.Move{played, v.better.Moves}, effort)
		v.playedIn, v.betterIn = samples[0], samples[1]
		v.cost, v.standardError = v.betterIn.Lead(v.playedIn)
	}
	return v
}

func (c Coach) better(ctx context.Context, sight game.Sight, effort Effort) Choice {
	choice := c.Decide(ctx, sight, effort)
	choice.Moves = c.firstDecision(World(sight), choice.Moves)
	return choice
}

// sightAt returns the sight of the seat that was to move after n moves.
func sightAt(h History, n int) game.Sight {
	state := h.After(n)
	return game.SightOf(state, state.ToMove())
}

func (c Coach) describe(ctx context.Context, h History, v verdict) Mistake {
	sight, played := sightAt(h, v.from), h.Moves[v.from:v.to]
	world := World(sight)
	when, _ := c.Moment(world)
	sequel := c.Sequel(h.After(v.to), sight.Seat(), h.Moves[v.to:])
	sequel.From, sequel.To = sequel.From+v.to, sequel.To+v.to
	why, better := c.Contrast(ctx, sight, played, v.better.Moves), v.better.Moves
	if why.Reordered != nil {
		better = why.Reordered
	}
	return Mistake{
		At: v.from, When: when, Played: Texts(world, played), Better: Texts(world, better), Plan: c.Explain(ctx, sight, v.better),
		PlayedChance: rounded(v.playedIn.Mean()), BetterChance: rounded(v.betterIn.Mean()), Cost: rounded(v.cost),
		Why: why, Sequel: sequel,
	}
}

// points turns a chance, or a change in one, into whole percentage points, without its sign.
func points(change float64) int { return int(math.Round(100 * math.Abs(change))) }

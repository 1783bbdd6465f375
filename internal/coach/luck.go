package coach

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// fewOutcomes is the most outcomes of a chance move that are each judged.
	fewOutcomes = 6
	// luckSeeds is how many estimates are averaged where the outcomes are too many for that.
	luckSeeds = 2
	// evenLuck is the most that is called even luck, and leastSwing the least that is worth pointing at.
	evenLuck, leastSwing = 0.1, 0.03
)

// luck sums what chance gave to a seat and took from it, after some first moves.
func (c Coach) luck(ctx context.Context, h History, seat game.Seat, from int) (luck Luck, err error) {
	err = each(ctx, c, chanceRuns(h, from), func(swing LuckSwing) {
		change := c.swing(h.After(swing.From), h.Moves[swing.From:swing.To], seat)
		luck.Net, swing.Change = luck.Net+change, rounded(change)
		if change >= leastSwing && (luck.Best == nil || change > luck.Best.Change) {
			luck.Best = &swing
		}
		if change <= -leastSwing && (luck.Worst == nil || change < luck.Worst.Change) {
			luck.Worst = &swing
		}
	})
	if err != nil {
		return Luck{}, err
	}
	switch luck.Net = rounded(luck.Net); {
	case luck.Net > evenLuck:
		luck.Says = goodLuck("points", points(luck.Net))
	case luck.Net < -evenLuck:
		luck.Says = badLuck("points", points(luck.Net))
	default:
		luck.Says = fairLuck()
	}
	return luck, nil
}

func chanceRuns(h History, from int) (runs []LuckSwing) {
	state := h.After(from)
	for n := from; n < len(h.Moves); n++ {
		if state.ToMove() == game.Chance && !resigns(state, h.Moves[n]) {
			if len(runs) == 0 || runs[len(runs)-1].To != n {
				runs = append(runs, LuckSwing{From: n})
			}
			runs[len(runs)-1].To = n + 1
		}
		state.Apply(h.Moves[n])
	}
	return runs
}

// swing returns the seat's chance after some moves of chance, less what was to be expected.
func (c Coach) swing(before game.State, moves []game.Move, seat game.Seat) (change float64) {
	after := before.Clone()
	if outcomes := before.Legal(nil); len(moves) == 1 && len(outcomes) <= fewOutcomes {
		var expected, total float64
		for _, m := range outcomes {
			after.CopyFrom(before)
			after.Apply(m)
			chance, weight := c.Odds(after, Seed)[seat], float64(before.Weight(m))
			if expected, total = expected+weight*chance, total+weight; m == moves[0] {
				change = chance
			}
		}
		return change - expected/total
	}
	for _, m := range moves {
		after.Apply(m)
	}
	for seed := range uint64(luckSeeds) {
		change += (c.Odds(after, seed)[seat] - c.Odds(before, seed)[seat]) / luckSeeds
	}
	return change
}

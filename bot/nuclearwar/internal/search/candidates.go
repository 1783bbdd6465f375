package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// candidate is a move that is being tried, with its outcome in each world so far.
type candidate struct {
	move     game.Move
	outcomes []float32
}

// lead returns by how much a beats b on average in the same worlds, and the standard error of that.
func lead(a, b candidate) (mean, standardError float64) {
	var squares float64
	for i := range a.outcomes {
		difference := float64(a.outcomes[i] - b.outcomes[i])
		mean += difference
		squares += difference * difference
	}
	n := float64(max(len(a.outcomes), 1))
	mean /= n
	return mean, math.Sqrt(max(squares/n-mean*mean, 0) / n)
}

func leader(candidates []candidate) candidate {
	return slices.MaxFunc(candidates, func(a, b candidate) int {
		mean, _ := lead(a, b)
		return cmp.Compare(mean, 0)
	})
}

// prune drops the candidates that can hardly be better than the leader.
func prune(candidates []candidate) []candidate {
	best := leader(candidates)
	// The first few worlds may hold none of the rare outcomes that set two moves apart.
	margin := 0.1 / float64(len(best.outcomes))
	return slices.DeleteFunc(candidates, func(c candidate) bool {
		mean, standardError := lead(c, best)
		return c.move != best.move && mean+confidence*standardError+margin < negligible
	})
}

// winner returns the leader, unless it is too little ahead of the heuristic's move to overrule it.
func winner(candidates []candidate, baseline game.Move) game.Move {
	best := leader(candidates)
	if mean, standardError := lead(best, candidates[0]); candidates[0].move == baseline && mean < standardError/2 {
		return baseline
	}
	return best.move
}

// Package chances estimates the winning chances that a review shows.
package chances

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Estimate plays the rest of the side's turn with several samples of the dice, and averages the evaluator's estimates.
func Estimate(set *weights.Set, state game.State, seed uint64) []float64 {
	s := state.(*ct.State)
	china := forecast(set, s, splitmix.Stream(seed))
	return []float64{ct.China: china, ct.Japan: 1 - china}
}

func forecast(set *weights.Set, s *ct.State, dice splitmix.Stream) (china float64) {
	p := playout.NewPlayer(lookup.For(s.Rules(), nil), set)
	samples, phases := 4*playout.Faces, 0
	switch {
	case p.OwnGoal:
		// Each sample is played to the end, and says only won or lost.
		samples = 8 * playout.Faces
	case s.Step() == ct.Placing:
		samples = 3
	case s.Step() == ct.Moving && s.Ready() == s.OnMap(s.ToMove()):
		samples = 1
	case s.Step() == ct.Moving:
		samples, phases = 2*playout.Faces, 1
	}
	for n := range samples {
		sample, roll := *s, playout.Dice{Seed: dice, Sample: n}
		p.Run(&sample, phases, roll)
		p.Settle(&sample, roll)
		china += At(set, &p.Evaluator, &sample)
	}
	return china / float64(samples)
}

// At returns China's chance at the start of a movement phase, or at the end of the game.
func At(set *weights.Set, e *evaluator.Evaluator, s *ct.State) float64 {
	switch logOdds := e.LogOdds(s); logOdds {
	case evaluator.Certain:
		return 1
	case -evaluator.Certain:
		return 0
	default:
		return float64(evaluator.Logistic(set.Slope*logOdds + set.Shift))
	}
}

package main

import (
	"runtime"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/parallel"
)

// example is the start of a movement phase in self-play.
type example struct {
	features evaluator.Features
	side     game.Seat
	// last is set for a game's last example, whose target is the result.
	last   bool
	target float32
}

// gather returns the examples of some games, in order. A game's seed is its number, so threads change nothing.
func gather(set *weights.Set, start *ct.State, games, plans int, seeds splitmix.Stream) []example {
	byGame, threads := make([][]example, games), runtime.GOMAXPROCS(0)
	parallel.Run(threads, func(thread int) {
		p := playout.NewPlayer(lookup.For(start.Rules(), nil), set)
		for n := thread; n < games; n += threads {
			var examples []example
			rng := seeds.Branch(n)
			p.Restart(rng)
			end := selfPlay(p, *start, plans, &rng, func(s *ct.State) {
				if s.Step() == ct.Moving {
					examples = append(examples, example{side: s.ToMove()})
					p.Evaluator.Describe(s, &examples[len(examples)-1].features)
				}
			})
			last := &examples[len(examples)-1]
			last.last, last.target = true, evaluator.Logistic(p.Evaluator.LogOdds(end))
			byGame[n] = examples
		}
	})
	return slices.Concat(byGame...)
}

// estimate returns China's chance in an example, as the networks see it.
func (e *example) estimate(networks *evaluator.Networks) float32 {
	var hidden [evaluator.HiddenUnits]float32
	return evaluator.Logistic(networks[e.side].LogOdds(&e.features, &hidden))
}

// setTargets gives each example a blend of the next one's target, by lambda, and of the networks' estimate of that one.
func setTargets(examples []example, networks *evaluator.Networks, lambda float32) {
	for i := len(examples) - 2; i >= 0; i-- {
		if next := &examples[i+1]; !examples[i].last {
			examples[i].target = lambda*next.target + (1-lambda)*next.estimate(networks)
		}
	}
}

// squaredError measures the networks against the games' results.
func squaredError(networks *evaluator.Networks, examples []example) (mean float64) {
	setTargets(examples, networks, 1)
	for i := range examples {
		miss := float64(examples[i].estimate(networks) - examples[i].target)
		mean += miss * miss / float64(len(examples))
	}
	return mean
}

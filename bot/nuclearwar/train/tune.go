package main

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/game"
)

// tune improves w, which is part of g.weights, by simultaneous perturbation: it shifts all the weights at once,
// both ways, plays the same deals with each, and steps towards the one that won more.
func (g *selfPlay) tune(w *heuristic.WeightSet, games, fewest, most int) {
	const deals, shift = 100, 0.25
	steps := (games + 2*deals - 1) / (2 * deals)
	if steps == 0 {
		return
	}
	// The last third of the steps are averaged, which takes out most of their noise.
	var average heuristic.WeightSet
	averaged := max(steps/3, 1)
	for step := range steps {
		var direction heuristic.WeightSet
		for i := range heuristic.CardNoise {
			direction[i] = float64(2*g.rng.IntN(2) - 1)
		}
		var shifted [2]heuristic.Weights
		centre := *w
		for way := range shifted {
			for i := range w {
				w[i] = centre[i] + float64(2*way-1)*shift*direction[i]
			}
			shifted[way] = *g.weights
		}
		*w = centre
		gain := 0.0
		for range deals {
			start, seed := g.deal(fewest, most), g.rng.Uint64()
			me := game.Seat(g.rng.IntN(len(start.Seats())))
			for way := range shifted {
				s := *start
				g.Players[me].Weights = &shifted[way]
				g.Reseed(seed)
				g.Run(&s, me, math.MaxInt)
				gain += float64(2*way-1) * cardstats.OneIf(s.Winners().Has(me)) / deals
			}
		}
		rate := 0.3 * math.Pow(0.25, float64(step)/float64(steps))
		for i := range w {
			w[i] += rate * gain * direction[i]
			if step >= steps-averaged {
				average[i] += w[i] / float64(averaged)
			}
		}
	}
	*w = average
}

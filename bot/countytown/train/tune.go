package main

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/parallel"
)

// tune improves each side's planner against the other's as it was, by simultaneous perturbation.
func tune(set *weights.Set, start *ct.State, games int, seeds splitmix.Stream) {
	before := *set
	parallel.Run(len(set.Planner), func(side int) {
		own, rng := before, seeds.Branch(side)
		p := playout.NewPlayer(lookup.For(start.Rules(), nil), &own)
		for n := range games {
			rate := 0.06 * (1 - 0.85*float32(n)/float32(games))
			selfPlay(p, *start, 1, &rng, func(s *ct.State) {
				if s.ToMove() == game.Seat(side) {
					perturb(p, s, &own.Planner[side][planner.StageOf(s)], rate, &rng)
				}
			})
		}
		set.Planner[side] = own.Planner[side]
	})
}

// perturb plans a phase with p's weights w scaled at random one way and then the opposite way,
// and moves them towards the scaling that the evaluator prefers.
func perturb(p *playout.Player, s *ct.State, w *planner.WeightSet, rate float32, rng *splitmix.Stream) {
	const scaling = 1.5
	before, signs, dice := *w, rng.Uint64(), splitmix.Stream(rng.Uint64())
	samples := playout.Faces
	if s.Step() == ct.Placing {
		samples = 1
	}
	var values [2]float32
	for way := range values {
		for i := range w {
			if w[i] = before[i] * scaling; int(signs>>i&1) != way {
				w[i] = before[i] / scaling
			}
		}
		p.RNG = dice
		planned := *s
		p.Act(&planned, planner.NoSpread, nil)
		for n := range samples {
			sample := planned
			p.Run(&sample, 0, playout.Dice{Seed: dice, Sample: n})
			values[way] += p.Evaluator.Value(&sample) / float32(samples)
		}
	}
	step := rate * (values[1] - values[0])
	if s.ToMove() == ct.Japan {
		step = -step
	}
	for i := range w {
		w[i] = before[i] * (1 + step*(2*float32(signs>>i&1)-1))
	}
}

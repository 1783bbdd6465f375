package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/game"
)

func randomize(n *evaluator.Network, rng *rand.Rand) {
	for i := range n.Hidden {
		for j := range n.Hidden[i] {
			n.Hidden[i][j] = float32(rng.NormFloat64() * 0.2)
		}
		n.Output[i] = float32(rng.NormFloat64() * 0.2)
	}
}

// fit trains a network by TD(λ) on one player's turns in each game.
func (g *selfPlay) fit(n *evaluator.Network, games int) {
	const lambda = 0.8
	var seen []evaluator.Features
	for played := range games {
		s := g.deal(2, 2+g.rng.IntN(seats.Max-1))
		me := game.Seat(g.rng.IntN(len(s.Seats())))
		// Now and then the player errs, since the search also asks about moves that the heuristic would not make.
		for seen = seen[:0]; s.ToMove() != game.Nobody && s.Living().Has(me); {
			if s.ToMove() == me && g.rng.IntN(30) == 0 {
				s.Apply(s.Pick(g.rng.Uint64()))
			} else if g.Advance(s) && s.Living().Has(me) {
				if _, turn := s.Step(); turn == me || g.rng.IntN(2*seats.Count(s.Living())) == 0 {
					seen = append(seen, evaluator.Features{})
					evaluator.Describe(g.Players[me].Stats, s, me, &seen[len(seen)-1])
				}
			}
		}
		target, rate := cardstats.OneIf(s.Winners().Has(me)), 0.01*math.Pow(0.02, float64(played)/float64(games))
		for i := range slices.Backward(seen) {
			target = lambda*target + (1-lambda)*descend(n, &seen[i], target, rate)
		}
	}
}

// descend takes one step of gradient descent towards a target, and returns what the network said before.
func descend(n *evaluator.Network, x *evaluator.Features, target, rate float64) float64 {
	var hidden [evaluator.HiddenUnits]float32
	said := n.Forward(x, &hidden)
	step := float32(rate * (target - said))
	for i, activity := range hidden {
		if activity > 0 {
			share, w := step*n.Output[i], &n.Hidden[i]
			for j := range x {
				w[j] += share * x[j]
			}
			n.Output[i] += step * activity
		}
	}
	return said
}

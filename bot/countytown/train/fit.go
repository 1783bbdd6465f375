package main

import (
	"math"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
)

const (
	epochs = 10
	lambda = 0.6
	// The learning rates of the first epoch, for random weights and for those that are trained already.
	afreshRate, refitRate = 0.012, 0.004
)

// fitAfresh starts from random weights. Those know nothing of the next position, so the first epoch aims at the games' results.
func fitAfresh(networks *evaluator.Networks, examples []example, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	random := func() float32 { return float32(rng.NormFloat64() * 0.15) }
	for side := range networks {
		n := &networks[side]
		for j := range evaluator.HiddenUnits {
			n.Bias[j], n.Out[j] = random(), random()
			for i := range n.In {
				n.In[i][j] = random()
			}
		}
	}
	setTargets(examples, networks, 1)
	epoch(networks, examples, afreshRate, rng)
	fit(networks, examples, afreshRate, rng.Uint64())
}

// fit trains the networks by TD(λ), at a rate that falls with each epoch.
func fit(networks *evaluator.Networks, examples []example, rate float64, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for n := range epochs {
		setTargets(examples, networks, lambda)
		epoch(networks, examples, float32(rate*math.Pow(0.7, float64(n))), rng)
	}
}

func epoch(networks *evaluator.Networks, examples []example, rate float32, rng *rand.Rand) {
	for _, i := range rng.Perm(len(examples)) {
		descend(&networks[examples[i].side], &examples[i], rate)
	}
}

// descend takes one step down the gradient of the cross-entropy.
func descend(n *evaluator.Network, e *example, rate float32) {
	var hidden, back [evaluator.HiddenUnits]float32
	step := rate * (e.target - evaluator.Logistic(n.LogOdds(&e.features, &hidden)))
	n.Base += step
	for j, h := range hidden {
		if h > 0 {
			back[j] = step * n.Out[j]
			n.Out[j] += step * h
			n.Bias[j] += back[j]
		}
	}
	for i, x := range e.features {
		if x != 0 {
			for j := range back {
				n.In[i][j] += x * back[j]
			}
		}
	}
}

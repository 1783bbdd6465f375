// Package evaluator estimates a player's chance to win from a position's features.
package evaluator

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// HiddenUnits is the size of the hidden layer.
const HiddenUnits = 24

// Network has one hidden layer, and gives a player's chance to win when a turn begins.
type Network struct {
	Hidden [HiddenUnits]Features
	Output [HiddenUnits]float32
}

// Forward returns the chance for some features, and leaves the hidden layer's values in hidden.
func (n *Network) Forward(x *Features, hidden *[HiddenUnits]float32) float64 {
	var sum float32
	for i := range n.Hidden {
		// The conversions forbid fused multiplications, so that every processor gives the same answer.
		var even, odd float32
		w := &n.Hidden[i]
		for j := 0; j < FeatureCount; j += 2 {
			even += float32(w[j] * x[j])
			odd += float32(w[j+1] * x[j+1])
		}
		hidden[i] = max(even+odd, 0)
		sum += float32(n.Output[i] * hidden[i])
	}
	return 1 / (1 + math.Exp(-float64(sum)))
}

// Value estimates seat's chance to win, in a game that is over or at the beginning of a turn.
func (n *Network) Value(stats *cardstats.Stats, s *nw.State, seat game.Seat) float64 {
	if s.ToMove() == game.Nobody || !s.Living().Has(seat) {
		return cardstats.OneIf(s.Winners().Has(seat))
	}
	var x Features
	var hidden [HiddenUnits]float32
	Describe(stats, s, seat, &x)
	return n.Forward(&x, &hidden)
}

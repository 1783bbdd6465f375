package evaluator

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
)

// HiddenUnits is the size of the hidden layer.
const HiddenUnits = 32

// Network turns features into the log-odds that China wins. It has one hidden layer.
type Network struct {
	In   [FeatureCount][HiddenUnits]float32
	Bias [HiddenUnits]float32
	Out  [HiddenUnits]float32
	Base float32
}

// Networks has a network for the start of China's movement phase, and one for Japan's.
type Networks [2]Network

// LogOdds also leaves the hidden layer's values in hidden.
func (n *Network) LogOdds(f *Features, hidden *[HiddenUnits]float32) float32 {
	*hidden = n.Bias
	for i, x := range f {
		if x == 0 {
			continue
		}
		row := &n.In[i]
		for j := 0; j < HiddenUnits; j += 4 {
			hidden[j] += x * row[j]
			hidden[j+1] += x * row[j+1]
			hidden[j+2] += x * row[j+2]
			hidden[j+3] += x * row[j+3]
		}
	}
	sum := n.Base
	for j, h := range hidden {
		hidden[j] = lookup.Greater(h, 0)
		sum += hidden[j] * n.Out[j]
	}
	return sum
}

// Logistic turns log-odds into a chance.
func Logistic(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

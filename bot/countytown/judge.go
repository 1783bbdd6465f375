package countytown

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	ct "github.com/sandtable-games/sandtable/games/countytown"
)

const hiddenUnits = 32

// network turns features into the log-odds that China wins. It has one hidden layer.
type network struct {
	In   [featureCount][hiddenUnits]float32
	Bias [hiddenUnits]float32
	Out  [hiddenUnits]float32
	Base float32
}

// judgeFile is written by TestTrain.
//
//go:embed judge.json
var judgeFile []byte

// judges returns a network for the start of China's movement phase, and one for Japan's.
var judges = sync.OnceValue(func() *[2]network {
	networks := new([2]network)
	if err := json.Unmarshal(judgeFile, networks); err != nil {
		panic("countytown: judge.json: " + err.Error())
	}
	return networks
})

// logOdds also leaves the hidden layer's values in hidden.
func (n *network) logOdds(f *features, hidden *[hiddenUnits]float32) float32 {
	*hidden = n.Bias
	for i, x := range f {
		if x == 0 {
			continue
		}
		row := &n.In[i]
		for j := 0; j < hiddenUnits; j += 4 {
			hidden[j] += x * row[j]
			hidden[j+1] += x * row[j+1]
			hidden[j+2] += x * row[j+2]
			hidden[j+3] += x * row[j+3]
		}
	}
	sum := n.Base
	for j, h := range hidden {
		hidden[j] = greater(h, 0)
		sum += hidden[j] * n.Out[j]
	}
	return sum
}

func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// certain is the log-odds of a game that is decided.
const certain = 8

// prospect returns the log-odds that China wins from the start of a movement phase, or from the end of the game.
func (p *player) prospect(s *ct.State) float32 {
	switch {
	case s.Winners().Has(ct.China):
		return certain
	case s.Step() == ct.Finished || p.outOfDanger(s):
		return -certain
	}
	var (
		f      features
		hidden [hiddenUnits]float32
	)
	p.describe(s, &f)
	prospect := judges()[s.ToMove()].logOdds(&f, &hidden)
	if s.ToMove() == ct.Japan && turnsLeft(s) == 0 {
		// All that is left is whether Japan gets into the town, and the odds of that set a floor.
		if f[fWalkIn] > 0 {
			return -certain
		}
		prospect = greater(prospect, float32(math.Log(float64((1.001-f[fBreakIn])/(f[fBreakIn]+0.001)))))
	}
	return min(max(prospect, 1-certain), certain-1)
}

// judge is China's chance with a little added for progress, so that a game which looks decided is still played with a purpose.
func (p *player) judge(s *ct.State) float32 {
	japan, prospect := s.OnMap(ct.Japan), p.prospect(s)
	lead := p.steps(s, s.OnMap(ct.China))/2 - p.steps(s, japan)/2 - p.steps(s, within(s, japan, p.town)) - 3*p.steps(s, japan&p.raiders)
	for u := range (japan &^ p.raiders).All() {
		lead += 0.2 * float32(min(int(p.toTown[s.At(u)]), 12)-12)
	}
	return logistic(prospect) + 0.003*prospect + 0.001*lead
}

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

// chance returns China's chance to win from the start of a movement phase, or from the end of the game.
func (p *player) chance(s *ct.State) float32 {
	switch {
	case s.Winners().Has(ct.China):
		return 1
	case s.Step() == ct.Finished || p.outOfDanger(s):
		return 0
	}
	var (
		f      features
		hidden [hiddenUnits]float32
	)
	p.describe(s, &f)
	return logistic(judges()[s.ToMove()].logOdds(&f, &hidden))
}

// judge is chance with a little added for progress, so that a game which looks decided is still played with a purpose.
func (p *player) judge(s *ct.State) float32 {
	const stepShare = 0.001
	japan := s.OnMap(ct.Japan)
	lead := p.steps(s, s.OnMap(ct.China))/2 - p.steps(s, japan)/2 - p.steps(s, within(s, japan, p.town)) - 3*p.steps(s, japan&p.raiders)
	return p.chance(s) + stepShare*lead
}

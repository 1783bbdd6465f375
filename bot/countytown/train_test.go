package countytown

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

var (
	trainGames  = flag.Int("train", 0, "train the judges on this many games, and rewrite judge.json")
	trainAfresh = flag.Bool("afresh", false, "train from random weights, as is needed when the features change")
)

// example is the start of a movement phase in a practice game.
type example struct {
	features features
	side     game.Seat
	// last is set for a game's last example, whose target is the result.
	last   bool
	target float32
}

// TestTrain fits the judges to practice games by temporal differences.
func TestTrain(t *testing.T) {
	if *trainGames == 0 {
		t.Skip("run with -train GAMES")
	}
	const epochs = 14
	rng, networks := rand.New(rand.NewPCG(3, uint64(*trainGames))), *judges()
	examples := practise(t, rng)
	examples, held := examples[len(examples)/20:], examples[:len(examples)/20]
	if *trainAfresh {
		for side := range networks {
			networks[side] = network{}
			networks[side].each(func(w *float32) { *w = float32(rng.NormFloat64() * 0.15) })
		}
	}
	order := rng.Perm(len(examples))
	for epoch := range epochs {
		// The first epoch trusts only results; the later ones also what the judges say of the next position.
		if setTargets(examples, &networks, 0.6); epoch == 0 {
			setTargets(examples, &networks, 1)
		}
		rate := float32(0.012 * math.Pow(0.78, float64(epoch)))
		for _, i := range order {
			networks[examples[i].side].learn(&examples[i], rate)
		}
	}
	t.Logf("mean squared error against the results of games held back: %.4f", squaredError(held, &networks))
	for side := range networks {
		networks[side].each(func(w *float32) { *w = float32(math.Round(float64(*w)*1000) / 1000) })
	}
	data, err := json.Marshal(networks)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("judge.json", append(data, '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}

// practise plays games in many tempers, some with running raiders and some with a handicap.
func practise(t *testing.T, rng *rand.Rand) (examples []example) {
	starts := []*ct.State{startOf(t, "reconstruction")}
	var tempers [2]style
	for n := range *trainGames {
		s, future := *starts[n*len(starts) / *trainGames], luck{series: stream(rng.Uint64())}
		p := practiser(&s, &tempers)
		p.rng, tempers = stream(rng.Uint64()), styles
		runFrom := 1 + rng.IntN(20)
		for s.Step() != ct.Finished {
			if s.Turn() == runFrom && s.Phase() == ct.JapanMove && s.Step() == ct.Moving {
				tempers[ct.Japan] = styles[ct.Japan].running()
			}
			if s.Step() == ct.Moving && !p.outOfDanger(&s) {
				examples = append(examples, example{side: s.ToMove()})
				p.describe(&s, &examples[len(examples)-1].features)
			}
			if s.Step() == ct.Rolling {
				s.Apply(future.die(&s))
			} else {
				p.act(&s, []float32{usual, usual, loose, wild}[rng.IntN(4)], nil)
			}
		}
		examples[len(examples)-1].last, examples[len(examples)-1].target = true, p.chance(&s)
	}
	return examples
}

var thePractiser *player

func practiser(s *ct.State, tempers *[2]style) *player {
	if thePractiser == nil || thePractiser.rules != s.Rules() {
		thePractiser = newPlayer(terrainFor(s.Rules(), nil), tempers)
	}
	return thePractiser
}

// setTargets gives each example a blend of the next one's target, by trust, and of the judge's view of that one.
func setTargets(examples []example, networks *[2]network, trust float32) {
	var hidden [hiddenUnits]float32
	for i := len(examples) - 2; i >= 0; i-- {
		if next := &examples[i+1]; !examples[i].last {
			examples[i].target = trust*next.target + (1-trust)*logistic(networks[next.side].logOdds(&next.features, &hidden))
		}
	}
}

func squaredError(examples []example, networks *[2]network) (mean float32) {
	var hidden [hiddenUnits]float32
	for !examples[len(examples)-1].last {
		examples = examples[:len(examples)-1]
	}
	setTargets(examples, networks, 1)
	for i := range examples {
		miss := logistic(networks[examples[i].side].logOdds(&examples[i].features, &hidden)) - examples[i].target
		mean += miss * miss / float32(len(examples))
	}
	return mean
}

// learn takes one step down the gradient of the cross-entropy.
func (n *network) learn(e *example, rate float32) {
	var hidden, back [hiddenUnits]float32
	step := rate * (e.target - logistic(n.logOdds(&e.features, &hidden)))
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

func (n *network) each(change func(*float32)) {
	change(&n.Base)
	for j := range hiddenUnits {
		change(&n.Bias[j])
		change(&n.Out[j])
		for i := range n.In {
			change(&n.In[i][j])
		}
	}
}

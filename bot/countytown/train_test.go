package countytown

import (
	"context"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	trainGames  = flag.Int("train", 0, "train the judges on this many games, and rewrite judge.json")
	drafts      = flag.Int("drafts", 1, "in practice games, play the best of this many plans for each movement phase")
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
	const epochs = 10
	rng, networks := rand.New(rand.NewPCG(3, uint64(*trainGames))), *judges()
	examples := gather(startOf(t, "reconstruction"), *trainGames)
	examples, held := examples[len(examples)/20:], examples[:len(examples)/20]
	if *trainAfresh {
		for side := range networks {
			networks[side] = network{}
			networks[side].each(func(w *float32) { *w = float32(rng.NormFloat64() * 0.15) })
		}
	}
	order, firstRate := rng.Perm(len(examples)), 0.004
	if *trainAfresh {
		firstRate *= 3
	}
	for epoch := range epochs {
		// Judges that have learnt nothing yet are not asked about the next position.
		if setTargets(examples, &networks, 0.6); epoch == 0 && *trainAfresh {
			setTargets(examples, &networks, 1)
		}
		rate := float32(firstRate * math.Pow(0.7, float64(epoch)))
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

// practise plays a game in varying tempers, in which the raiders sometimes run whatever the risk, and
// returns how it ended. It shows visit the start of each set-up group and movement phase.
func practise(p *player, s ct.State, rng *stream, visit func(*ct.State)) *ct.State {
	dice, runFrom, depleted := luck{series: stream(rng.next())}, 1+rng.below(40), rng.below(8) == 0
	for s.Step() != ct.Finished && !p.outOfDanger(&s) {
		switch s.Step() {
		case ct.Rolling:
			s.Apply(dice.die(&s))
		case ct.Placing, ct.Moving:
			visit(&s)
			p.rng, p.fleeing = stream(rng.next()), s.Turn() >= runFrom
			if *drafts > 1 && s.Step() == ct.Moving {
				h := search{ctx: context.Background(), players: []*player{p}, root: &s, rng: p.rng}
				for _, m := range h.run(effort{drafts: *drafts}) {
					s.Apply(m)
				}
			} else {
				p.act(&s, []float32{usual, usual, usual, loose, loose, wild}[rng.below(6)], nil)
			}
			p.fleeing = false
		default:
			if depleted && s.Step() == ct.Attacking {
				deplete(p, &s, rng)
				depleted = false
				continue
			}
			p.act(&s, usual, nil)
		}
	}
	return &s
}

// deplete takes a random share of each side off the map in place of a combat phase, to teach of other orders of battle.
func deplete(p *player, s *ct.State, rng *stream) {
	for side := ct.China; side <= ct.Japan; side++ {
		share := 0.7 * rng.unit()
		for u := range (s.OnMap(side) &^ p.raiders).All() {
			if rng.unit() < share {
				s.Relocate(u, hex.Nowhere)
			}
		}
	}
	s.Apply(bare(ct.End))
}

// gather collects the examples from practice games on two threads.
func gather(start *ct.State, games int) []example {
	var (
		halves  [2][]example
		threads sync.WaitGroup
	)
	for half := range halves {
		threads.Go(func() {
			p, rng := newPlayer(terrainFor(start.Rules(), nil), &styles), stream(games).branch(half)
			var examples []example
			for range games / len(halves) {
				end := practise(p, *start, &rng, func(s *ct.State) {
					if s.Step() == ct.Moving {
						examples = append(examples, example{side: s.ToMove()})
						p.describe(s, &examples[len(examples)-1].features)
					}
				})
				examples[len(examples)-1].last, examples[len(examples)-1].target = true, logistic(p.prospect(end))
			}
			halves[half] = examples
		})
	}
	threads.Wait()
	return slices.Concat(halves[:]...)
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

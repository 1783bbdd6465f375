package nuclearwar

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

var learn = flag.Bool("learn", false, "write style.json and network.json anew by self-play, which takes minutes")

// firstGuess is where tuning starts from.
var firstGuess = style{
	loadBase: 2, loadWorth: 1, dumpBase: -0.3, dumpWorth: -1, dumpSurplus: 0.1,
	armBase: 0.3, armPerTurn: 1.5, armUnused: -0.2, hopeBase: -0.5,
	persuadeBase: 0.3, persuadeWorth: 1.5, persuadeUnderThreat: -0.7, voidBase: -0.1, voidWorth: -0.1,
	antiBase: -1, antiWorth: -1, strikeLarge: 0.3, drainDying: 1, holdFire: 1, whim: 0.02,
}

func TestLearn(t *testing.T) {
	if !*learn {
		t.Skip("run with -learn to make the bots' weights anew")
	}
	t.Run("style", func(t *testing.T) {
		g := newGym(t)
		tuned = temper{firstGuess, firstGuess}
		g.tune(&tuned.Duel, 5000, 2, 2)
		tuned.Crowd = tuned.Duel
		g.tune(&tuned.Crowd, 5000, 3, 5)
		save(t, "style.json", tuned)
	})
	t.Run("network", func(t *testing.T) { save(t, "network.json", newGym(t).train(400_000)) })
}

// save writes weights to three decimals, a list to a line.
func save(t *testing.T, name string, weights any) {
	t.Helper()
	data, err := json.Marshal(weights)
	if err != nil {
		t.Fatal(err)
	}
	data = regexp.MustCompile(`-?[\d.]+e-\d+`).ReplaceAll(data, []byte("0"))
	data = regexp.MustCompile(`(\.\d{3})\d+`).ReplaceAll(data, []byte("$1"))
	data = regexp.MustCompile(`\],`).ReplaceAll(data, []byte("],\n"))
	if err := os.WriteFile(name, append(data, '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}

// gym plays games on both built-in editions, with luck that no seed of the simulator gives.
type gym struct {
	table
	rng      *rand.Rand
	editions []*game.Edition
	lores    []*lore
}

func newGym(t *testing.T) *gym {
	t.Helper()
	g := &gym{rng: rand.New(rand.NewPCG(1, 1))}
	for _, name := range []string{"dice", "spinner"} {
		e := edition(t, name)
		g.editions, g.lores = append(g.editions, e), append(g.lores, (*lore)(nil).study(e.Rules.Start(2).(*nw.State)))
	}
	return g
}

// deal seats a mix of tuned and plain players, and plays the set-up.
func (g *gym) deal(fewest, most int) *nw.State {
	which := g.rng.IntN(3) / 2
	s := g.editions[which].Rules.Start(fewest + g.rng.IntN(most-fewest+1)).(*nw.State)
	g.seat(g.lores[which], g.rng.Uint64())
	for i := range g.players {
		if g.rng.IntN(3) == 0 {
			g.players[i].temper = &plain
		}
	}
	for s.ToMove() == game.Chance {
		g.advance(s)
	}
	return s
}

// tune moves a style by simultaneous perturbation: it nudges all weights at once, both ways,
// plays the same deals with each, and steps towards the one that won more.
func (g *gym) tune(w *style, steps, fewest, most int) {
	const deals, nudge = 100, 0.25
	var average style
	for step := range steps {
		var direction style
		for i := range whim {
			direction[i] = float64(2*g.rng.IntN(2) - 1)
		}
		var rivals [2]temper
		centre := *w
		for side := range rivals {
			for i := range w {
				w[i] = centre[i] + float64(2*side-1)*nudge*direction[i]
			}
			rivals[side] = tuned
		}
		*w = centre
		gain := 0.0
		for range deals {
			start, luck := g.deal(fewest, most), g.rng.Uint64()
			me := game.Seat(g.rng.IntN(len(start.Seats())))
			for side := range rivals {
				s := *start
				g.players[me].temper = &rivals[side]
				g.reseed(luck)
				g.playOn(&s, me, math.MaxInt)
				gain += float64(2*side-1) * one(s.Winners().Has(me)) / deals
			}
		}
		rate := 0.3 * math.Pow(0.25, float64(step)/float64(steps))
		for i := range w {
			w[i] += rate * gain * direction[i]
			if late := steps / 3; step >= steps-late {
				average[i] += w[i] / float64(late)
			}
		}
	}
	*w = average
}

// train fits a network by TD(λ) to one player's turns in each game.
func (g *gym) train(games int) *network {
	const lambda = 0.8
	n := new(network)
	for i := range n.Hidden {
		for j := range n.Hidden[i] {
			n.Hidden[i][j] = float32(g.rng.NormFloat64() * 0.2)
		}
		n.Output[i] = float32(g.rng.NormFloat64() * 0.2)
	}
	var seen []features
	for played := range games {
		s := g.deal(2, 2+g.rng.IntN(mostPlayers-1))
		me := game.Seat(g.rng.IntN(len(s.Seats())))
		// Now and then the player errs, since the search also asks about moves that the style would not make.
		for seen = seen[:0]; s.ToMove() != game.Nobody && s.Living().Has(me); {
			if s.ToMove() == me && g.rng.IntN(30) == 0 {
				s.Apply(s.Pick(g.rng.Uint64()))
			} else if g.advance(s) && s.Living().Has(me) {
				if _, turn := s.Step(); turn == me || g.rng.IntN(2*count(s.Living())) == 0 {
					seen = append(seen, features{})
					g.players[me].describe(s, me, &seen[len(seen)-1])
				}
			}
		}
		target, rate := one(s.Winners().Has(me)), 0.01*math.Pow(0.02, float64(played)/float64(games))
		for i := range slices.Backward(seen) {
			target = lambda*target + (1-lambda)*n.step(&seen[i], target, rate)
		}
	}
	return n
}

// step moves the network towards a target by gradient descent, and returns what it said before.
func (n *network) step(x *features, target, rate float64) float64 {
	var hidden [neurons]float32
	said := n.forward(x, &hidden)
	push := float32(rate * (target - said))
	for i, activity := range hidden {
		if activity > 0 {
			share, w := push*n.Output[i], &n.Hidden[i]
			for j := range x {
				w[j] += share * x[j]
			}
			n.Output[i] += push * activity
		}
	}
	return said
}

package main

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/playout"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// selfPlay plays games between heuristic players on both built-in editions.
type selfPlay struct {
	playout.Runner
	// weights are those being trained.
	weights  *heuristic.Weights
	rng      *rand.Rand
	editions []*game.Edition
	stats    []*cardstats.Stats
}

func newSelfPlay(weights *heuristic.Weights, rng *rand.Rand) (*selfPlay, error) {
	g := &selfPlay{weights: weights, rng: rng}
	for _, name := range []string{"dice", "spinner"} {
		e, err := nw.Game.Edition(name)
		if err != nil {
			return nil, err
		}
		g.editions, g.stats = append(g.editions, e), append(g.stats, cardstats.For(e.Rules.Start(2).(*nw.State), nil))
	}
	return g, nil
}

// deal starts a game, two times in three of the default edition. A third of the players keep to fixed
// weights, so that the trained ones do not suit only each other.
func (g *selfPlay) deal(fewest, most int) *nw.State {
	which := g.rng.IntN(3) / 2
	s := g.editions[which].Rules.Start(fewest + g.rng.IntN(most-fewest+1)).(*nw.State)
	g.Reset(g.stats[which], g.weights, g.rng.Uint64())
	for i := range g.Players {
		if g.rng.IntN(3) == 0 {
			g.Players[i].Weights = &heuristic.Basic
		}
	}
	for s.ToMove() == game.Chance {
		g.Advance(s)
	}
	return s
}

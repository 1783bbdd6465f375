// Package chances estimates the winning chances that a review shows.
package chances

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/playout"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Estimate returns each seat's chance to win, from short playouts of the true state.
func Estimate(set *weights.Set, state game.State, seed uint64) []float64 {
	const playouts = 64
	s := state.(*nw.State)
	odds, stats, rng := make([]float64, len(s.Seats())), cardstats.For(s, nil), rand.NewPCG(seed, 0)
	var r playout.Runner
	var world nw.State
	for range playouts {
		world = *s
		r.Reset(stats, &set.Heuristic, rng.Uint64())
		for moves := 0; moves < playout.MaxMoves && world.ToMove() != game.Nobody && world.Turns() <= s.Turns()+2; moves++ {
			r.Advance(&world)
		}
		var values [seats.Max]float64
		total := 0.0
		for seat := range odds {
			values[seat] = set.Network.Value(stats, &world, game.Seat(seat))
			total += values[seat]
		}
		// They add up to less than 1 when nobody may win, but never to more.
		for seat := range odds {
			odds[seat] += values[seat] / max(total, 1) / playouts
		}
	}
	return odds
}

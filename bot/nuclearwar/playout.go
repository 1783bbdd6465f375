package nuclearwar

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// longestPlayout stops a playout in an edition whose turns take very many moves.
const longestPlayout = 5000

// table plays an imagined world on. Each seat has its own streams of luck, so that two playouts
// with one seed draw and roll alike even after they part, and their difference is not noise.
type table struct {
	players      [mostPlayers]thumb
	draws, rolls [mostPlayers]rand.PCG
}

// seat gives every player the tuned style, and starts the luck anew.
func (t *table) seat(l *lore, seed uint64) {
	for i := range t.players {
		t.players[i].lore, t.players[i].temper = l, &tuned
	}
	t.reseed(seed)
}

func (t *table) reseed(seed uint64) {
	for i := range uint64(mostPlayers) {
		t.players[i].rng.Seed(seed, seed+3*i)
		t.draws[i].Seed(seed+1, seed+3*i+1)
		t.rolls[i].Seed(seed+2, seed+3*i+2)
	}
}

// advance makes one move, and reports whether a turn began with it.
func (t *table) advance(s *nw.State) bool {
	turns := s.Turns()
	switch step, seat := s.Step(); step {
	case nw.Dealing, nw.Drawing, nw.Starting:
		s.Apply(s.Pick(t.draws[max(seat, 0)].Uint64()))
	case nw.Rolling:
		s.Apply(s.Pick(t.rolls[seat].Uint64()))
	default:
		s.Apply(t.players[seat].move(s))
	}
	return s.Turns() > turns
}

// playOn plays until seat has begun the given number of turns, or is dead, or the game is over.
func (t *table) playOn(s *nw.State, seat game.Seat, turns int) {
	for range longestPlayout {
		if s.ToMove() == game.Nobody || !s.Living().Has(seat) {
			return
		}
		if t.advance(s) {
			if _, turn := s.Step(); turn == seat {
				if turns--; turns == 0 {
					return
				}
			}
		}
	}
}

// chances estimates each seat's chance to win, from short playouts of the true state.
func chances(state game.State, seed uint64) []float64 {
	const playouts = 64
	s := state.(*nw.State)
	odds, l, rng := make([]float64, len(s.Seats())), (*lore)(nil).study(s), rand.NewPCG(seed, 0)
	var t table
	var world nw.State
	for range playouts {
		world = *s
		t.seat(l, rng.Uint64())
		for moves := 0; moves < longestPlayout && world.ToMove() != game.Nobody && world.Turns() <= s.Turns()+2; moves++ {
			t.advance(&world)
		}
		var judged [mostPlayers]float64
		total := 0.0
		for seat := range odds {
			judged[seat] = l.judge(&world, game.Seat(seat))
			total += judged[seat]
		}
		// They add up to less than 1 when nobody may win, but never to more.
		for seat := range odds {
			odds[seat] += judged[seat] / max(total, 1) / playouts
		}
	}
	return odds
}

// Package playout plays a game on quickly, with the heuristic in every seat.
package playout

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// MaxMoves stops a playout in an edition whose turns take very many moves.
const MaxMoves = 5000

// Runner plays an imagined world on. Each seat has its own random numbers, so that two playouts
// with one seed draw and roll alike even after they part, and their difference is not noise.
type Runner struct {
	Players      [seats.Max]heuristic.Player
	draws, rolls [seats.Max]rand.PCG
}

// Reset gives every player the same weights, and restarts the random numbers.
func (r *Runner) Reset(stats *cardstats.Stats, set *heuristic.Weights, seed uint64) {
	for i := range r.Players {
		r.Players[i].Stats, r.Players[i].Weights = stats, set
	}
	r.Reseed(seed)
}

// Reseed restarts every seat's random numbers.
func (r *Runner) Reseed(seed uint64) {
	for i := range uint64(seats.Max) {
		r.Players[i].RNG.Seed(seed, seed+3*i)
		r.draws[i].Seed(seed+1, seed+3*i+1)
		r.rolls[i].Seed(seed+2, seed+3*i+2)
	}
}

// Advance makes one move, and reports whether a turn began with it.
func (r *Runner) Advance(s *nw.State) bool {
	turns := s.Turns()
	switch step, seat := s.Step(); step {
	case nw.Dealing, nw.Drawing, nw.Starting:
		s.Apply(s.Pick(r.draws[max(seat, 0)].Uint64()))
	case nw.Rolling:
		s.Apply(s.Pick(r.rolls[seat].Uint64()))
	default:
		s.Apply(r.Players[seat].Move(s))
	}
	return s.Turns() > turns
}

// Run plays until seat has begun the given number of turns, or is dead, or the game is over.
func (r *Runner) Run(s *nw.State, seat game.Seat, turns int) {
	for range MaxMoves {
		if s.ToMove() == game.Nobody || !s.Living().Has(seat) {
			return
		}
		if r.Advance(s) {
			if _, turn := s.Step(); turn == seat {
				if turns--; turns == 0 {
					return
				}
			}
		}
	}
}

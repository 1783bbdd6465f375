// Package seats counts and walks sets of seats.
package seats

import (
	"iter"
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Max is the most that any edition seats.
const Max = 6

// Count returns the size of a set.
func Count(set game.Seats) int { return bits.OnesCount32(uint32(set)) }

// Others returns seat's living opponents.
func Others(s *nw.State, seat game.Seat) game.Seats { return s.Living() &^ game.Seats(0).With(seat) }

// All yields a set's seats in order.
func All(set game.Seats) iter.Seq[game.Seat] {
	return func(yield func(game.Seat) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(game.Seat(bits.TrailingZeros32(uint32(rest)))) {
				return
			}
		}
	}
}

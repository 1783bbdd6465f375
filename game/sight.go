package game

import (
	"math/bits"
	"math/rand/v2"
)

// Sight is a game as one seat knows it. It is all that a bot is given.
type Sight struct {
	state State
	seat  Seat
}

// SightOf returns seat's sight of a state, which follows the state as it changes.
func SightOf(state State, seat Seat) Sight { return Sight{state, seat} }

// Seat returns whose sight this is.
func (s Sight) Seat() Seat { return s.seat }

// Legal appends the seat's legal moves: none, unless it is to move.
func (s Sight) Legal(moves []Move) []Move {
	if s.state.ToMove() != s.seat {
		return moves
	}
	return s.state.Legal(moves)
}

// Pick returns the legal move that 64 random bits select. The seat must be the one to move.
func (s Sight) Pick(bits uint64) Move {
	if s.state.ToMove() != s.seat {
		panic("game: Pick for a seat that is not to move")
	}
	return Pick(s.state, bits)
}

// Text writes a move as a record holds it.
func (s Sight) Text(m Move) string { return s.state.Text(m) }

// Imagine returns a state that agrees with all that the seat has seen, with the rest drawn from rng.
// It reuses world, an earlier result for the same game, unless that is nil.
func (s Sight) Imagine(world State, rng *rand.Rand) State {
	if world == nil {
		world = s.state.Clone()
	}
	if secretive, ok := s.state.(Secretive); ok {
		secretive.Imagine(s.seat, world, rng)
		return world
	}
	// Only a state that no edition started can fail this.
	if mistakes := stateMistakes(s.state); len(mistakes) > 0 {
		panic("game: " + mistakes[0])
	}
	world.CopyFrom(s.state)
	return world
}

// Pick returns the legal move that 64 random bits select: evenly for a seat, by weight for chance.
// The game must not be over.
func Pick(state State, bits uint64) Move {
	if picker, ok := state.(Picker); ok {
		return picker.Pick(bits)
	}
	moves := state.Legal(nil)
	if state.ToMove() != Chance {
		return moves[Scale(bits, len(moves))]
	}
	total := 0
	for _, m := range moves {
		total += state.Weight(m)
	}
	ticket := Scale(bits, total)
	for _, m := range moves[:len(moves)-1] {
		if ticket -= state.Weight(m); ticket < 0 {
			return m
		}
	}
	return moves[len(moves)-1]
}

// Scale maps 64 random bits to a number from 0 to n-1. Its bias is below n in 2^64.
func Scale(random uint64, n int) int {
	high, _ := bits.Mul64(random, uint64(n))
	return int(high)
}

package lookup

import (
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// TurnsLeft counts the turns after this one.
func TurnsLeft(s *ct.State) int { return s.Rules().Turns() - s.Turn() }

// EnemyOf returns the other side.
func EnemyOf(side game.Seat) game.Seat { return side ^ 1 }

// Within returns those of some units that stand in one of the spaces.
func Within(s *ct.State, units ct.Units, spaces hex.Set) (found ct.Units) {
	for u := range units.All() {
		if spaces.Holds(s.At(u)) {
			found = found.With(u)
		}
	}
	return found
}

// StrengthOf sums the strengths that some units show.
func StrengthOf(s *ct.State, units ct.Units) (total int) {
	for u := range units.All() {
		total += s.Strength(u)
	}
	return total
}

// BareMove returns the move for a verb that takes no unit and no space.
func BareMove(verb ct.Verb) game.Move { return ct.NewMove(verb, 0, 0) }

// First returns the lowest-numbered of some units.
func First(units ct.Units) ct.Unit { return ct.Unit(bits.TrailingZeros64(uint64(units))) }

// Greater is max without its care for NaN and signed zeros, which is slow.
func Greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

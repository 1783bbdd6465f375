package hex

import (
	"iter"
	"math/bits"
	"unsafe"
)

// Set is a set of spaces. Its zero value is empty, and sets compare with ==.
//
// It is a struct because the compiler keeps four fields in registers, but never an array.
type Set struct{ a, b, c, d uint64 }

// Of returns the set of the given spaces, leaving out Nowhere.
func Of(spaces ...Space) Set {
	var s Set
	for _, space := range spaces {
		if space != Nowhere {
			s.Add(space)
		}
	}
	return s
}

// words lets the fields be indexed without a branch.
func (s *Set) words() *[4]uint64 { return (*[4]uint64)(unsafe.Pointer(s)) }

// Add puts space, which must not be Nowhere, in the set.
func (s *Set) Add(space Space) { s.words()[space/64] |= 1 << (space % 64) }

// Remove takes space out of the set.
func (s *Set) Remove(space Space) { s.words()[space/64] &^= 1 << (space % 64) }

// Holds is Has for a set that is already in memory, which it does not copy.
func (s *Set) Holds(space Space) bool { return s.words()[space/64]>>(space%64)&1 != 0 }

// Has reports whether space is in the set.
func (s Set) Has(space Space) bool { return s.Holds(space) }

// Or returns the spaces in either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// And returns the spaces in both sets.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Minus returns the spaces that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Meets reports whether the sets share a space.
func (s Set) Meets(t Set) bool { return s.a&t.a|s.b&t.b|s.c&t.c|s.d&t.d != 0 }

// Empty reports whether the set has no space.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Count returns how many spaces the set has.
func (s Set) Count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// Spread returns the set's hexes and all that touch them. It leaves out the extra spaces.
func (s Set) Spread() Set {
	a, b, c, d := s.a&gridBits, s.b&gridBits, s.c&gridBits, s.d&gridBits
	// A hex touches its own column and the next in the row below, and its own and the last in the row above.
	downA, downB, downC, downD := a|a<<1, b|b<<1, c|c<<1, d|d<<1
	upA, upB, upC, upD := a|a>>1, b|b>>1, c|c>>1, d|d>>1
	return Set{
		(downA | upA | downD<<stride | upB) & gridBits,
		(downB | upB | downA | upC) & gridBits,
		(downC | upC | downB | upD) & gridBits,
		(downD | upD | downC | upA>>stride) & gridBits,
	}
}

// All yields the spaces in the order of their numbers.
func (s Set) All() iter.Seq[Space] {
	return func(yield func(Space) bool) {
		for i, word := range [4]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(Space(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Pop removes and returns the first space that All would yield. The set must not be empty.
// For a set of a few spaces it is quicker than All, as it has no branch to guess wrong.
func (s *Set) Pop() Space {
	i := 3
	if s.c != 0 {
		i = 2
	}
	if s.b != 0 {
		i = 1
	}
	if s.a != 0 {
		i = 0
	}
	word := &s.words()[i&3]
	bit := bits.TrailingZeros64(*word)
	*word &= *word - 1
	return Space(i*64 + bit)
}

// Nth returns the space that All yields after n others. The set must have more than n.
func (s Set) Nth(n int) Space {
	low, high, base := s.a, s.b, 0
	if count := bits.OnesCount64(low) + bits.OnesCount64(high); n >= count {
		low, high, base, n = s.c, s.d, 128, n-count
	}
	if count := bits.OnesCount64(low); n >= count {
		low, base, n = high, base+64, n-count
	}
	for ; n > 0; n-- {
		low &= low - 1
	}
	return Space(base + bits.TrailingZeros64(low))
}

package countytown

import (
	"iter"
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
)

// MaxUnits is the most units that an edition may have.
const MaxUnits = 48

// Unit is a unit's place in its edition's list, counted from 0.
type Unit uint8

// Units is a set of units, with bit u for unit u.
type Units uint64

// Has reports whether u is in the set.
func (us Units) Has(u Unit) bool { return us>>(u%64)&1 != 0 }

// With returns the set with u added.
func (us Units) With(u Unit) Units { return us | 1<<(u%64) }

// Without returns the set with u taken out.
func (us Units) Without(u Unit) Units { return us &^ (1 << (u % 64)) }

// Count returns how many units the set has.
func (us Units) Count() int { return bits.OnesCount64(uint64(us)) }

// All yields the units in order.
func (us Units) All() iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for rest := us; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (us Units) first() Unit { return Unit(bits.TrailingZeros64(uint64(us))) }

func (us Units) nth(n int) Unit {
	for ; n > 0; n-- {
		us &= us - 1
	}
	return us.first()
}

// Group says where a unit starts (C4).
type Group uint8

// The groups, in the order in which they are set up.
const (
	Regular Group = iota
	Besieger
	Garrison
	Guerrilla
	Relief
)

var groupNames = []string{"regular", "besieger", "garrison", "guerrilla", "relief"}

func (g Group) side() game.Seat {
	if g == Garrison || g == Relief {
		return Japan
	}
	return China
}

// Faction is the army that a unit belongs to.
type Faction uint8

// China's two factions, then Japan's.
const (
	CCP Faction = iota
	KMT
	IJA
	Puppet
)

var factionNames = []string{"ccp", "kmt", "ija", "puppet"}

func (f Faction) side() game.Seat { return game.Seat(f / 2) }

// alliance numbers the factions that may stack and attack together (C2, C7): ccp, kmt, and all of Japan.
func (f Faction) alliance() uint8 { return uint8(min(f, IJA)) }

const alliances = 3

// Face is one side of a counter.
type Face struct{ Strength, Movement int }

// Counter is what an edition says of a unit (C2).
type Counter struct {
	ID      string
	Side    game.Seat
	Group   Group
	Faction Faction
	// Back is zero unless HasBack.
	Front, Back                              Face
	HasBack, Artillery, Raiders, DefenceOnly bool
}

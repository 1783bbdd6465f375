package nuclearwar

import (
	"iter"
	"math/bits"
)

// Kind numbers an edition's kinds of card from 1, in the order of their ids.
type Kind uint8

// NoCard stands where there is no card.
const NoCard Kind = 0

// Kinds is a set of kinds of card.
type Kinds uint64

// Has reports whether kind is in the set.
func (k Kinds) Has(kind Kind) bool { return k&only(kind) != 0 }

// All yields the kinds in order.
func (k Kinds) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := k; rest != 0; rest &= rest - 1 {
			if !yield(Kind(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}

func only(kind Kind) Kinds { return 1 << (kind & maxKinds) }

func (k Kinds) count() int { return bits.OnesCount64(uint64(k)) }

func (k Kinds) first() Kind { return Kind(bits.TrailingZeros64(uint64(k))) }

func (k Kinds) nth(n int) Kind { return Kind(nthBit(uint64(k), n)) }

// nthBit returns the place of the nth lowest bit that is set, counting from 0.
func nthBit(set uint64, n int) int {
	// A loop of n steps would end unpredictably, which costs more than these few without a branch.
	for ; n >= 8; n-- {
		set &= set - 1
	}
	one := set & (set - 1)
	two := one & (one - 1)
	three := two & (two - 1)
	four := three & (three - 1)
	five := four & (four - 1)
	six := five & (five - 1)
	rests := [8]uint64{set, one, two, three, four, five, six, six & (six - 1)}
	return bits.TrailingZeros64(rests[n&7])
}

// Class is the part that a card plays in the rules.
type Class uint8

// The classes of card.
const (
	Warhead Class = iota + 1
	Carrier
	AntiMissile
	Propaganda
	Secret
)

var classNames = [...]string{
	Warhead: "warhead", Carrier: "carrier", AntiMissile: "anti_missile", Propaganda: "propaganda", Secret: "secret",
}

// Effect is what a secret does.
type Effect uint8

// The effects of secrets. The first four need an opponent.
const (
	Give Effect = iota + 1
	Steal
	Skip
	Kill
	Gain
	SkipSelf
	Lose
)

var effectNames = [...]string{
	Give: "give", Steal: "steal", Skip: "skip", Kill: "kill", Gain: "gain", SkipSelf: "skip-self", Lose: "lose",
}

// Card is one kind of card in an edition. Only the fields of its class are set.
type Card struct {
	ID     string
	Class  Class
	Copies int

	// Megatons and Tolls describe a warhead.
	Megatons int
	Tolls    []Toll

	// Capacity, Bomber and StoppedBy describe a carrier.
	Capacity  int
	Bomber    bool
	StoppedBy Kinds

	// Amount is the people that propaganda or a secret moves.
	Amount    int
	Effect    Effect
	PeaceOnly bool

	kills int
	fits  Kinds // the warheads that an empty carrier can lift
	odds  *odds
}

// Toll is what a warhead does under one of the edition's results.
type Toll struct {
	Result   string  `json:"result"`
	Chance   float64 `json:"chance"`
	Loss     int     `json:"loss"`
	Doomsday bool    `json:"doomsday,omitempty"`
}

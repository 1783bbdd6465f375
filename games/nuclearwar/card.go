package nuclearwar

import (
	"bytes"
	"iter"
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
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

// tally counts cards by kind.
type tally [maxKinds + 1]uint8

// hand is cards in no order, with the set of their kinds at hand for listing moves.
type hand struct {
	kinds Kinds
	size  int
	count tally
}

func (h *hand) add(kind Kind) {
	h.count[kind&maxKinds]++
	h.kinds |= only(kind)
	h.size++
}

func (h *hand) remove(kind Kind) {
	left := h.count[kind&maxKinds] - 1
	h.count[kind&maxKinds] = left
	// Whether that was the last copy is a coin toss, so this has no branch: only 0-1 sets the top bit.
	h.kinds &^= (Kinds(left) - 1) >> 63 << (kind & maxKinds)
	h.size--
}

// all yields every card, sorted by id.
func (h *hand) all() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for kind := range h.kinds.All() {
			for range h.count[kind] {
				if !yield(kind) {
					return
				}
			}
		}
	}
}

// pile is cards to draw from. Each has a place, so that a random one is found in one step;
// the order means nothing.
type pile struct {
	size  uint8
	cards [maxCards + 1]byte
}

func (p *pile) add(kind Kind, copies int) {
	for range copies {
		p.cards[p.size] = byte(kind)
		p.size++
	}
}

func (p *pile) remove(kind Kind) { p.removeAt(bytes.IndexByte(p.cards[:], byte(kind))) }

func (p *pile) removeAt(place int) Kind {
	kind := p.cards[uint8(place)]
	p.size--
	p.cards[uint8(place)] = p.cards[p.size]
	p.cards[p.size] = byte(NoCard)
	return Kind(kind)
}

func (p *pile) pick(random uint64) Kind { return Kind(p.cards[uint8(game.Scale(random, int(p.size)))]) }

func (p *pile) copies(kind Kind) int { return bytes.Count(p.cards[:p.size], []byte{byte(kind)}) }

func (p *pile) kinds() (kinds Kinds) {
	for _, kind := range p.cards[:p.size] {
		kinds |= only(Kind(kind))
	}
	return kinds
}

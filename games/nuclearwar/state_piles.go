package nuclearwar

import (
	"bytes"
	"iter"

	"github.com/sandtable-games/sandtable/game"
)

// cardCounts counts cards by kind.
type cardCounts [maxKinds + 1]uint8

// hand is cards in no order, with the set of their kinds at hand for listing moves.
type hand struct {
	kinds Kinds
	size  int
	count cardCounts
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

func (p *pile) removeAt(place int) Kind {
	kind := p.cards[uint8(place)]
	p.size--
	p.cards[uint8(place)] = p.cards[p.size]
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

// indexedPile is a pile that gives up a card of any kind without a search. It numbers each kind's cards
// in a row, always holds the lowest of them, and remembers where each number lies.
type indexedPile struct {
	pile
	// next holds, for each kind, the first number that is not in the pile.
	next cardCounts
	// numberAt and placeOf are each other's inverse.
	numberAt, placeOf [maxCards + 1]uint8
}

// newIndexedPile returns a pile that holds all of these cards, and has no room for others.
func newIndexedPile(copies *cardCounts) (s indexedPile) {
	for kind, n := range copies {
		s.next[kind] = s.size
		s.add(Kind(kind), int(n))
	}
	return s
}

func (s *indexedPile) add(kind Kind, copies int) {
	place, number := s.size, s.next[kind&maxKinds]
	for range copies {
		s.cards[place], s.numberAt[place], s.placeOf[number] = byte(kind), number, place
		place, number = place+1, number+1
	}
	s.size, s.next[kind&maxKinds] = place, number
}

func (s *indexedPile) remove(kind Kind) {
	s.next[kind&maxKinds]--
	s.size--
	place, last := s.placeOf[s.next[kind&maxKinds]], s.numberAt[s.size]
	s.cards[place], s.numberAt[place], s.placeOf[last] = s.cards[s.size], last, place
}

// refill replaces what the pile holds.
func (s *indexedPile) refill(cards []byte) {
	for _, kind := range s.cards[:s.size] {
		s.next[kind&maxKinds]--
	}
	s.size = 0
	for _, kind := range cards {
		s.add(Kind(kind), 1)
	}
}

package nuclearwar

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

const mostPlayers = 6

// lore is what the bots work out once from an edition. It measures people in units of what
// a typical card takes, so that the same weights serve an edition with other figures.
type lore struct {
	cards []nw.Card
	unit  float64
	// worth is a warhead's mean toll, propaganda's or a secret's amount, the share of carriers that
	// an anti-missile stops, or what a carrier would deliver with the next card drawn.
	worth []float64
	// warheads is deadliest first. carriers has the missiles before the bombers, each smallest first.
	warheads, carriers []nw.Kind
	classes            [nw.Secret + 1]nw.Kinds
}

// study returns the lore of the edition that s is played with, which may be l itself.
func (l *lore) study(s *nw.State) *lore {
	cards := s.Cards()
	if l != nil && &l.cards[0] == &cards[0] {
		return l
	}
	l = &lore{cards: cards, worth: make([]float64, len(cards))}
	var copies [nw.Secret + 1]float64
	var all, harmful float64
	for kind, card := range cards {
		l.classes[card.Class] |= 1 << kind
		copies[card.Class] += float64(card.Copies)
		all += float64(card.Copies)
		l.worth[kind] = float64(card.Amount)
		for _, toll := range card.Tolls {
			l.worth[kind] += toll.Chance * float64(toll.Loss)
		}
		if l.worth[kind] > 0 {
			l.unit += l.worth[kind] * float64(card.Copies)
			harmful += float64(card.Copies)
		}
	}
	l.unit = max(l.unit/max(harmful, 1), 1)
	for kind := range l.worth {
		l.worth[kind] /= l.unit
	}
	l.warheads, l.carriers = slices.Collect(l.classes[nw.Warhead].All()), slices.Collect(l.classes[nw.Carrier].All())
	slices.SortStableFunc(l.warheads, func(a, b nw.Kind) int { return cmp.Compare(l.worth[b], l.worth[a]) })
	slices.SortStableFunc(l.carriers, func(a, b nw.Kind) int {
		return cmp.Or(cmp.Compare(one(cards[a].Bomber), one(cards[b].Bomber)), cards[a].Capacity-cards[b].Capacity)
	})
	for _, carrier := range l.carriers {
		for anti := range cards[carrier].StoppedBy.All() {
			l.worth[anti] += float64(cards[carrier].Copies) / max(copies[nw.Carrier], 1)
		}
		for _, warhead := range l.warheads {
			if l.fits(carrier, 0, warhead) {
				l.worth[carrier] += l.worth[warhead] * float64(cards[warhead].Copies) / all
			}
		}
	}
	return l
}

func (l *lore) fits(carrier nw.Kind, load int, warhead nw.Kind) bool {
	return load+l.cards[warhead].Megatons <= l.cards[carrier].Capacity
}

// deadliest returns the best warhead in hand that fits, or nw.NoCard.
func (l *lore) deadliest(hand nw.Kinds, carrier nw.Kind, load int) nw.Kind {
	for _, warhead := range l.warheads {
		if hand.Has(warhead) && l.fits(carrier, load, warhead) {
			return warhead
		}
	}
	return nw.NoCard
}

// stock counts cards by kind.
type stock [64]int8

// stockOf counts the warheads and carriers in seat's hand.
func (l *lore) stockOf(s *nw.State, seat game.Seat, hand nw.Kinds, into *stock) (warheads, carriers int) {
	for kind := range (hand & l.classes[nw.Warhead]).All() {
		into[kind] = int8(s.Holds(seat, kind))
		warheads += int(into[kind])
	}
	for kind := range (hand & l.classes[nw.Carrier]).All() {
		into[kind] = int8(s.Holds(seat, kind))
		carriers += int(into[kind])
	}
	return warheads, carriers
}

// load fills a carrier from the stock, deadliest first, and returns the cargo's worth and size.
func (l *lore) load(from *stock, carrier nw.Kind, load int) (worth float64, warheads int) {
	for _, warhead := range l.warheads {
		for from[warhead] > 0 && l.fits(carrier, load, warhead) {
			from[warhead]--
			load += l.cards[warhead].Megatons
			worth += l.worth[warhead]
			if warheads++; !l.cards[carrier].Bomber {
				return worth, warheads
			}
		}
	}
	return worth, warheads
}

func one(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}

func count(seats game.Seats) int { return bits.OnesCount32(uint32(seats)) }

func others(s *nw.State, seat game.Seat) game.Seats { return s.Living() &^ game.Seats(0).With(seat) }

func each(seats game.Seats) iter.Seq[game.Seat] {
	return func(yield func(game.Seat) bool) {
		for rest := seats; rest != 0; rest &= rest - 1 {
			if !yield(game.Seat(bits.TrailingZeros32(uint32(rest)))) {
				return
			}
		}
	}
}

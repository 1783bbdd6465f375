// Package cardstats measures cards and hands against their edition's average.
package cardstats

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Stats is what the bots work out once from an edition. It measures people in units of what
// a typical card takes, so that the same weights serve an edition with other figures.
type Stats struct {
	Cards []nw.Card
	Unit  float64
	// Worth is a warhead's mean toll, propaganda's or a secret's amount, the share of carriers that
	// an anti-missile stops, or what a carrier would deliver with the next card drawn.
	Worth []float64
	// Warheads is deadliest first. Carriers has the missiles before the bombers, each smallest first.
	Warheads, Carriers []nw.Kind
	Classes            [nw.Secret + 1]nw.Kinds
}

// For returns the statistics of the edition that s is played with, which may be those already known.
func For(s *nw.State, known *Stats) *Stats {
	cards := s.Cards()
	if known != nil && &known.Cards[0] == &cards[0] {
		return known
	}
	stats := &Stats{Cards: cards, Worth: make([]float64, len(cards))}
	var copies [nw.Secret + 1]float64
	var all, harmful float64
	for kind, card := range cards {
		stats.Classes[card.Class] |= 1 << kind
		copies[card.Class] += float64(card.Copies)
		all += float64(card.Copies)
		stats.Worth[kind] = float64(card.Amount)
		for _, toll := range card.Tolls {
			stats.Worth[kind] += toll.Chance * float64(toll.Loss)
		}
		if stats.Worth[kind] > 0 {
			stats.Unit += stats.Worth[kind] * float64(card.Copies)
			harmful += float64(card.Copies)
		}
	}
	stats.Unit = max(stats.Unit/max(harmful, 1), 1)
	for kind := range stats.Worth {
		stats.Worth[kind] /= stats.Unit
	}
	stats.Warheads, stats.Carriers = slices.Collect(stats.Classes[nw.Warhead].All()), slices.Collect(stats.Classes[nw.Carrier].All())
	slices.SortStableFunc(stats.Warheads, func(a, b nw.Kind) int { return cmp.Compare(stats.Worth[b], stats.Worth[a]) })
	slices.SortStableFunc(stats.Carriers, func(a, b nw.Kind) int {
		return cmp.Or(cmp.Compare(OneIf(cards[a].Bomber), OneIf(cards[b].Bomber)), cards[a].Capacity-cards[b].Capacity)
	})
	for _, carrier := range stats.Carriers {
		for anti := range cards[carrier].StoppedBy.All() {
			stats.Worth[anti] += float64(cards[carrier].Copies) / max(copies[nw.Carrier], 1)
		}
		for _, warhead := range stats.Warheads {
			if stats.Fits(carrier, 0, warhead) {
				stats.Worth[carrier] += stats.Worth[warhead] * float64(cards[warhead].Copies) / all
			}
		}
	}
	return stats
}

// CouldFinish reports whether one card could well wipe out a country, going by what everyone knows of it.
func (stats *Stats) CouldFinish(s *nw.State, card nw.Kind, target game.Seat) bool {
	return !s.Sheltered() && s.Guess(target) <= 1.5*stats.Worth[card]*stats.Unit
}

// Fits reports whether a carrier with some load has room for a warhead.
func (stats *Stats) Fits(carrier nw.Kind, load int, warhead nw.Kind) bool {
	return load+stats.Cards[warhead].Megatons <= stats.Cards[carrier].Capacity
}

// Deadliest returns the best warhead in hand that fits, or nw.NoCard.
func (stats *Stats) Deadliest(hand nw.Kinds, carrier nw.Kind, load int) nw.Kind {
	for _, warhead := range stats.Warheads {
		if hand.Has(warhead) && stats.Fits(carrier, load, warhead) {
			return warhead
		}
	}
	return nw.NoCard
}

// Counts counts cards by kind.
type Counts [64]int8

// CountHand counts the warheads and carriers in seat's hand.
func (stats *Stats) CountHand(s *nw.State, seat game.Seat, hand nw.Kinds, into *Counts) (warheads, carriers int) {
	for kind := range (hand & stats.Classes[nw.Warhead]).All() {
		into[kind] = int8(s.Holds(seat, kind))
		warheads += int(into[kind])
	}
	for kind := range (hand & stats.Classes[nw.Carrier]).All() {
		into[kind] = int8(s.Holds(seat, kind))
		carriers += int(into[kind])
	}
	return warheads, carriers
}

// Load fills a carrier from some counted cards, deadliest first, and returns the cargo's worth and size.
func (stats *Stats) Load(from *Counts, carrier nw.Kind, load int) (worth float64, warheads int) {
	for _, warhead := range stats.Warheads {
		for from[warhead] > 0 && stats.Fits(carrier, load, warhead) {
			from[warhead]--
			load += stats.Cards[warhead].Megatons
			worth += stats.Worth[warhead]
			if warheads++; !stats.Cards[carrier].Bomber {
				return worth, warheads
			}
		}
	}
	return worth, warheads
}

// OneIf returns 1 for true and 0 for false.
func OneIf(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}

// QueuedPropaganda returns the worth of the propaganda in a queue.
func (stats *Stats) QueuedPropaganda(queue [2]nw.Kind) (worth float64) {
	for _, kind := range queue {
		worth += stats.Worth[kind] * OneIf(stats.Classes[nw.Propaganda].Has(kind))
	}
	return worth
}

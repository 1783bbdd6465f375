package nuclearwar

import (
	"math"

	"github.com/sandtable-games/sandtable/game"
)

// estimate is a viewer's belief about a population: a bell curve, cut off at the bounds.
// With no spread, the population is the centre.
type estimate struct {
	centre, spread float64
	least, most    float64
}

// estimates holds one for each seat.
type estimates [mostPlayers]estimate

// estimatePopulations treats each hidden population as a hand drawn from the cards that viewer has not seen.
// It takes no samples, since every view needs it.
func (s *State) estimatePopulations(viewer game.Seat, ranges []populationRange, unseen *pile) (all estimates) {
	var total, squares float64
	for _, kind := range unseen.cards[:unseen.size] {
		value := float64(s.rules.values[kind])
		total, squares = total+value, squares+value*value
	}
	cards := float64(unseen.size)
	variance := max(squares-total*total/cards, 0) / cards
	for seat := range s.seats {
		// The dead and the counted have shown what their cards came to.
		if p := &s.players[seat]; seat != viewer && (p.counted || !s.living.Has(seat)) && !s.fromPosition {
			cards, total = cards-float64(p.dealt), total-float64(p.leastAtStart)
		}
	}

	// One who outlives heavy losses had good cards, which leaves worse ones for the rest: by so much a card.
	var taken [mostPlayers]float64
	allTaken := 0.0
	for seat, bounds := range ranges {
		p, e := &s.players[seat], &all[seat]
		*e = estimate{centre: float64(bounds.Least), least: float64(bounds.Least), most: math.Inf(1)}
		switch dealt := float64(p.dealt); {
		case bounds.Most == nil:
			// As in Imagine, a position may have given them anything up to a fresh deal.
			usual := s.rules.meanValue * float64(s.rules.dealt(int(s.seats)))
			e.centre, e.spread = e.least+usual/2, usual/math.Sqrt(12)
		case *bounds.Most > bounds.Least:
			e.centre, e.most = dealt*total/cards+float64(p.gained-p.lost), float64(*bounds.Most)
			if others := cards - dealt; others > 0 {
				e.spread = math.Sqrt(dealt * variance * others / (cards - 1))
				taken[seat] = (e.mean() - e.centre) / others
				allTaken += taken[seat]
			}
		}
	}
	for seat := range s.seats {
		if all[seat].spread > 0 {
			all[seat].centre -= (allTaken - taken[seat]) * float64(s.players[seat].dealt)
		}
	}
	return all
}

// farthest is how many spreads beyond a bound the centre may lie, before the curve's tail is lost in rounding.
const farthest = 4

// edge returns how many spreads from the centre the gap after a number of people lies.
func (e *estimate) edge(people float64) float64 {
	centre := min(max(e.centre, e.least-farthest*e.spread), e.most+farthest*e.spread)
	return (people + 0.5 - centre) / e.spread
}

func areaBelow(z float64) float64 { return math.Erfc(-z/math.Sqrt2) / 2 }

func heightAt(z float64) float64 { return math.Exp(-z*z/2) / (math.Sqrt2 * math.SqrtPi) }

func (e *estimate) mean() float64 {
	mean := e.centre
	if e.spread > 0 {
		low, high := e.edge(e.least-1), e.edge(e.most)
		mean = e.least - 0.5 + e.spread*((heightAt(low)-heightAt(high))/(areaBelow(high)-areaBelow(low))-low)
	}
	return min(max(mean, e.least), e.most)
}

// atMost returns the chance that the population is no more than so many people.
func (e *estimate) atMost(people float64) float64 {
	switch {
	case people < e.least || e.spread == 0 && people < math.Round(e.mean()):
		return 0
	case people >= e.most || e.spread == 0:
		return 1
	}
	below := areaBelow(e.edge(e.least - 1))
	return (areaBelow(e.edge(people)) - below) / (areaBelow(e.edge(e.most)) - below)
}

// likelyKills returns the chance of killing a population that is only estimated, to a tenth of a percent.
func (o *odds) likelyKills(e *estimate) float64 {
	chance := o.Doomsday
	for _, toll := range o.Tolls {
		if !toll.Doomsday {
			chance += toll.Chance * e.atMost(float64(toll.Loss))
		}
	}
	return math.Round(chance*1000) / 1000
}

package nuclearwar

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// mostRepairs bounds the search for a deal that fits. Real games need a few dozen swaps.
	mostRepairs = 20_000
	// swapsBeforeShuffle is how many swaps are tried before the deal is partly reshuffled.
	swapsBeforeShuffle = 256
	// mixingSwaps is how many swaps follow a repair, which otherwise stops at the very edge of what fits.
	mixingSwaps = 48
)

// populationSampler is a guess at the population cards that the other players were dealt.
type populationSampler struct {
	*State
	rng *rand.Rand
	// cards holds the players' cards first, as owners says, and then the bank's.
	cards  pile
	owners [maxCards + 1]game.Seat
	held   int
	first  [mostPlayers]int
	// sums is what each player started with; the last entry is the bank's.
	sums [mostPlayers + 1]int
}

const bankSeat = mostPlayers

// imaginePopulations deals the others' population cards anew, such that the living have lived
// through their losses and the dead had exactly what they lost, as had those whom a shelter saved but for a million.
func (s *State) imaginePopulations(viewer game.Seat, rng *rand.Rand) {
	c := populationSampler{State: s, rng: rng, cards: s.unseenPopulation(viewer)}
	c.deal(viewer)
	if !s.fromPosition {
		c.repair(viewer)
		s.bank.refill(c.cards.cards[c.held:c.cards.size])
		for place, kind := range c.cards.cards[:c.held] {
			s.players[c.owners[place]].populationCards[kind]++
		}
	}
	for seat := range s.seats {
		p := &s.players[seat]
		if seat == viewer || !s.living.Has(seat) {
			continue
		}
		started := max(c.sums[seat], p.leastAtStart)
		if p.counted {
			started = p.leastAtStart
		}
		if s.fromPosition {
			// A position says nothing of the others' people, so guess at anything up to a fresh deal.
			started = max(p.leastAtStart, 1) + rng.IntN(c.sums[seat])
		}
		p.population = started + p.gained - p.lost
	}
}

func (c *populationSampler) deal(viewer game.Seat) {
	cards := c.cards.cards[:c.cards.size]
	for seat := range c.seats {
		dealt := c.players[seat].dealt
		if c.fromPosition {
			dealt = c.rules.dealt(int(c.seats))
		}
		for c.first[seat] = c.held; seat != viewer && dealt > 0; dealt-- {
			other := c.held + game.Scale(c.rng.Uint64(), len(cards)-c.held)
			cards[c.held], cards[other] = cards[other], cards[c.held]
			c.owners[c.held] = seat
			c.sums[seat] += c.rules.values[cards[c.held]]
			c.held++
		}
	}
	for place := c.held; place < len(cards); place++ {
		c.owners[place] = bankSeat
	}
}

// mismatch says how far a starting population is from what everyone knows of seat.
func (c *populationSampler) mismatch(seat game.Seat, sum int) int {
	if seat == bankSeat {
		return 0
	}
	short := c.players[seat].leastAtStart - sum
	if c.living.Has(seat) && !c.players[seat].counted {
		return max(short, 0)
	}
	return max(short, -short)
}

// mismatchedSeat returns a seat whose cards do not fit, looking round the table from a random one, or game.Nobody.
func (c *populationSampler) mismatchedSeat(viewer game.Seat) game.Seat {
	seat := game.Seat(c.rng.IntN(int(c.seats)))
	for range c.seats {
		if seat != viewer && c.mismatch(seat, c.sums[seat]) > 0 {
			return seat
		}
		if seat++; seat == c.seats {
			seat = 0
		}
	}
	return game.Nobody
}

// repair swaps away the cards of seats that do not fit, until all do.
func (c *populationSampler) repair(viewer game.Seat) {
	seat := c.mismatchedSeat(viewer)
	if seat == game.Nobody {
		return
	}
	for try := 1; seat != game.Nobody && try <= mostRepairs; try++ {
		c.swap(c.first[seat], c.players[seat].dealt, false)
		c.swap(0, c.held, false)
		// Some exact sums cannot be reached by getting ever closer, so now and then the deal is partly reshuffled,
		// and more so the longer it takes.
		if try%swapsBeforeShuffle == 0 {
			for range min(try/swapsBeforeShuffle, 8) {
				c.swap(c.first[seat], c.players[seat].dealt, true)
				c.swap(0, c.held, true)
			}
		}
		seat = c.mismatchedSeat(viewer)
	}
	for range mixingSwaps {
		c.swap(0, c.held, false)
	}
}

// swap exchanges one of n cards from first with any other, unless that makes the fit worse.
func (c *populationSampler) swap(first, n int, evenIfWorse bool) {
	random := c.rng.Uint64()
	i, j := first+game.Scale(random, n), game.Scale(random<<32, int(c.cards.size))
	a, b, cards := c.owners[i], c.owners[j], &c.cards.cards
	shift := c.rules.values[cards[j]] - c.rules.values[cards[i]]
	before := c.mismatch(a, c.sums[a]) + c.mismatch(b, c.sums[b])
	if a != b && (evenIfWorse || c.mismatch(a, c.sums[a]+shift)+c.mismatch(b, c.sums[b]-shift) <= before) {
		cards[i], cards[j] = cards[j], cards[i]
		c.sums[a] += shift
		c.sums[b] -= shift
	}
}

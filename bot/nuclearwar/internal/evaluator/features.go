package evaluator

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/seats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// What the network is told of each country. Amounts are in cardstats' units.
const (
	traitPeople     = iota
	traitFewPeople  // rises sharply as death nears
	traitFirepower  // all that hand, queue and carrier could deliver
	traitNextShot   // what the oldest card of the queue will deliver
	traitSecondShot // and the other
	traitNextLoad   // what the hand could put on the carrier that follows
	traitQueuedPropaganda
	traitHeldPropaganda
	traitSpareWarheads
	traitSpareCarriers
	traitDefence
	traitLostTurns
	traitTurnDistance // how far round the table their turn is

	traits
)

// The network sees a player, the largest opponent, the opponents' mean, and then the table.
const (
	inputWar = 3*traits + iota
	inputTwoPlayers
	inputMorePlayers
	inputSmallest
	inputBias

	FeatureCount
)

type profile [traits]float32

// Features describes a position to the network.
type Features [FeatureCount]float32

// Describe fills in the features of a position at the beginning of a turn, for one seat.
func Describe(stats *cardstats.Stats, s *nw.State, seat game.Seat, x *Features) {
	opponents := seats.Others(s, seat)
	share := 1 / float32(max(seats.Count(opponents), 1))
	own := profileOf(stats, s, seat)
	var largest, mean profile
	for other := range seats.All(opponents) {
		p := profileOf(stats, s, other)
		if p[traitPeople] > largest[traitPeople] {
			largest = p
		}
		for i := range p {
			mean[i] += p[i] * share
		}
		x[inputSmallest] = max(x[inputSmallest], p[traitFewPeople])
	}
	copy(x[:], own[:])
	copy(x[traits:], largest[:])
	copy(x[2*traits:], mean[:])
	x[inputWar], x[inputTwoPlayers], x[inputMorePlayers], x[inputBias] = float32(cardstats.OneIf(s.War())), float32(cardstats.OneIf(share == 1)), 1-share, 1
}

func profileOf(stats *cardstats.Stats, s *nw.State, seat game.Seat) (p profile) {
	c := s.Country(seat)
	var held cardstats.Counts
	stats.CountHand(s, seat, c.Hand, &held)

	var shots [len(c.Queue)]float64
	carrier, load := c.Carrier, c.Load
	for i, kind := range c.Queue {
		switch class := stats.Cards[kind].Class; {
		case class == nw.Warhead && stats.Fits(carrier, load, kind):
			shots[i] = stats.Worth[kind]
			if load += stats.Cards[kind].Megatons; !stats.Cards[carrier].Bomber {
				carrier = nw.NoCard
			}
		case class == nw.Carrier:
			carrier, load = kind, 0
		default:
			carrier = nw.NoCard
		}
	}
	carrier, load = s.NextCarrier(seat)
	next, _ := stats.Load(&held, carrier, load)
	firepower, spareCarriers, spareWarheads := shots[0]+shots[1]+next, 0.0, 0.0
	for _, carrier := range stats.Carriers {
		for range held[carrier] {
			cargo, drops := stats.Load(&held, carrier, 0)
			firepower += cargo
			spareCarriers += stats.Worth[carrier] * cardstats.OneIf(drops == 0)
		}
	}
	for _, warhead := range stats.Warheads {
		spareWarheads += stats.Worth[warhead] * float64(held[warhead])
	}
	var propaganda, defence float64
	for kind := range (c.Hand & stats.Classes[nw.Propaganda]).All() {
		propaganda += stats.Worth[kind] * float64(s.Holds(seat, kind))
	}
	for kind := range (c.Hand & stats.Classes[nw.AntiMissile]).All() {
		defence += stats.Worth[kind] * float64(s.Holds(seat, kind))
	}
	_, turn := s.Step()
	people, players := float64(c.Population)/stats.Unit, len(s.Seats())
	for i, value := range [traits]float64{
		traitPeople: math.Sqrt(people) / 2, traitFewPeople: 2 / (1 + people),
		traitFirepower: firepower / 3, traitNextShot: shots[0], traitSecondShot: shots[1], traitNextLoad: next / 2,
		traitQueuedPropaganda: stats.QueuedPropaganda(c.Queue) * cardstats.OneIf(!s.War()), traitHeldPropaganda: propaganda / 3,
		traitSpareWarheads: spareWarheads / 2, traitSpareCarriers: spareCarriers * 2, traitDefence: defence,
		traitLostTurns: float64(c.LostTurns), traitTurnDistance: float64((int(seat-turn)+players)%players) / float64(players),
	} {
		// An odd edition must not take the network far beyond what it was trained on.
		p[i] = float32(min(value, 5))
	}
	return p
}

package nuclearwar

import (
	"math"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// What the judge looks at in each country. Amounts are in the lore's units.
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
	traitWait // how far round the table their turn is

	traits
)

// The judge sees a player, the largest opponent, the opponents' mean, and then the table.
const (
	inputWar = 3*traits + iota
	inputDuel
	inputCrowd
	inputSmallest
	inputBias

	inputs
)

const neurons = 24

type (
	profile  [traits]float32
	features [inputs]float32
)

// network has one hidden layer, and gives a player's chance to win when a turn begins.
type network struct {
	Hidden [neurons]features
	Output [neurons]float32
}

func (n *network) forward(x *features, hidden *[neurons]float32) float64 {
	var sum float32
	for i := range n.Hidden {
		// The conversions forbid fused multiplications, so that every processor gives the same answer.
		var even, odd float32
		w := &n.Hidden[i]
		for j := 0; j < inputs; j += 2 {
			even += float32(w[j] * x[j])
			odd += float32(w[j+1] * x[j+1])
		}
		hidden[i] = max(even+odd, 0)
		sum += float32(n.Output[i] * hidden[i])
	}
	return 1 / (1 + math.Exp(-float64(sum)))
}

// judge estimates seat's chance to win, in a game that is over or at the beginning of a turn.
func (l *lore) judge(s *nw.State, seat game.Seat) float64 {
	if s.ToMove() == game.Nobody || !s.Living().Has(seat) {
		return one(s.Winners().Has(seat))
	}
	var x features
	var hidden [neurons]float32
	l.describe(s, seat, &x)
	return trained.forward(&x, &hidden)
}

func (l *lore) describe(s *nw.State, seat game.Seat, x *features) {
	opponents := others(s, seat)
	share := 1 / float32(max(count(opponents), 1))
	own := l.profile(s, seat)
	var largest, mean profile
	for other := range each(opponents) {
		p := l.profile(s, other)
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
	x[inputWar], x[inputDuel], x[inputCrowd], x[inputBias] = float32(one(s.War())), float32(one(share == 1)), 1-share, 1
}

func (l *lore) profile(s *nw.State, seat game.Seat) (p profile) {
	c := s.Country(seat)
	var held stock
	l.stockOf(s, seat, c.Hand, &held)

	var shots [len(c.Queue)]float64
	carrier, load := c.Carrier, c.Load
	for i, kind := range c.Queue {
		switch class := l.cards[kind].Class; {
		case class == nw.Warhead && l.fits(carrier, load, kind):
			shots[i] = l.worth[kind]
			if load += l.cards[kind].Megatons; !l.cards[carrier].Bomber {
				carrier = nw.NoCard
			}
		case class == nw.Carrier:
			carrier, load = kind, 0
		default:
			carrier = nw.NoCard
		}
	}
	carrier, load = s.NextCarrier(seat)
	next, _ := l.load(&held, carrier, load)
	firepower, spareCarriers, spareWarheads := shots[0]+shots[1]+next, 0.0, 0.0
	for _, carrier := range l.carriers {
		for range held[carrier] {
			cargo, drops := l.load(&held, carrier, 0)
			firepower += cargo
			spareCarriers += l.worth[carrier] * one(drops == 0)
		}
	}
	for _, warhead := range l.warheads {
		spareWarheads += l.worth[warhead] * float64(held[warhead])
	}
	var propaganda, defence float64
	for kind := range (c.Hand & l.classes[nw.Propaganda]).All() {
		propaganda += l.worth[kind] * float64(s.Holds(seat, kind))
	}
	for kind := range (c.Hand & l.classes[nw.AntiMissile]).All() {
		defence += l.worth[kind] * float64(s.Holds(seat, kind))
	}
	_, turn := s.Step()
	people, seats := float64(c.Population)/l.unit, len(s.Seats())
	for i, value := range [traits]float64{
		traitPeople: math.Sqrt(people) / 2, traitFewPeople: 2 / (1 + people),
		traitFirepower: firepower / 3, traitNextShot: shots[0], traitSecondShot: shots[1], traitNextLoad: next / 2,
		traitQueuedPropaganda: l.queuedPropaganda(c.Queue) * one(!s.War()), traitHeldPropaganda: propaganda / 3,
		traitSpareWarheads: spareWarheads / 2, traitSpareCarriers: spareCarriers * 2, traitDefence: defence,
		traitLostTurns: float64(c.LostTurns), traitWait: float64((int(seat-turn)+seats)%seats) / float64(seats),
	} {
		// An odd edition must not take the network far beyond what it was trained on.
		p[i] = float32(min(value, 5))
	}
	return p
}

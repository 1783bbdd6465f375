package nuclearwar

import (
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/game"
)

// Imagine overwrites world with a game that agrees with all that viewer has seen.
// Everything hidden is wiped first, so that nothing can depend on it.
func (s *State) Imagine(viewer game.Seat, world game.State, rng *rand.Rand) {
	w := world.(*State)
	*w = *s
	if viewer == game.Referee || s.step == Over {
		return
	}
	d := cardSampler{State: w, viewer: viewer, rng: rng}
	d.forget()
	d.sortUnseen()
	d.dealCards()
	w.imaginePopulations(viewer, rng)
}

// cardSampler deals the cards that a viewer has not seen into the places where they may be.
type cardSampler struct {
	*State
	viewer game.Seat
	rng    *rand.Rand
	// gaps counts the hidden cards that each player holds or has discarded unseen, the queue aside.
	gaps [mostPlayers]int
	// mustHold is the seat that is known to hold a secret, if any.
	mustHold game.Seat
	// kept holds the unseen cards that were not shuffled into the deck; fresh and secrets hold those that were.
	kept, fresh, secrets pile
}

func (d *cardSampler) forget() {
	d.mustHold = game.Nobody
	if d.choosing() && d.actor != d.viewer {
		switch {
		case d.inTurnAfterDraw():
			// Nobody else can tell yet whether the card that was drawn is a secret.
			d.step = Placing
		case d.step == PlayingSecret:
			d.mustHold = d.actor
		}
		d.playable = 0
	}
	d.deck.refill(nil)
	for seat := range d.seats {
		if p := &d.players[seat]; seat != d.viewer {
			d.gaps[seat] = p.hand.size + p.unseenDiscards.size
			p.hand, p.unseenDiscards, p.queue, p.privateHistory = hand{}, hand{}, [queueLength]Kind{}, privateHistory{}
		}
	}
}

func (s *State) inTurnAfterDraw() bool {
	return s.choosing() && s.phase == takingTurns && s.actor != s.taker && s.players[s.actor].queued == queueLength
}

// sortUnseen counts the unseen cards, and tells those that can be in the deck from those that cannot.
func (d *cardSampler) sortUnseen() {
	unseen := d.rules.copies
	unseen[d.inPlay]--
	// unseenReturns counts the cards that went into the deck unseen, from dead players' hands.
	own, unseenReturns := &player{}, 0
	for seat := range d.seats {
		p := &d.players[seat]
		unseen[p.carrier]--
		if seat != d.viewer {
			unseenReturns += p.returned
			continue
		}
		own = p
		for _, kind := range p.queue[:p.queued] {
			unseen[kind]--
		}
	}
	for kind := range d.rules.all.All() {
		left := int(unseen[kind] - d.discards[kind] - own.hand.count[kind] - own.unseenDiscards.count[kind])
		known := int(d.shuffled[kind]) - int(own.drawn[kind])
		if d.rules.classes[Secret].Has(kind) {
			d.secrets.add(kind, left)
			unseenReturns -= max(left+int(d.discards[kind])-int(d.shuffled[kind]), 0)
			continue
		}
		unseenReturns -= max(-known, 0)
		known = min(max(known, 0), left)
		d.fresh.add(kind, known)
		d.kept.add(kind, left-known)
	}
	for ; unseenReturns > 0 && d.kept.size > 0; unseenReturns-- {
		d.fresh.add(d.pull(&d.kept), 1)
	}
}

func (d *cardSampler) pull(from *pile) Kind {
	return from.removeAt(game.Scale(d.rng.Uint64(), int(from.size)))
}

// pullOldest takes a card that was kept through the reshuffle, while there are any.
func (d *cardSampler) pullOldest() Kind {
	if d.kept.size > 0 {
		return d.pull(&d.kept)
	}
	return d.pull(&d.fresh)
}

// dealCards fills the places from the most constrained to the least: those filled before the last
// reshuffle, those that hold no secret, those that might, and the deck.
func (d *cardSampler) dealCards() {
	var plain [mostPlayers]int
	recent := 0
	for seat := range d.seats {
		if p := &d.players[seat]; seat != d.viewer {
			possibleSecrets := min(p.possibleSecrets, d.gaps[seat])
			plain[seat] = int(p.queued) + d.gaps[seat] - possibleSecrets
			for ; plain[seat] > max(p.draws-possibleSecrets, 0); plain[seat]-- {
				d.give(seat, d.pullOldest())
			}
			recent += plain[seat]
		}
	}
	for int(d.kept.size) < recent {
		d.kept.add(d.pull(&d.fresh), 1)
	}
	for seat := range d.seats {
		for range plain[seat] {
			d.give(seat, d.pull(&d.kept))
		}
	}
	if d.mustHold != game.Nobody {
		d.playable = only(d.pull(&d.secrets))
		d.give(d.mustHold, d.playable.first())
	}
	rest := &d.fresh
	for _, more := range [...]*pile{&d.kept, &d.secrets} {
		rest.size += uint8(copy(rest.cards[rest.size:], more.cards[:more.size]))
	}
	for seat := range d.seats {
		for d.gaps[seat] > 0 {
			d.give(seat, d.pull(rest))
		}
	}
	d.deck.refill(rest.cards[:rest.size])
	if d.choosing() && d.actor != d.viewer && d.actor != d.taker {
		if d.playable = d.players[d.actor].hand.kinds & d.rules.classes[Secret]; d.playable != 0 {
			d.step = PlayingSecret
		}
	}
}

// give puts a card in seat's first empty place, the oldest of the queue first.
func (d *cardSampler) give(seat game.Seat, kind Kind) {
	p := &d.players[seat]
	for i := range p.queued {
		if p.queue[i] == NoCard {
			p.queue[i] = kind
			return
		}
	}
	d.gaps[seat]--
	if d.living.Has(seat) || d.owes(seat) {
		p.hand.add(kind)
	} else {
		p.unseenDiscards.add(kind)
	}
}

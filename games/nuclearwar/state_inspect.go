package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// What follows is for bots, which call it on the worlds that they imagine. It hides nothing.

// Country is what one player has.
type Country struct {
	Population, Load, LostTurns int
	Hand                        Kinds
	Carrier                     Kind
	// Queue is oldest first, with NoCard where none has been laid.
	Queue [queueLength]Kind
	// Killer is who killed the player, if they died in play.
	Killer game.Seat
}

// Country returns what seat has.
func (s *State) Country(seat game.Seat) Country {
	p := &s.players[seat]
	return Country{p.population, p.load, p.lostTurns, p.hand.kinds, p.carrier, p.queue, p.death.killer}
}

// Holds returns how many cards of a kind are in seat's hand.
func (s *State) Holds(seat game.Seat, kind Kind) int {
	return int(s.players[seat].hand.count[kind&maxKinds])
}

// Guess returns a living player's population as an onlooker would put it.
func (s *State) Guess(seat game.Seat) float64 {
	p := &s.players[seat]
	if p.counted {
		return float64(p.leastAtStart + p.gained - p.lost)
	}
	usual := s.rules.meanValue * float64(s.rules.dealt(int(s.seats)))
	return max(usual, float64(p.leastAtStart)+s.rules.meanValue) + float64(p.gained-p.lost)
}

// Step returns the question that the game waits on, and the seat that answers it or that chance answers it for.
func (s *State) Step() (Step, game.Seat) { return s.step, s.actor }

// Turns returns how many turns have begun.
func (s *State) Turns() int { return s.turns }

// Living returns the players who have people.
func (s *State) Living() game.Seats { return s.living }

// War reports whether a war is on.
func (s *State) War() bool { return s.war }

// InPlay returns the warhead or propaganda that is being aimed or is on its way, and whose it is.
func (s *State) InPlay() (Kind, game.Seat) {
	if s.underAttack() {
		return s.inPlay, s.attacker
	}
	return s.inPlay, s.actor
}

// Cards returns the edition's cards, indexed by Kind. The caller must not change them.
func (s *State) Cards() []Card { return s.rules.cards[:len(s.rules.kinds)+1] }

// NextCarrier returns the carrier, and its load, that a card laid by seat now would meet if all goes well.
func (s *State) NextCarrier(seat game.Seat) (Kind, int) {
	r, p, l := s.rules, &s.players[seat], s.carrierState(seat)
	for _, kind := range p.queue[:p.queued] {
		r.turnUpOn(&l, kind)
	}
	return l.carrier, l.load
}

// Requeue returns seat's queue to the hand, and lays the cards that choose names in its place.
// It lets a bot imagine an opponent who queued with a purpose.
func (s *State) Requeue(seat game.Seat, choose func() Kind) {
	p := &s.players[seat]
	queued := p.queued
	for p.takeBackQueue(); p.queued < queued; p.queued++ {
		kind := choose()
		p.hand.remove(kind)
		p.queue[p.queued] = kind
	}
}

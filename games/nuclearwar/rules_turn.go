package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// passTurn gives the turn to the next living player, or to the last interceptor (N4, N9).
func (s *State) passTurn() {
	if s.rules.InterceptorNext && s.living.Has(s.interceptor) {
		s.beginTurn(s.interceptor)
		return
	}
	s.beginTurn(nextAmong(s.living, s.turn))
}

// beginTurn starts seat's turn, or the first after it that is not lost (N4.1).
func (s *State) beginTurn(seat game.Seat) {
	s.closeShelters()
	for s.players[seat].lostTurns > 0 {
		s.players[seat].lostTurns--
		s.emit(turnLostEvent, seat, game.Nobody, NoCard, 0)
		seat = nextAmong(s.living, seat)
	}
	s.turn, s.laid, s.interceptor = seat, false, game.Nobody
	s.turns++
	s.emit(turnEvent, seat, game.Nobody, NoCard, 0)
	s.askDraw(seat)
}

// place lays a card at the end of the queue. In a turn, that pushes the oldest out (N3, N4.3, N9).
func (s *State) place(kind Kind) {
	p := &s.players[s.actor]
	p.hand.remove(kind)
	p.possibleSecrets = 0
	s.emit(placeEvent, s.actor, game.Nobody, kind, 0)
	if p.queued == queueLength {
		oldest := p.queue[0]
		p.queue = [queueLength]Kind{p.queue[1], kind}
		s.laid = true
		s.turnUp(p, oldest)
		return
	}
	p.queue[p.queued] = kind
	if p.queued++; p.queued == queueLength {
		s.nextStep()
	}
}

// turnUp carries out the oldest card of the queue (N4.4).
func (s *State) turnUp(p *player, kind Kind) {
	s.emit(turnUpEvent, s.actor, game.Nobody, kind, 0)
	class := s.rules.card(kind).Class
	if class == Warhead && s.rules.fits(p.carrier, p.load, kind) {
		s.step, s.inPlay = AimingWarhead, kind
		return
	}
	if p.carrier != NoCard && s.rules.displaces(kind) {
		s.emit(carrierLostEvent, s.actor, game.Nobody, p.carrier, 0)
		s.discardCarrier(p)
	}
	switch {
	case class == Carrier:
		p.carrier = kind
	case class == Propaganda && !s.war:
		s.step, s.inPlay = AimingPropaganda, kind
		return
	default:
		s.emit(wastedEvent, s.actor, game.Nobody, kind, 0)
		s.discard(kind)
	}
	s.passTurn()
}

// aim names the target of the card that was turned up.
func (s *State) aim(target game.Seat) {
	if s.step == AimingWarhead {
		s.launch(target)
		return
	}
	kind := s.inPlay
	s.emit(propagandaEvent, s.actor, target, kind, 0)
	s.discardInPlay()
	s.transfer(target, s.actor, s.rules.card(kind).Amount, death{byPropaganda, s.actor, kind})
	s.nextStep()
}

// hold discards a warhead and its carrier unfired.
func (s *State) hold() {
	s.emit(holdEvent, s.actor, game.Nobody, NoCard, 0)
	s.discardCarrier(&s.players[s.actor])
	s.discardInPlay()
	s.passTurn()
}

func (s *State) discardInPlay() {
	s.discard(s.inPlay)
	s.inPlay = NoCard
}

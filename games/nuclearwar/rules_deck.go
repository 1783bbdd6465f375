package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// askDraw makes a draw due. An empty deck is made anew at once (N1).
func (s *State) askDraw(seat game.Seat) {
	s.ask(Drawing, seat)
	if s.deck.size == 0 {
		s.reshuffle()
	}
}

func (s *State) reshuffle() {
	for kind := range s.rules.all.All() {
		s.deck.add(kind, int(s.discards[kind]))
	}
	s.shuffled, s.discards, s.lastDiscard = s.discards, cardCounts{}, NoCard
	for seat := range s.seats {
		p := &s.players[seat]
		p.draws, p.returned = 0, p.unseenDiscards.size
		clear(p.drawn[:])
		for kind := range p.unseenDiscards.all() {
			s.deck.add(kind, 1)
			p.drawn[kind]--
		}
		p.unseenDiscards = hand{}
	}
	s.emit(reshuffleEvent, game.Nobody, game.Nobody, NoCard, int(s.deck.size))
}

// draw gives the actor a card: one of nine (N1, N2), or a card that they take (N4.2, N6.3).
func (s *State) draw(kind Kind) {
	p := &s.players[s.actor]
	s.deck.remove(kind)
	p.hand.add(kind)
	p.drawn[kind&maxKinds]++
	p.draws++
	p.possibleSecrets++
	s.emit(drawEvent, s.actor, game.Nobody, kind, 0)
	switch {
	case s.phase == takingTurns || s.taker == s.actor:
		s.take(kind)
	case s.phase == settingUp:
		s.dealOn()
	case p.hand.size < openingHand:
		s.askDraw(s.actor)
	default:
		s.resumeOpening()
	}
}

// take goes on from a card that was taken: a secret is played at once, and any other is kept.
func (s *State) take(kind Kind) {
	switch {
	case s.rules.classes[Secret].Has(kind):
		s.step, s.playable = PlayingSecret, only(kind)
	case s.taker == s.actor:
		s.players[s.actor].possibleSecrets--
		s.taker = game.Nobody
		s.nextStep()
	default:
		s.step = Placing
	}
}

// discard puts a card that everyone has seen on the discards.
func (s *State) discard(kind Kind) {
	s.discards[kind&maxKinds]++
	s.lastDiscard = kind
}

// discardCarrier discards a player's face-up carrier, if there is one.
func (s *State) discardCarrier(p *player) {
	if p.carrier != NoCard {
		s.discard(p.carrier)
		p.carrier, p.load = NoCard, 0
	}
}

// show takes a card that is not a secret out of the hand, for all to see.
func (p *player) show(kind Kind) {
	p.hand.remove(kind)
	p.possibleSecrets = min(p.possibleSecrets, p.hand.size)
}

// takeBackQueue returns the queue to the hand.
func (p *player) takeBackQueue() {
	for _, kind := range p.queue[:p.queued] {
		p.hand.add(kind)
	}
	p.queue, p.queued = [queueLength]Kind{}, 0
}

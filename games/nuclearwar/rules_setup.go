package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// reset makes the state a game in which nothing has been dealt (N1).
func (s *State) reset(r *rules, players int) {
	*s = State{
		rules: r, seats: game.Seat(players), living: 1<<players - 1,
		start: game.Nobody, turn: game.Nobody, taker: game.Nobody, interceptor: game.Nobody,
		deck: r.deck, bank: r.bank, shuffled: r.copies, sheltered: r.Shelters,
	}
}

// deal gives the actor a population card (N1.1).
func (s *State) deal(kind Kind) {
	p, value := &s.players[s.actor], s.rules.values[kind]
	s.bank.remove(kind)
	p.populationCards[kind]++
	p.population += value
	p.dealt++
	s.emit(dealEvent, s.actor, game.Nobody, NoCard, value)
	if p.dealt < s.rules.dealt(int(s.seats)) {
		return
	}
	if s.actor++; s.actor == s.seats {
		s.ask(Drawing, 0)
	}
}

// dealOn goes on dealing hands after a draw (N1.2).
func (s *State) dealOn() {
	if s.players[s.actor].hand.size < openingHand {
		return
	}
	if s.actor++; s.actor == s.seats {
		s.ask(Starting, game.Nobody)
	}
}

// begin names the start player (N1.3).
func (s *State) begin(seat game.Seat) {
	s.start, s.phase = seat, openingSecrets
	s.emit(startEvent, seat, game.Nobody, NoCard, 0)
	s.resumeOpening()
}

// resumeOpening goes on with the opening secrets (N2), the first strategy (N3) and then the first turn.
func (s *State) resumeOpening() {
	for ; s.opened < s.seats; s.opened++ {
		seat := (s.start + s.opened) % s.seats
		if !s.living.Has(seat) {
			continue
		}
		p := &s.players[seat]
		if s.playable = p.hand.kinds & s.rules.classes[Secret]; s.playable != 0 {
			s.ask(PlayingSecret, seat)
			return
		}
		p.possibleSecrets = 0
		if p.hand.size < openingHand {
			s.askDraw(seat)
			return
		}
	}
	s.phase = firstStrategy
	first := nextAmong(s.living, s.start-1)
	for seat := first; ; {
		if s.players[seat].queued < queueLength {
			s.ask(Placing, seat)
			return
		}
		if seat = nextAmong(s.living, seat); seat == first {
			break
		}
	}
	s.phase = takingTurns
	s.beginTurn(first)
}

// mustRedeal reports whether the redeal switch throws this deal in.
func (s *State) mustRedeal() bool {
	return s.phase != takingTurns && s.rules.Redeal && s.redeals < mostRedeals && countSeats(s.living) < int(s.seats)
}

func (s *State) redeal() {
	s.emit(redealEvent, nextAmong((1<<s.seats-1)&^s.living, 0), game.Nobody, NoCard, 0)
	log, redeals := s.log, s.redeals
	s.reset(s.rules, int(s.seats))
	s.log, s.redeals = log, redeals+1
}

package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// secretTargets returns whom the actor may aim a secret at. With none, it is played without a seat (N5).
func (s *State) secretTargets(kind Kind) game.Seats {
	card := s.rules.card(kind)
	if card.Effect > Kill || card.PeaceOnly && s.war {
		return 0
	}
	return s.opponents()
}

// playSecret plays a secret on target, which may be game.Nobody (N5).
func (s *State) playSecret(kind Kind, target game.Seat) {
	p, card := &s.players[s.actor], s.rules.card(kind)
	p.hand.remove(kind)
	p.possibleSecrets--
	s.playable = 0
	s.discard(kind)
	if card.PeaceOnly && s.war || card.Effect <= Kill && target == game.Nobody {
		s.emit(secretVoidEvent, s.actor, game.Nobody, kind, 0)
	} else {
		s.emit(secretEvent, s.actor, target, kind, 0)
		s.applySecret(kind, target)
	}
	if s.mustRedeal() {
		s.redeal()
		return
	}
	s.nextStep()
}

func (s *State) applySecret(secret Kind, target game.Seat) {
	card := s.rules.card(secret)
	own, aimed := death{byOwnSecret, s.actor, secret}, death{bySecret, s.actor, secret}
	switch card.Effect {
	case Gain:
		s.gain(s.actor, card.Amount)
	case Give:
		s.transfer(s.actor, target, card.Amount, own)
	case Steal:
		s.transfer(target, s.actor, card.Amount, aimed)
	case Skip:
		s.loseTurn(target)
	case SkipSelf:
		s.loseTurn(s.actor)
	case Lose:
		s.destroy(s.actor, card.Amount, own)
	case Kill:
		s.destroy(target, card.Amount, aimed)
	}
}

func (s *State) loseTurn(seat game.Seat) {
	s.players[seat].lostTurns++
	s.emit(skipEvent, seat, game.Nobody, NoCard, 0)
}

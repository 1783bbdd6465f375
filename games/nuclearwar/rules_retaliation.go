package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// fire launches a carrier and a warhead from a dead player's hand (N7).
func (s *State) fire(carrier, warhead Kind, target game.Seat) {
	p := &s.players[s.actor]
	if p.carrier != NoCard {
		s.emit(carrierLostEvent, s.actor, game.Nobody, p.carrier, 0)
		s.discardCarrier(p)
	}
	p.show(carrier)
	p.carrier = carrier
	s.drop(warhead, target)
}

// drop launches a warhead from a dead player's hand on the carrier that is up (N7).
func (s *State) drop(warhead Kind, target game.Seat) {
	s.players[s.actor].show(warhead)
	s.inPlay = warhead
	s.launch(target)
}

// droppable returns the warheads in hand that fit the bomber that is still up.
func (s *State) droppable(p *player) (warheads Kinds) {
	for warhead := range (p.hand.kinds & s.rules.card(p.carrier).fits).All() {
		if s.rules.fits(p.carrier, p.load, warhead) {
			warheads |= only(warhead)
		}
	}
	return warheads
}

// endRetaliation discards what is left. The last one owed brings peace (N7), and a chance to rearm (N9).
func (s *State) endRetaliation() {
	s.emit(doneEvent, s.actor, game.Nobody, NoCard, 0)
	s.discardAll(&s.players[s.actor])
	copy(s.owed[:], s.owed[1:])
	if s.owedSize--; s.owedSize == 0 && s.war {
		s.war = false
		s.emit(peaceEvent, game.Nobody, game.Nobody, NoCard, 0)
		if s.rules.Rearm && s.phase == takingTurns {
			s.rearming = s.living
		}
	}
	s.nextStep()
}

func (s *State) keep() {
	s.emit(keepEvent, s.actor, game.Nobody, NoCard, 0)
	s.rearming = without(s.rearming, s.actor)
	s.nextStep()
}

// rearm returns the actor's queue to the hand, to be laid anew (N9).
func (s *State) rearm() {
	s.emit(rearmEvent, s.actor, game.Nobody, NoCard, 0)
	s.rearming = without(s.rearming, s.actor)
	s.players[s.actor].takeBackQueue()
	s.step = Placing
}

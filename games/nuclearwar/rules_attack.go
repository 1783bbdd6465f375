package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// roll is how an attack came out. The spinner leaves dice at zero.
type roll struct {
	result uint8
	dice   [2]uint8
	// warhead is NoCard before the first attack.
	carrier, warhead Kind
	attacker, target game.Seat
	lost             int
}

// launch sends the actor's warhead at target, who is asked to answer (N6.1, N6.2).
func (s *State) launch(target game.Seat) {
	s.attacker, s.target = s.actor, target
	s.emit(attackEvent, s.attacker, target, NoCard, 0)
	if !s.war {
		s.war = true
		s.emit(warEvent, s.attacker, game.Nobody, NoCard, 0)
	}
	s.ask(Defending, target)
}

// defences returns the target's anti-missiles that stop the attack.
func (s *State) defences() Kinds {
	return s.players[s.target].hand.kinds & s.rules.card(s.players[s.attacker].carrier).StoppedBy
}

func (s *State) pass() {
	s.emit(passEvent, s.target, s.attacker, NoCard, 0)
	s.ask(Rolling, s.attacker)
}

// intercept ends the attack, and has the target take a card (N6.3).
func (s *State) intercept(antiMissile Kind) {
	s.emit(interceptEvent, s.target, s.attacker, antiMissile, 0)
	s.players[s.target].show(antiMissile)
	s.discardCarrier(&s.players[s.attacker])
	s.discardInPlay()
	s.discard(antiMissile)
	s.taker, s.interceptor = s.target, s.target
	s.askDraw(s.taker)
}

// applyRoll carries out what chance decided (N6.4, N6.5).
func (s *State) applyRoll(r roll) {
	p, warhead := &s.players[s.attacker], s.rules.card(s.inPlay)
	toll := &warhead.Tolls[r.result]
	r.carrier, r.warhead, r.attacker, r.target = p.carrier, s.inPlay, s.attacker, s.target
	if r.lost = s.players[s.target].population; !toll.Doomsday {
		r.lost = min(s.atRisk(s.target), toll.Loss)
	}
	s.lastRoll = r
	s.emit(rollEvent, s.attacker, s.target, NoCard, 0)

	if p.load += warhead.Megatons; s.rules.Results[r.result].CarrierLost || !s.rules.staysUp(p.carrier, p.load) {
		s.discardCarrier(p)
	}
	s.discardInPlay()
	switch {
	case toll.Doomsday:
		s.doomsday(death{byDoomsday, s.attacker, r.warhead})
	case s.living.Has(s.attacker):
		s.destroy(s.target, toll.Loss, death{byAttack, s.attacker, r.warhead})
	default:
		s.destroy(s.target, toll.Loss, death{byRetaliation, s.attacker, r.warhead})
	}
	s.nextStep()
}

// doomsday kills everyone, sheltered or not, and discards every card (N9).
func (s *State) doomsday(how death) {
	s.emit(doomsdayEvent, s.attacker, game.Nobody, how.card, 0)
	s.sheltered = false
	for seat := range s.seats {
		p := &s.players[seat]
		if s.living.Has(seat) {
			s.destroy(seat, p.population, how)
		} else if p.hand.size > 0 || p.carrier != NoCard {
			s.discardAll(p)
		}
	}
	s.owedSize = 0
}

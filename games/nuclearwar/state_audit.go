package nuclearwar

import (
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// Audit checks that every card is in one place, and that each player holds what the rules allow.
func (s *State) Audit() error {
	var found [maxKinds + 1]int
	found[s.inPlay]++
	for seat := range s.seats {
		if err := s.auditPlayer(seat); err != nil {
			return fmt.Errorf("%s %w", seatNames[seat], err)
		}
		p := &s.players[seat]
		found[p.carrier]++
		for _, kind := range p.queue[:p.queued] {
			found[kind]++
		}
		for kind := range s.rules.all.All() {
			found[kind] += int(p.hand.count[kind] + p.unseenDiscards.count[kind])
		}
	}
	for kind := range s.rules.all.All() {
		card := s.rules.card(kind)
		if total := found[kind] + int(s.discards[kind]) + s.deck.copies(kind); total != card.Copies {
			return fmt.Errorf("there are %d of %s, not %d", total, card.ID, card.Copies)
		}
	}
	if s.step == Drawing && s.deck.size == 0 {
		return fmt.Errorf("%s must draw from an empty deck", seatNames[s.actor])
	}
	return nil
}

func (s *State) auditPlayer(seat game.Seat) error {
	p, alive := &s.players[seat], s.living.Has(seat)
	held, secrets := p.hand.size+int(p.queued), 0
	for kind := range (p.hand.kinds & s.rules.classes[Secret]).All() {
		secrets += int(p.hand.count[kind])
	}
	switch {
	case p.population < 0, s.phase != settingUp && alive != (p.population > 0):
		return fmt.Errorf("has %d people, and alive is %t", p.population, alive)
	case p.population+p.lost-p.gained < p.leastAtStart:
		return fmt.Errorf("started with fewer than %d people, which everyone knows to be false", p.leastAtStart)
	case p.counted && p.population+p.lost-p.gained != p.leastAtStart:
		return fmt.Errorf("did not start with %d people, as a shelter showed", p.leastAtStart)
	case held > openingHand+1, !alive && !s.owes(seat) && (held > 0 || p.carrier != NoCard):
		return fmt.Errorf("holds %d cards, and alive is %t", held, alive)
	case secrets > p.possibleSecrets:
		return fmt.Errorf("holds %d secrets, where the others allow for %d", secrets, p.possibleSecrets)
	case p.load != 0 && !s.rules.staysUp(p.carrier, p.load):
		return fmt.Errorf("has a load of %d on %q", p.load, s.rules.id(p.carrier))
	}
	return nil
}

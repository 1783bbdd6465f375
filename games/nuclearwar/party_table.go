package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// What follows is for a table at a game night. None of it changes a rule.

// Unanswered returns the move of a target who lets a missile's flight go by, if a target is being asked.
func (s *State) Unanswered() (game.Move, bool) {
	return Action{Verb: Pass}.Move(), s.step == Defending
}

// Thrower returns the seat that throws the dice or spins, if that is what chance is to decide, or else game.Nobody.
func (s *State) Thrower() game.Seat {
	if s.step != Rolling {
		return game.Nobody
	}
	return s.actor
}

// Hand returns the ids of the cards in seat's hand. It hides nothing.
func (s *State) Hand(seat game.Seat) (ids []string) {
	for kind := range s.players[seat].hand.all() {
		ids = append(ids, s.rules.id(kind))
	}
	return ids
}

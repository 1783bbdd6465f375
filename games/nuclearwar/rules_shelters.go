package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// shelterTurns is how many turns for each player the shelters switch lasts (N9).
const shelterTurns = 3

// Sheltered reports whether the shelters are open, so that nobody can lose their last million.
func (s *State) Sheltered() bool { return s.sheltered }

// atRisk returns how many people seat can lose.
func (s *State) atRisk(seat game.Seat) int {
	if s.sheltered {
		return s.players[seat].population - 1
	}
	return s.players[seat].population
}

// takeShelter notes that seat's last million were spared, which shows everyone what its population is.
func (s *State) takeShelter(seat game.Seat) {
	s.players[seat].counted = true
	s.emit(shelterEvent, seat, game.Nobody, NoCard, 0)
}

// closeShelters ends the shelters if their last turn has been played.
func (s *State) closeShelters() {
	if s.sheltered && s.turns == shelterTurns*int(s.seats) {
		s.sheltered = false
		s.emit(sheltersClosedEvent, game.Nobody, game.Nobody, NoCard, 0)
	}
}

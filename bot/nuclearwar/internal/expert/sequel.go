package expert

import (
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// sequelTurns is at which of the seat's own turns a sequel stops: a card laid now comes up in the second.
const sequelTurns = 3

// Sequel counts the people that the seat lost until a card laid now would have done its work.
func (Expert) Sequel(after game.State, seat game.Seat, later []game.Move) (sequel coach.Sequel) {
	s, lost := *after.(*nw.State), 0
	for turns := 0; sequel.To < len(later) && turns < sequelTurns && s.Living().Has(seat); sequel.To++ {
		people, turn := s.Country(seat).Population, s.Turns()
		s.Apply(later[sequel.To])
		lost += max(people-s.Country(seat).Population, 0)
		if _, actor := s.Step(); s.Turns() > turn && actor == seat {
			turns++
		}
	}
	switch killer := s.Country(seat).Killer; {
	case !s.Living().Has(seat) && killer >= 0 && killer != seat:
		sequel.Says, sequel.Seats = sequelKilled("seat", s.Seats()[killer]), []string{s.Seats()[killer]}
	case !s.Living().Has(seat):
		sequel.Says = sequelDied()
	case lost > 0:
		sequel.Says = sequelLost("amount", lost)
	default:
		sequel.Says = sequelSpared()
	}
	return sequel
}

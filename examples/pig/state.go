package pig

import (
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// Moves 1 to 6 are the die's faces.
const (
	risk game.Move = 7
	bank game.Move = 8
)

var seats = []string{"first", "second"}

type state struct {
	scores           [2]int
	stake, die, goal int
	turn             game.Seat
	rolling          bool
}

func (s *state) ToMove() game.Seat {
	switch {
	case s.Winners() != 0:
		return game.Nobody
	case s.rolling:
		return game.Chance
	}
	return s.turn
}

func (s *state) Legal(moves []game.Move) []game.Move {
	switch {
	case s.ToMove() == game.Nobody:
		return moves
	case s.rolling:
		return append(moves, 1, 2, 3, 4, 5, 6)
	case s.stake == 0:
		return append(moves, risk)
	}
	return append(moves, risk, bank)
}

func (s *state) Apply(m game.Move) {
	s.rolling = m == risk
	switch m {
	case risk:
		s.die = 0
	case bank:
		s.scores[s.turn] += s.stake
		s.die, s.stake, s.turn = 0, 0, 1-s.turn
	case 1:
		s.die, s.stake, s.turn = 1, 0, 1-s.turn
	default:
		s.die, s.stake = int(m), s.stake+int(m)
	}
}

func (s *state) Winners() (winners game.Seats) {
	for seat, score := range s.scores {
		if score >= s.goal {
			winners = winners.With(game.Seat(seat))
		}
	}
	return winners
}

func (s *state) Text(m game.Move) string {
	switch m {
	case risk:
		return "risk"
	case bank:
		return "bank"
	}
	return fmt.Sprint("roll ", m)
}

var notLegal = phrases.Add("refusal.not_legal", "", "say risk, or bank once there is something at stake")

func (s *state) Parse(text string) (game.Move, error) {
	for _, m := range s.Legal(nil) {
		if s.Text(m) == text {
			return m, nil
		}
	}
	return 0, notLegal()
}

func (s *state) Seats() []string           { return seats }
func (s *state) Weight(game.Move) int      { return 1 }
func (s *state) Clone() game.State         { return new(*s) }
func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

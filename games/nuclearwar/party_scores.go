package nuclearwar

import "github.com/sandtable-games/sandtable/game"

// The bonuses of the tournament scoring.
const (
	survivorPoints    = 2
	propagandaPoints  = 1
	retaliationPoints = 3
)

// Scores returns each seat's points, towards a score over several games, for the game that these moves make from s.
// The first to die scores 1, the next 2, and so on; those who die together score alike.
func (s *State) Scores(moves []game.Move) []int {
	scores, now := make([]int, s.seats), *s
	for _, m := range moves {
		before, redeals := now.living, now.redeals
		if now.Apply(m); now.redeals != redeals {
			clear(scores)
			continue
		}
		for seat := range s.seats {
			if !before.Has(seat) || now.living.Has(seat) {
				continue
			}
			scores[seat] += int(s.seats) - countSeats(before) + 1
			switch how := now.players[seat].death; {
			case how.cause == byPropaganda:
				scores[how.killer] += propagandaPoints
			case how.cause == byRetaliation, how.cause == byDoomsday && !before.Has(how.killer):
				scores[how.killer] += retaliationPoints
			}
		}
	}
	if winners := now.Winners(); winners != 0 {
		scores[nthSeat(winners, 0)] += int(s.seats) + survivorPoints
	}
	return scores
}

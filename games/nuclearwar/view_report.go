package nuclearwar

import "github.com/sandtable-games/sandtable/game"

const (
	causesChart = "causes_of_death"
	timesChart  = "times_of_death"
)

// Ending names how a finished game ended: "doomsday", "all_dead", or, with a winner, what killed the
// last to die. A position that starts with one player alive is a "walkover".
func (s *State) Ending() string {
	switch {
	case s.lastCause == 0:
		return "walkover"
	case s.living == 0 && s.lastCause != byDoomsday:
		return "all_dead"
	default:
		return causeNames[s.lastCause]
	}
}

// Tally counts the deaths that the legal move m would cause. One that is dealt again does not count.
func (s *State) Tally(m game.Move, count func(chart, key string)) {
	if s.step != Rolling && s.step != PlayingSecret && s.step != AimingPropaganda {
		return
	}
	after := *s
	after.Apply(m)
	for seat := range s.seats {
		if !(s.living &^ after.living).Has(seat) {
			continue
		}
		count(causesChart, causeNames[after.players[seat].death.cause])
		switch {
		case s.phase != takingTurns:
			count(timesChart, "before the first turn")
		case s.war:
			count(timesChart, "in war")
		default:
			count(timesChart, "in peace")
		}
	}
}

// Charts describes the tallies.
func (*State) Charts() []game.Chart {
	return []game.Chart{{Name: causesChart, Title: "Causes of death"}, {Name: timesChart, Title: "When players die"}}
}

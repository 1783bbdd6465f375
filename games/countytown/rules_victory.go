package countytown

import "github.com/sandtable-games/sandtable/game"

// How a game may end.
const (
	endingTaken    = "town_taken"
	endingHeld     = "town_held"
	endingEscaped  = "raiders_escaped"
	endingBoth     = "town_held_and_raiders_alive"
	endingResigned = "resigned"

	// In an edition with its own goal.
	endingGoalMet    = "goal_met"
	endingGoalMissed = "goal_missed"
)

func (s *State) townHeld() bool { return s.held[IJA].Meets(s.rules.board.Town) }

func (s *State) townHolders() Units { return s.within(s.OnMap(Japan), s.rules.board.Town) }

func (s *State) raidersAlive() bool { return (s.onMap|s.unplaced)&s.rules.raiders != 0 }

// leader returns who would win if the game ended now (C10).
func (s *State) leader() game.Seat {
	switch {
	case s.resigned != game.Nobody:
		return enemyOf(s.resigned)
	case s.rules.hasGoal:
		if !s.goalMet() {
			return Japan
		}
	case s.townHeld() || s.raidersAlive():
		return Japan
	}
	return China
}

// Winners is empty until the game is over, and then has one side.
func (s *State) Winners() game.Seats {
	if s.phase != Over {
		return 0
	}
	return game.Seats(0).With(s.leader())
}

// Ending names how a finished game ended: town_taken for China; town_held, raiders_escaped or
// town_held_and_raiders_alive for Japan; goal_met or goal_missed where the edition has its own goal; or resigned.
func (s *State) Ending() string {
	switch held, alive := s.townHeld(), s.raidersAlive(); {
	case s.resigned != game.Nobody:
		return endingResigned
	case s.rules.hasGoal && s.goalMet():
		return endingGoalMet
	case s.rules.hasGoal:
		return endingGoalMissed
	case held && alive:
		return endingBoth
	case held:
		return endingHeld
	case alive:
		return endingEscaped
	}
	return endingTaken
}

// Resignation returns the move by which a side gives up.
func (s *State) Resignation(side game.Seat) game.Move { return NewMove(resign, Unit(side), 0) }

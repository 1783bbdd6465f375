package countytown

import "github.com/sandtable-games/sandtable/hex"

// Goal is what an edition asks of China in place of the published conditions (C10). China wins if all of it
// holds when the last turn ends, and otherwise Japan does.
type Goal struct {
	// Take has the spaces in each of which a Chinese unit must stand, and Clear those where none of Japan's may.
	Take, Clear hex.Set
	// Eliminate has the units of Japan's that must be gone.
	Eliminate Units
}

// Goal returns the edition's own goal, if it has one.
func (r *Rules) Goal() (Goal, bool) { return r.goal, r.hasGoal }

// Unmet returns the part of the edition's own goal that does not hold now: the zero Goal if there is none.
func (s *State) Unmet() Goal {
	goal := &s.rules.goal
	return Goal{goal.Take.Minus(s.Occupied(China)), goal.Clear.And(s.Occupied(Japan)), goal.Eliminate & (s.onMap | s.unplaced)}
}

func (s *State) goalMet() bool { return s.Unmet() == Goal{} }

// goalSettled reports whether China has met a goal that nothing can undo, which ends the game with the phase.
func (s *State) goalSettled() bool {
	r := s.rules
	return r.hasGoal && r.goal.Take.Empty() && r.goal.Clear.Empty() && s.goalMet()
}

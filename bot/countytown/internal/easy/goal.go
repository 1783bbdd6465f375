package easy

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// goalBonus is what a space of an edition's own goal adds: enough to outweigh any other liking.
const goalBonus = 5

// goalScore is spaceScore in an edition with its own goal, for any unit but those that China hunts.
func (e *easyBot) goalScore(s *ct.State, u ct.Unit, space hex.Space, contact float64) float64 {
	distance := float64(e.ToTown[space])
	if e.Rules.Counter(u).Side == ct.Japan {
		switch {
		case e.Objectives.Holds(space):
			return goalBonus + contact
		case e.Town.Holds(space) && e.Objectives.Meets(e.Town):
			return 1 + contact
		}
		return -distance
	}
	unmet := s.Unmet()
	if e.Goal.Take.Holds(space) && s.UnitsAt(space)&s.OnMap(ct.China).Without(u) == 0 {
		return goalBonus
	}
	goals := unmet.Take.Or(unmet.Clear)
	for target := range (unmet.Eliminate & s.OnMap(ct.Japan)).All() {
		goals.Add(s.At(target))
	}
	if !goals.Empty() {
		return contact/2 - e.nearest(space, goals)
	}
	// Nothing is left to win, so it spreads out between the enemy and the goal.
	if s.UnitsAt(space).Without(u) != 0 && !e.Goal.Take.Holds(space) {
		distance += 1.5
	}
	return contact - distance
}

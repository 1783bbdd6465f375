package easy

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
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
	if e.Screening(s) {
		return e.screenScore(s, u, space)
	}
	return contact - distance
}

// screenScore likes a space of its own on the way of the enemy who is nearest to the goal, a little short of the goal.
func (e *easyBot) screenScore(s *ct.State, u ct.Unit, space hex.Space) float64 {
	const standOff = 2
	lead, detour := lookup.FarAway, 0
	for at := range s.Occupied(ct.Japan).All() {
		if way := int(e.ToTown[at]); way < lead {
			lead, detour = way, int(e.CostTo[space][at])+int(e.ToTown[space])-way
		}
	}
	crowd := (s.UnitsAt(space) & s.OnMap(ct.China)).Without(u).Count()
	return -float64(detour)/2 - math.Abs(float64(e.ToTown[space])-standOff) - 2*float64(crowd)
}

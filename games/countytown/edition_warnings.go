package countytown

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

var (
	noRaiders        = phrases.Add("warning.no_raiders", "C10", "no unit is the raiders, so China meets that victory condition from the start; add raiders: true to a Japanese unit")
	noGun            = phrases.Add("warning.no_gun", "C7.4", "no unit is a gun, so no shell can be fired; add artillery: true to a Chinese unit")
	gunWithoutShells = phrases.Add("warning.no_shells", "C7.4", "there is a gun but no shells for it; raise shells")
	noAttackers      = phrases.Add("warning.no_attackers", "C7.2", "China has no unit that can attack; add one, or remove defence_only")
	strongerBack     = phrases.Add("warning.stronger_back", "C2", "{{unit}} is stronger when disrupted; its front and back may be swapped")
	safeDefender     = phrases.Add("warning.safe_defender", "C8", "no result in the table hits or eliminates a defender")
)

// Warnings lists what the edition allows but its author probably did not mean.
func (r *Rules) Warnings() game.Faults {
	var c checker
	if r.raiders == 0 && !r.hasGoal {
		c.fault("units", noRaiders())
	}
	if r.artillery == 0 && (r.shells > 0 || !r.hasGoal) {
		c.fault("units", noGun())
	} else if r.artillery != 0 && r.shells == 0 {
		c.fault("shells", gunWithoutShells())
	}
	if r.sides[China]&^r.defenceOnly == 0 {
		c.fault("units", noAttackers())
	}
	for i, counter := range r.counters {
		if counter.HasBack && counter.Back.Strength > counter.Front.Strength {
			c.fault(item("units", i)+".back", strongerBack("unit", counter.ID))
		}
	}
	hurts := func(result Result) bool { return result == BD || result == DD || result == DE }
	if !slices.ContainsFunc(r.table, func(column [dieFaces]Result) bool { return slices.ContainsFunc(column[:], hurts) }) {
		c.fault("table", safeDefender())
	}
	return c.faults
}

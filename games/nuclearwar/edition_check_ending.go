package nuclearwar

import "slices"

var (
	killsNobody = phrases.Add("fault.kills_nobody", "N8", "this deck can kill nobody, so a game would never end; add a warhead that kills and a carrier that lifts it")
	endlessWar  = phrases.Add("fault.endless_war", "N8", "in war this deck can kill nobody, so a war would never end; give a warhead kills, or a result a loss")
)

// checkEnding refuses a deck with which an end is impossible. Whether one is likely, only trial games can tell.
func (c *checker) checkEnding(entries []cardEntry) {
	if c.chances == nil || len(entries) > maxKinds {
		return
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e cardEntry) bool { return e.Copies <= 0 })
	capacity := 0
	for _, e := range entries {
		capacity = max(capacity, e.Capacity)
	}
	// Whether a war can start, and whether anything takes people from a player in war and in peace.
	var attacks, inWar, inPeace bool
	for _, e := range entries {
		switch {
		case e.Class == Warhead && e.Megatons <= capacity:
			attacks, inWar = true, inWar || c.canKill(&e.Card)
		case e.Effect != Gain && e.Amount > 0:
			inPeace, inWar = true, inWar || e.Class == Secret && !e.PeaceOnly
		}
	}
	if !inWar && !inPeace {
		c.faults.Add(killsNobody(), "warheads")
	} else if !inWar && attacks {
		c.faults.Add(endlessWar(), "warheads")
	}
}

func (c *checker) canKill(warhead *Card) bool {
	for i, result := range c.Results {
		if toll := c.toll(warhead, result, c.chances[i]); toll.Chance > 0 && (toll.Loss > 0 || toll.Doomsday) {
			return true
		}
	}
	return false
}

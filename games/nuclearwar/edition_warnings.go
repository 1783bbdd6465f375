package nuclearwar

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

var (
	noDoomsdayResult  = phrases.Add("warning.doomsday_result", "N9", "doomsday is on, but no result with the id triple can come up to set it off; give a result that id, or turn doomsday off")
	noDoomsdayWarhead = phrases.Add("warning.doomsday_warhead", "N9", "doomsday is on, but no warhead of {{megatons}} megatons or more can be fired to set it off; add one with its carrier, or turn doomsday off")
	neverLifted       = phrases.Add("warning.too_heavy", "N4", "no carrier in the deck lifts \"{{id}}\", so it can never be fired")
	liftsNothing      = phrases.Add("warning.lifts_nothing", "N4", "\"{{id}}\" lifts no warhead in the deck")
	stopsNothing      = phrases.Add("warning.stops_nothing", "N6", "\"{{id}}\" stops no carrier in the deck")
	neverComesUp      = phrases.Add("warning.never_comes_up", "N6", "the result \"{{result}}\" can never come up")
)

// Warnings lists what the edition allows but its author probably did not mean.
func (r *rules) Warnings() (warnings game.Faults) {
	var carriers, lifted, stoppers Kinds
	for kind := range r.classes[Carrier].All() {
		if card := r.card(kind); card.Copies > 0 {
			carriers, lifted, stoppers = carriers|only(kind), lifted|card.fits, stoppers|card.StoppedBy
		}
	}
	entries := slices.DeleteFunc(r.entries(), func(e cardEntry) bool { return e.Copies == 0 })
	var warheads Kinds
	heaviest := 0
	for _, e := range entries {
		if kind := r.kinds[e.ID]; lifted.Has(kind) {
			warheads, heaviest = warheads|only(kind), max(heaviest, e.Megatons)
		}
	}
	for _, e := range entries {
		switch kind := r.kinds[e.ID]; {
		case e.Class == Warhead && !lifted.Has(kind):
			warnings.Add(neverLifted("id", e.ID), "%s.megatons", e.path)
		case carriers.Has(kind) && r.card(kind).fits&warheads == 0:
			warnings.Add(liftsNothing("id", e.ID), "%s.capacity", e.path)
		case e.Class == AntiMissile && !stoppers.Has(kind):
			warnings.Add(stopsNothing("id", e.ID), "%s.stops", e.path)
		}
	}
	setsOff := false
	for i, result := range r.Results {
		if r.weights[i] == 0 {
			warnings.Add(neverComesUp("result", result.ID), "results[%d]", i)
		} else if result.ID == doomsdayResult {
			setsOff = true
		}
	}
	if r.Doomsday && !setsOff {
		warnings.Add(noDoomsdayResult(), "doomsday")
	}
	if r.Doomsday && heaviest < doomsdayMegatons {
		warnings.Add(noDoomsdayWarhead("megatons", doomsdayMegatons), "doomsday")
	}
	return warnings
}

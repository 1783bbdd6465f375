package heuristic

import "github.com/sandtable-games/sandtable/bot/internal/weightfile"

// Table binds the weights to their names in a file.
func (w *Weights) Table() weightfile.Table {
	sets := [...]*WeightSet{&w.TwoPlayers, &w.MorePlayers}
	return weightfile.NewTable("heuristic", weightNames[:], []string{"two_players", "more_players"}, func(weight, set int) *float64 {
		return &sets[set][weight]
	})
}

var weightNames = [WeightCount]string{
	warheadFits:            "warhead_fits",
	warheadFitsWorth:       "warhead_fits_worth",
	warheadFitsInPeace:     "warhead_fits_in_peace",
	warheadWasted:          "warhead_wasted",
	warheadWastedWorth:     "warhead_wasted_worth",
	warheadSurplus:         "warhead_surplus",
	carrierLoaded:          "carrier_loaded",
	carrierWorthPerTurn:    "carrier_worth_per_turn",
	carrierFirstWarhead:    "carrier_first_warhead",
	carrierUnusedCapacity:  "carrier_unused_capacity",
	carrierLoadedInPeace:   "carrier_loaded_in_peace",
	carrierEmpty:           "carrier_empty",
	carrierEmptyWorth:      "carrier_empty_worth",
	propagandaInPeace:      "propaganda_in_peace",
	propagandaWorth:        "propaganda_worth",
	propagandaWorthNearWar: "propaganda_worth_near_war",
	propagandaInWar:        "propaganda_in_war",
	propagandaWorthInWar:   "propaganda_worth_in_war",
	antiMissile:            "anti_missile",
	antiMissileWorth:       "anti_missile_worth",
	attackTargetSize:       "attack_target_size",
	attackShareKilled:      "attack_share_killed",
	attackTargetArmed:      "attack_target_armed",
	otherTargetSize:        "other_target_size",
	otherShareTaken:        "other_share_taken",
	holdFire:               "hold_fire",
	interceptThreshold:     "intercept_threshold",
	CardNoise:              "card_noise",
}

package evaluator

import "github.com/sandtable-games/sandtable/bot/internal/weightfile"

// Table binds the network's weights to their names in a file.
func (n *Network) Table() weightfile.Table {
	rows, units := append(featureNames(), "output"), weightfile.Numbered("h", HiddenUnits)
	return weightfile.NewTable("network", rows, units, func(row, unit int) *float32 {
		if row == FeatureCount {
			return &n.Output[unit]
		}
		return &n.Hidden[unit][row]
	})
}

func featureNames() []string {
	names := [FeatureCount]string{
		inputWar: "war", inputTwoPlayers: "two_players", inputMorePlayers: "more_players", inputSmallest: "smallest_few_people", inputBias: "bias",
	}
	for i, country := range [...]string{"own_", "largest_", "mean_"} {
		for trait, name := range traitNames {
			names[i*traits+trait] = country + name
		}
	}
	return names[:]
}

var traitNames = [traits]string{
	traitPeople:           "people",
	traitFewPeople:        "few_people",
	traitFirepower:        "firepower",
	traitNextShot:         "next_shot",
	traitSecondShot:       "second_shot",
	traitNextLoad:         "next_load",
	traitQueuedPropaganda: "queued_propaganda",
	traitHeldPropaganda:   "held_propaganda",
	traitSpareWarheads:    "spare_warheads",
	traitSpareCarriers:    "spare_carriers",
	traitDefence:          "defence",
	traitLostTurns:        "lost_turns",
	traitTurnDistance:     "turn_distance",
}

package evaluator

import (
	"fmt"

	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
)

// Tables binds the networks' weights to their names in a file.
func (n *Networks) Tables() []weightfile.Table {
	sides := []string{"china_to_move", "japan_to_move"}
	tables := []weightfile.Table{
		weightfile.NewTable("output_bias", sides, []string{"bias"}, func(side, _ int) *float32 { return &n[side].Base }),
	}
	rows, units := append(featureNames(), "bias", "output"), weightfile.Numbered("h", HiddenUnits)
	for side, name := range sides {
		tables = append(tables, weightfile.NewTable(name, rows, units, func(row, unit int) *float32 {
			switch row {
			case FeatureCount:
				return &n[side].Bias[unit]
			case FeatureCount + 1:
				return &n[side].Out[unit]
			}
			return &n[side].In[row][unit]
		}))
	}
	return tables
}

func featureNames() []string {
	names := [FeatureCount]string{
		fGarrison:          "garrison",
		fGarrisonSteps:     "garrison_steps",
		fGarrisonPower:     "garrison_power",
		fGarrisonSpaces:    "garrison_spaces",
		fTownHeld:          "town_held",
		fOpenWalls:         "open_walls",
		fGarrisonLoss:      "garrison_loss",
		fGarrisonWipe:      "garrison_wipe",
		fGarrisonResting:   "garrison_resting",
		fReliefOnRing:      "relief_on_ring",
		fReliefToRing:      "relief_to_ring",
		fReliefInTime:      "relief_in_time",
		fReliefSteps:       "relief_steps",
		fReliefLoss:        "relief_loss",
		fReliefBestStack:   "relief_best_stack",
		fWalkIn:            "walk_in",
		fBreakIn:           "break_in",
		fRingFalls:         "ring_falls",
		fWallsHeld:         "walls_held",
		fRingHeld:          "ring_held",
		fRingLoose:         "ring_loose",
		fChinaSteps:        "china_steps",
		fChinaLoss:         "china_loss",
		fAssaultPower:      "assault_power",
		fAssaultSurplus:    "assault_surplus",
		fShells:            "shells",
		fRaidersInTown:     "raiders_in_town",
		fRaidersOnRing:     "raiders_on_ring",
		fRaidersAtLarge:    "raiders_at_large",
		fRaidersDisrupted:  "raiders_disrupted",
		fRaidersKill:       "raiders_kill",
		fRaidersHit:        "raiders_hit",
		fRaidersToRing:     "raiders_to_ring",
		fRaidersCanRun:     "raiders_can_run",
		fRaidersRoom:       "raiders_room",
		fRaidersPressure:   "raiders_pressure",
		fRaidersBestEscape: "raiders_best_escape",
		fRaidersGuarded:    "raiders_guarded",
	}
	for turns := range fReliefPower - fTurnsLeft {
		names[fTurnsLeft+turns] = fmt.Sprint("turns_left_", turns)
	}
	for i, distance := range distanceMarks {
		names[fReliefPower+i], names[fChinaPower+i] = fmt.Sprint("relief_power_at_", distance), fmt.Sprint("china_power_at_", distance)
	}
	return names[:]
}

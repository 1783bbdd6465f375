package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/internal/shapetest"
)

func TestShapes(t *testing.T) {
	shapetest.Run(t, shapetest.Config{
		Game: Game,
		Sets: map[string][]string{
			"Side": seatNames, "Phase": phaseNames, "Step": stepNames, "Result": resultNames,
			"Group": groupNames, "Faction": factionNames, "UnitSymbol": symbolNames,
			"AdvanceRule": advanceNames, "RecoveryRule": recoveryNames,
			"Ending": {endingTaken, endingHeld, endingEscaped, endingBoth, endingResigned, endingGoalMet, endingGoalMissed},
		},
		Records: []string{
			"edition: reconstruction",
			"edition: {extends: reconstruction, handicap: japan, hits: all, one_hex_move: true, retreat_length: 2, advance: must, recovery: always}",
			"position: {turn: 6, phase: china-combat, units: {gun: F11, bn1: F11, puppet1: TW}, disrupted: [puppet1]}",
			"position: {turn: 6, phase: china-move}",
			"edition: {extends: reconstruction, turns: 1, goal: {take: [TW], clear: [F11], eliminate: [police]}}",
		},
		Games: 10,
	})
}

package planner

import "github.com/sandtable-games/sandtable/bot/internal/weightfile"

// Table binds the weights to their names in a file.
func (w *Weights) Table() weightfile.Table {
	var columns []string
	for _, side := range [...]string{"china_", "japan_"} {
		for _, stage := range stageNames {
			columns = append(columns, side+stage)
		}
	}
	return weightfile.NewTable("planner", weightNames[:], columns, func(weight, column int) *float32 {
		return &w[column/Stages][column%Stages][weight]
	})
}

var stageNames = [Stages]string{settingUp: "set_up", earlyTurns: "early", lastTurnButOne: "last_but_one", lastTurn: "last"}

var weightNames = [WeightCount]string{
	chineseStep:           "chinese_step",
	chinesePower:          "chinese_power",
	garrisonStep:          "garrison_step",
	garrisonPower:         "garrison_power",
	reliefStep:            "relief_step",
	reliefPower:           "relief_power",
	raidersInside:         "raiders_inside",
	raidersOutside:        "raiders_outside",
	raidersHitShare:       "raiders_hit_share",
	shellWorth:            "shell_worth",
	lateChineseDiscount:   "late_chinese_discount",
	clearTown:             "clear_town",
	lateClearTown:         "late_clear_town",
	clearRing:             "clear_ring",
	clearOpen:             "clear_open",
	repulseCost:           "repulse_cost",
	oneExitShare:          "one_exit_share",
	partialAttack:         "partial_attack",
	threatScale:           "threat_scale",
	expectedLoss:          "expected_loss",
	blockedRetreatRisk:    "blocked_retreat_risk",
	attackerLoss:          "attacker_loss",
	holdWall:              "hold_wall",
	holdFacedWall:         "hold_faced_wall",
	reliefEntryCost:       "relief_entry_cost",
	holdCentre:            "hold_centre",
	holdRing:              "hold_ring",
	unthreatenedGateShare: "unthreatened_gate_share",
	lateHold:              "late_hold",
	standInTown:           "stand_in_town",
	recoverUnit:           "recover_unit",
	goalDistance:          "goal_distance",
	goalDistanceByPower:   "goal_distance_by_power",
	enemyZoneCost:         "enemy_zone_cost",
	advanceCost:           "advance_cost",
	townDistance:          "town_distance",
	adjacentEnemy:         "adjacent_enemy",
	joinStack:             "join_stack",
	controlRing:           "control_ring",
	controlGate:           "control_gate",
	controlReliefRoute:    "control_relief_route",
	reliefRouteFalloff:    "relief_route_falloff",
	controlBesideRaiders:  "control_beside_raiders",
	controlNearRaiders:    "control_near_raiders",
	raidersDistance:       "raiders_distance",
	chasingPower:          "chasing_power",
	raidersSafety:         "raiders_safety",
	pursuerPower:          "pursuer_power",
	raidersLeaveCost:      "raiders_leave_cost",
	raidersOnRing:         "raiders_on_ring",
	escortRange:           "escort_range",
}

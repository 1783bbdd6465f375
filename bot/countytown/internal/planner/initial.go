package planner

import ct "github.com/sandtable-games/sandtable/games/countytown"

// Initial returns the weights that training starts from: round numbers of about the size of the shipped ones,
// alike in every stage. Training only scales a weight, so one that is 0 stays so.
func Initial() (w Weights) {
	both := WeightSet{
		chineseStep: 0.5, chinesePower: 1, garrisonStep: 3, garrisonPower: 1, reliefStep: 2, reliefPower: 2,
		raidersInside: 3, raidersOutside: 10, raidersHitShare: 0.5, shellWorth: 0.3, lateChineseDiscount: 1,
		clearRing: 1, clearOpen: 0.5, repulseCost: 0.3, oneExitShare: 0.3, partialAttack: 3,
		threatScale: 0.5, expectedLoss: 0.2, blockedRetreatRisk: 0.2, attackerLoss: 1,
		holdWall: 0.3, holdCentre: 1, unthreatenedGateShare: 0.5, lateHold: 1, goalDistance: 0.1, goalDistanceByPower: 0.1,
		advanceCost: 0.2, townDistance: 0.3, adjacentEnemy: 0.1, joinStack: 0.2,
	}
	china := WeightSet{
		clearTown: 0.3, lateClearTown: 1, holdFacedWall: 2, reliefEntryCost: 1, holdRing: 1, standInTown: 0.05, recoverUnit: 0.2,
		controlRing: 0.5, controlGate: 0.1, controlReliefRoute: 0.05, reliefRouteFalloff: 0.5,
		controlBesideRaiders: 1, controlNearRaiders: 0.3, raidersDistance: 0.3, chasingPower: 3,
	}
	japan := WeightSet{
		clearTown: 3, lateClearTown: 10, holdFacedWall: 0.5, holdRing: 0.5, standInTown: 2, recoverUnit: 1, enemyZoneCost: 0.5,
		raidersSafety: 20, pursuerPower: 0.5, raidersLeaveCost: 3, raidersOnRing: 1, escortRange: 0.5,
	}
	for stage := range Stages {
		for i := range both {
			w[ct.China][stage][i], w[ct.Japan][stage][i] = both[i]+china[i], both[i]+japan[i]
		}
	}
	return w
}

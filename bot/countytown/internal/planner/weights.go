package planner

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Weights holds each side's weights for each stage of a game.
type Weights [2][Stages]WeightSet

// The stages of a game.
const (
	settingUp = iota
	earlyTurns
	lastTurnButOne
	lastTurn
	Stages
)

// StageOf returns the stage that a game is in.
func StageOf(s *ct.State) int {
	if s.Phase() == ct.Setup {
		return settingUp
	}
	return max(lastTurn-lookup.TurnsLeft(s), earlyTurns)
}

// WeightSet weighs what the planner cares about. Its unit is about one step of an average counter.
type WeightSet [WeightCount]float32

// The weights of a set. Those that say "late" are added in full on the last turn, by half on the one before, and so on.
const (
	// What units are worth.
	chineseStep = iota
	chinesePower
	garrisonStep
	garrisonPower
	reliefStep
	reliefPower
	raidersInside       // added for the raiders in the town
	raidersOutside      // and outside it
	raidersHitShare     // the share of that which a first hit takes
	shellWorth          // one unfired shell
	lateChineseDiscount // how much less Chinese units count late

	// What fights gain besides.
	clearTown // emptying a town space
	lateClearTown
	clearRing     // a ring hex
	clearOpen     // any other
	repulseCost   // the attackers' own retreat
	oneExitShare  // the share of a cut retreat's gain that is left when one exit stays open
	partialAttack // scales the credit for an attack that others may yet join

	// What the enemy may do next.
	threatScale        // the share of the strength in reach that is expected to attack
	expectedLoss       // scales what that attack would cost
	blockedRetreatRisk // the chance that a retreat from it is closed
	attackerLoss       // a step that the attacker would lose

	// Where to stand.
	holdWall
	holdFacedWall   // added where an enemy stands at the gate
	reliefEntryCost // what it costs China if the relief gets into the town
	holdCentre
	holdRing
	unthreatenedGateShare // the share of a gate's worth while the enemy cannot reach it
	lateHold
	standInTown
	recoverUnit         // a disrupted unit standing where it can recover
	goalDistance        // each point of distance to the unit's goal
	goalDistanceByPower // the same, times the unit's power
	enemyZoneCost       // added to the length of the relief's route for each controlled space

	// Retreats and advances.
	advanceCost
	townDistance
	adjacentEnemy
	joinStack

	// China's zones of control.
	controlRing // a ring hex, while the raiders are in the town
	controlGate // a ring hex, by how near the enemy is
	controlReliefRoute
	reliefRouteFalloff // how fast that falls with distance from the relief
	controlBesideRaiders
	controlNearRaiders
	raidersDistance // each point of distance from a chasing unit to the raiders
	chasingPower    // the power sent after raiders who are at large

	// Japan's raiders.
	raidersSafety    // a space outside the town with no Chinese near
	pursuerPower     // how fast Chinese power nearby lessens that
	raidersLeaveCost // being outside the town at all
	raidersOnRing    // standing on the ring
	escortRange      // a unit joins the raiders if they are nearer than this share of its way to the town

	WeightCount
)

// randomized returns the weights with each of weightGroups scaled by a random factor.
func (w WeightSet) randomized(rng *splitmix.Stream, spread float32) WeightSet {
	for _, group := range weightGroups {
		factor := float32(math.Exp2(float64(spread * (rng.Float32() + rng.Float32() - 1))))
		for _, weight := range group {
			w[weight] *= factor
		}
	}
	return w
}

// withRaidersFleeing returns Japan's weights changed so that the raiders leave the town as soon as they can.
func (w WeightSet) withRaidersFleeing() WeightSet {
	w[raidersLeaveCost], w[raidersOnRing] = -w[raidersInside]-2*w[standInTown]-4, 0
	return w
}

var weightGroups = [...][]int{
	{garrisonStep, garrisonPower},
	{reliefStep, reliefPower},
	{raidersInside, raidersOutside},
	{clearTown, lateClearTown, clearRing},
	{partialAttack},
	{expectedLoss},
	{holdWall, holdFacedWall, reliefEntryCost},
	{holdCentre},
	{holdRing, controlGate},
	{goalDistance, goalDistanceByPower},
	{controlRing, raidersSafety},
	{controlReliefRoute, escortRange},
	{controlBesideRaiders, controlNearRaiders, raidersOnRing},
	{raidersDistance, chasingPower, recoverUnit},
}

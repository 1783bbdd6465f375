package countytown

import (
	"math"

	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// repertoire holds each side's usual style for each stage of a game.
type repertoire [2][stages]style

const (
	settingUp = iota
	earlyTurns
	lastTurnButOne
	lastTurn
	stages
)

func stageOf(s *ct.State) int {
	if s.Phase() == ct.Setup {
		return settingUp
	}
	return max(lastTurn-turnsLeft(s), earlyTurns)
}

// A style weighs what the planner cares about. Its unit is about one step of an average counter.
type style [weights]float32

// The weights of a style. Those that say "late" are added in full on the last turn, by half on the one before, and so on.
const (
	// What units are worth.
	chineseStep = iota
	chinesePower
	garrisonStep
	garrisonPower
	reliefStep
	reliefPower
	raidersInside
	raidersOutside
	raidersHit // the share of that which a first hit takes
	shellWorth
	lateThrift // how much less Chinese units count late

	// What fights gain besides.
	townGround
	lateTownGround
	ringGround
	openGround
	repulseCost
	oneExit // the share of a cut retreat's gain that is left when one exit stays open
	optimism

	// What the enemy may do next.
	threatScale
	caution
	trapRisk
	sting

	// Where to stand.
	holdWall
	holdFacedWall
	breach // what it costs China if the relief gets into the town
	holdCentre
	holdRing
	holdIdle // the share of that for a gate which the enemy cannot reach yet
	lateHold
	inside
	rest
	haste
	powerHaste
	zoneToll

	// Retreats and advances.
	reluctance
	progress
	exposure
	company

	// China's zones of control.
	sealRing
	guardRing
	screen
	screenFall
	cage
	wideCage
	hunt
	hunters // the power sent after raiders who are at large

	// Japan's raiders.
	freedom
	pursuit
	homesick
	bolt
	escort

	weights
)

// varied returns a style that differs in temper: each of a few concerns is scaled by a random factor.
func (w style) varied(rng *stream, spread float32) style {
	for _, concern := range concerns {
		factor := float32(math.Exp2(float64(spread * (rng.unit() + rng.unit() - 1))))
		for _, weight := range concern {
			w[weight] *= factor
		}
	}
	return w
}

// running returns a Japanese style in which the raiders leave the town as soon as they can.
func (w style) running() style {
	w[homesick], w[bolt] = -w[raidersInside]-2*w[inside]-4, 0
	return w
}

var concerns = [...][]int{
	{garrisonStep, garrisonPower},
	{reliefStep, reliefPower},
	{raidersInside, raidersOutside},
	{townGround, lateTownGround, ringGround},
	{optimism},
	{caution},
	{holdWall, holdFacedWall, breach},
	{holdCentre},
	{holdRing, guardRing},
	{haste, powerHaste},
	{sealRing, freedom},
	{screen, escort},
	{cage, wideCage, bolt},
	{hunt, hunters, rest},
}

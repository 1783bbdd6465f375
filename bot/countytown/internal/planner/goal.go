package planner

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// What a space of an edition's own goal is worth on the last turn, in steps of an average counter. They are
// set by hand: training sees only the published goal.
const (
	takeWorth  = 50 // one that China must take, to either side
	clearWorth = 12 // one that China must clear, to Japan
)

// screenWeight is controlReliefRoute for China when all that it needs is to keep the enemy away.
const screenWeight = 1

// weighForGoal changes the weights that suppose the published goal.
func (p *Planner) weighForGoal(s *ct.State) {
	screening := p.side == ct.China && p.Screening(s)
	if screening || !p.Objectives.Meets(p.Town) {
		p.w = p.w.withoutTown()
	}
	if p.side == ct.Japan && p.GoalSpaces().Empty() {
		// With no town to hold, the hunted gain as much by leaving it as by staying, and go wherever they are safest.
		p.w[raidersLeaveCost] = -p.w[standInTown] * (1 + p.w[lateHold]*p.late)
	}
	if screening {
		p.w[controlReliefRoute], p.w[reliefRouteFalloff] = screenWeight*(0.5+p.RNG.Float32()), 0
		p.w[goalDistance], p.w[goalDistanceByPower] = 0, 0
	}
}

// withoutTown returns the weights for when standing in or round the town is worth nothing.
func (w WeightSet) withoutTown() WeightSet {
	for _, weight := range [...]int{holdWall, holdFacedWall, reliefEntryCost, holdCentre, holdRing, standInTown, controlGate, lateClearTown} {
		w[weight] = 0
	}
	w[clearTown], w[clearRing] = w[clearOpen], w[clearOpen]
	return w
}

// goalWorth returns what an edition's own goal adds to holding a space, or to driving the enemy from it.
func (p *Planner) goalWorth(space hex.Space) float32 {
	switch {
	case p.Goal.Take.Holds(space):
		return takeWorth * p.late
	case p.Goal.Clear.Holds(space) && p.side == ct.Japan:
		return clearWorth * p.late
	}
	return 0
}

// valueGoal adds an edition's own goal to the worth of its spaces.
func (p *Planner) valueGoal() {
	for space := range p.GoalSpaces().All() {
		if !p.Town.Holds(space) && !p.Ring.Holds(space) {
			p.hold[space] = 0 // valueGates has set the others afresh
		}
		p.hold[space] += p.goalWorth(space)
	}
}

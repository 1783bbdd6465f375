package planner

import (
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// What a space of an edition's own goal is worth on the last turn, in steps of an average counter. They are
// set by hand: training sees only the published goal.
const (
	takeWorth  = 20 // one that China must take, to either side
	clearWorth = 12 // one that China must clear, to Japan
	blockWorth = 1  // the same to China, which need not stand there
)

// withoutTown returns the weights for a goal that lies outside the town.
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
	case !p.OwnGoal:
		return 0
	case p.Goal.Take.Holds(space):
		return takeWorth * p.late
	case !p.Goal.Clear.Holds(space):
		return 0
	case p.side == ct.Japan:
		return clearWorth * p.late
	}
	return blockWorth * p.late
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

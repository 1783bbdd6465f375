// Package planner makes a side's next decision from weighted rules, without playing ahead.
package planner

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

const noTarget = -1

// Spreads say how far a plan's weights are scaled at random: by up to 2 to that power, either way.
const (
	NoSpread    = 0
	SmallSpread = 1
	LargeSpread = 2
)

// Planner lays out a whole phase by local search. It lifts one unit at a time and puts it where it adds
// most to the attacks, the retreats cut, the ground held and screened, and the safety of its stack.
// One planner serves one thread, and allocates nothing once it is warm.
type Planner struct {
	*lookup.Tables
	weights *Weights
	w       WeightSet
	RNG     splitmix.Stream
	// noise, from 0 to 1, is how much chance there is in its choices.
	noise float32
	// Fleeing makes the raiders run, however poor their chances.
	Fleeing bool

	s       ct.State // the position being tried
	side    game.Seat
	late    float32
	shells  bool
	hitsAll bool
	// lossCost and hitCost are what each unit's loss, and a hit on it, cost. A hit eliminates those in oneStep.
	lossCost, hitCost [64]float32
	oneStep           ct.Units
	cutShare          [32]float32

	movers    ct.Units
	options   [ct.MaxUnits]hex.Set
	anyOption hex.Set
	spaceValues
	targets []target

	// The plan so far.
	targetOf    [ct.MaxUnits]int8
	stack       [256]force
	controllers [256]uint8
	zone        hex.Set
	uncovered   [256]float32

	// pending holds the attacks yet to be made in this combat phase, the best last, for as long as attacksPlanned is set.
	pending        []plannedAttack
	attacksPlanned bool

	// Scratch for placeBest: what each space adds in cut retreats and in an attack, and on which target.
	cutGain, attackGain [256]float32
	attackTarget        [256]int8
}

// New returns a planner for an edition.
func New(t *lookup.Tables, weights *Weights) Planner { return Planner{Tables: t, weights: weights} }

// Restart gives the planner new random numbers, and makes it forget the attacks that it has planned.
func (p *Planner) Restart(rng splitmix.Stream) { p.RNG, p.attacksPlanned = rng, false }

// begin readies the planner to decide for a side, with weights that vary by spread.
func (p *Planner) begin(s *ct.State, side game.Seat, spread float32) {
	p.s, p.side, p.hitsAll = *s, side, p.Rules.HitsAll()
	p.w, p.noise = p.weights[side][StageOf(s)], min(0.1+spread/2, 1)
	if spread > 0 {
		p.w = p.w.randomized(&p.RNG, spread)
	}
	if side == ct.Japan && (p.Fleeing || spread >= LargeSpread && p.RNG.IntN(6) == 0) {
		p.w = p.w.withRaidersFleeing()
	}
	if p.OwnGoal {
		p.weighForGoal(s)
	}
	p.cutShare[0] = 1
	for exits := 1; exits <= 3; exits++ {
		p.cutShare[exits] = p.w[oneExitShare] / float32(exits)
	}
	p.valueUnits(s)
}

// Plan lays out the side's ready units, in set-up or movement.
func (p *Planner) Plan(s *ct.State, spread float32) Layout {
	if plan, ok := p.Replan(s, spread, nil, s.Ready()); ok {
		return plan
	}
	// Others took every space open to some unit, so start from a position that is known to be possible.
	plan := LayoutOf(s)
	for _, m := range s.Suggest() {
		_, u, space := ct.SplitMove(m)
		plan[u] = space
	}
	for u := range s.Ready().All() {
		if better, ok := p.Replan(s, spread, &plan, ct.Units(0).With(u)); ok {
			plan = better
		}
	}
	return plan
}

// Replan lays out some ready units afresh, with the others as in kept, or else as they stand.
// It fails if a unit is left with nowhere to go.
func (p *Planner) Replan(s *ct.State, spread float32, kept *Layout, movers ct.Units) (Layout, bool) {
	p.begin(s, s.ToMove(), spread)
	p.attacksPlanned = false
	p.prepare(s, kept, movers)
	all := s.OnMap(p.side) | s.Ready()
	var order [ct.MaxUnits]ct.Unit
	units := p.ordered(order[:0], all&^movers)
	units = p.ordered(units, movers)
	for _, u := range units {
		if !p.placeBest(u, s.At(u), true) {
			return Layout{}, false
		}
	}
	p.findThreats(&p.s)
	for _, u := range units {
		if p.s.At(u) != hex.Nowhere {
			p.lift(u)
			p.placeBest(u, s.At(u), false)
		}
	}
	return LayoutOf(&p.s), true
}

// prepare values the spaces and takes the side's units off the board.
func (p *Planner) prepare(s *ct.State, kept *Layout, movers ct.Units) {
	all, placing := s.OnMap(p.side)|s.Ready(), s.Step() == ct.Placing
	enemyZone, enemy := s.Zone(lookup.EnemyOf(p.side)), s.Occupied(lookup.EnemyOf(p.side))
	p.movers, p.anyOption = movers, hex.Set{}
	for u := range all.All() {
		switch at := s.At(u); {
		case !movers.Has(u) && kept != nil:
			p.options[u] = hex.Of(kept[u])
		case !movers.Has(u):
			p.options[u] = hex.Of(at)
		case placing:
			p.options[u] = s.Placements(u)
		default:
			p.options[u] = p.Rules.Range(at, s.Movement(u), enemyZone).Minus(enemy).And(p.Board.Spaces)
			p.options[u].Add(at)
		}
		p.anyOption = p.anyOption.Or(p.options[u])
		p.goalCost[u], p.goalWeight[u] = &p.ToTown, 0
	}
	p.cover, p.unsettled = [256]float32{}, s.Unsettled(p.side)
	p.findThreats(s)
	p.valueGates(s)
	if p.OwnGoal {
		p.valueGoal()
	}
	if p.side == ct.China {
		p.valueSpacesForChina(s)
	} else {
		p.valueSpacesForJapan(s)
	}
	p.targets = p.targets[:0]
	if !placing {
		p.findTargets(p.Board.Around(p.anyOption))
	}
	for i := range p.targets {
		t := &p.targets[i]
		beside := p.Board.Neighbours(t.space)
		var helpers ct.Units
		for u := range (all &^ p.DefenceOnly).All() {
			if p.options[u].Meets(beside) {
				helpers = helpers.With(u)
			}
		}
		p.setGoal(t, helpers, beside.And(p.anyOption).Count())
	}
	for u := range all.All() {
		p.s.Relocate(u, hex.Nowhere)
	}
	for space := range p.anyOption.All() {
		p.stack[space] = force{}
	}
	p.controllers, p.zone, p.uncovered = [256]uint8{}, hex.Set{}, p.cover
}

// ordered appends units in the order in which they choose: the hemmed-in first, and then mostly the strong.
func (p *Planner) ordered(order []ct.Unit, units ct.Units) []ct.Unit {
	var rank [ct.MaxUnits]float32
	start := len(order)
	for u := range units.All() {
		rank[u] = p.Power(&p.s, u) + 3*p.noise*p.RNG.Float32()
		if options := p.options[u].Count(); options <= 4 {
			rank[u] += 100 / float32(options+1)
		} else if (p.Raiders | p.Guns).Has(u) {
			rank[u] += 1.5
		}
		i := len(order)
		order = append(order, u)
		for ; i > start && rank[order[i-1]] < rank[u]; i-- {
			order[i-1], order[i] = u, order[i-1]
		}
	}
	return order
}

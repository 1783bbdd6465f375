package countytown

import (
	"math/bits"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// layout says where each of a side's units is to stand at the end of a set-up group or a movement phase.
type layout [ct.MaxUnits]hex.Space

const noTarget = -1

// How far a plan's temper may stray from the usual style.
const (
	usual = 0
	loose = 1
	wild  = 2
)

// planner lays out a whole phase by local search. It lifts one unit at a time and puts it where it adds
// most to the attacks, the retreats cut, the ground held and screened, and the safety of its stack.
// One planner serves one thread, and allocates nothing once it is warm.
type planner struct {
	*terrain
	styles *repertoire
	w      style
	rng    stream
	// whim, from 0 to 1, is how far chance sways its choices.
	whim float32
	// fleeing makes the raiders run, however poor their chances.
	fleeing bool

	s       ct.State // the position being tried
	side    game.Seat
	late    float32
	shells  bool
	hitsAll bool
	// life and hurt are what each unit's loss, and a hit on it, cost. A hit eliminates the brittle.
	life, hurt [64]float32
	brittle    ct.Units
	cutShare   [32]float32

	movers    ct.Units
	options   [ct.MaxUnits]hex.Set
	anyOption hex.Set
	survey
	targets []target

	// The plan so far.
	aim         [ct.MaxUnits]int8
	stack       [256]force
	controllers [256]uint8
	zone        hex.Set
	uncovered   [256]float32

	// agenda holds the attacks yet to be made in this combat phase, the best last, for as long as shared is set.
	agenda []agendum
	shared bool

	// Scratch for settle: what each space adds in cut retreats and in an attack, and on which target.
	cuts, strike [256]float32
	strikeAt     [256]int8
}

func first(units ct.Units) ct.Unit { return ct.Unit(bits.TrailingZeros64(uint64(units))) }

// begin readies the planner to decide for a side, in a style whose temper varies by spread.
func (p *planner) begin(s *ct.State, side game.Seat, spread float32) {
	p.s, p.side, p.hitsAll = *s, side, p.rules.HitsAll()
	p.w, p.whim = p.styles[side][stageOf(s)], min(0.1+spread/2, 1)
	if spread > 0 {
		p.w = p.w.varied(&p.rng, spread)
	}
	if side == ct.Japan && (p.fleeing || spread >= wild && p.rng.below(6) == 0) {
		p.w = p.w.running()
	}
	p.cutShare[0] = 1
	for exits := 1; exits <= 3; exits++ {
		p.cutShare[exits] = p.w[oneExit] / float32(exits)
	}
	p.appraise(s)
}

// plan lays out the side's ready units, in set-up or movement.
func (p *planner) plan(s *ct.State, spread float32) layout {
	if plan, ok := p.replan(s, spread, nil, s.Ready()); ok {
		return plan
	}
	// Others took every space open to some unit, so start from a position that is known to be possible.
	plan := layoutOf(s)
	for _, m := range s.Suggest() {
		_, u, space := ct.SplitMove(m)
		plan[u] = space
	}
	for u := range s.Ready().All() {
		if better, ok := p.replan(s, spread, &plan, ct.Units(0).With(u)); ok {
			plan = better
		}
	}
	return plan
}

func layoutOf(s *ct.State) (plan layout) {
	for u := range plan {
		plan[u] = s.At(ct.Unit(u))
	}
	return plan
}

// replan lays out some ready units afresh, with the others as in kept, or else as they stand.
// It fails if a unit is left with nowhere to go.
func (p *planner) replan(s *ct.State, spread float32, kept *layout, movers ct.Units) (layout, bool) {
	p.begin(s, s.ToMove(), spread)
	p.shared = false
	p.prepare(s, kept, movers)
	all := s.OnMap(p.side) | s.Ready()
	var order [ct.MaxUnits]ct.Unit
	units := p.ordered(order[:0], all&^movers)
	units = p.ordered(units, movers)
	for _, u := range units {
		if !p.settle(u, s.At(u), true) {
			return layout{}, false
		}
	}
	p.foresee(&p.s)
	for _, u := range units {
		if p.s.At(u) != hex.Nowhere {
			p.lift(u)
			p.settle(u, s.At(u), false)
		}
	}
	return layoutOf(&p.s), true
}

// prepare surveys the position and takes the side's units off the board.
func (p *planner) prepare(s *ct.State, kept *layout, movers ct.Units) {
	all, placing := s.OnMap(p.side)|s.Ready(), s.Step() == ct.Placing
	enemyZone, enemy := s.Zone(enemyOf(p.side)), s.Occupied(enemyOf(p.side))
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
			p.options[u] = p.rules.Range(at, s.Movement(u), enemyZone).Minus(enemy).And(p.board.Spaces)
			p.options[u].Add(at)
		}
		p.anyOption = p.anyOption.Or(p.options[u])
		p.heading[u], p.eagerness[u] = &p.toTown, 0
	}
	p.cover, p.unsettled = [256]float32{}, s.Unsettled(p.side)
	p.foresee(s)
	p.surveyGates(s)
	if p.side == ct.China {
		p.surveyForChina(s)
	} else {
		p.surveyForJapan(s)
	}
	p.targets = p.targets[:0]
	if !placing {
		p.findTargets(p.board.Around(p.anyOption))
	}
	for i := range p.targets {
		t := &p.targets[i]
		beside := p.board.Neighbours(t.space)
		var helpers ct.Units
		for u := range (all &^ p.passive).All() {
			if p.options[u].Meets(beside) {
				helpers = helpers.With(u)
			}
		}
		p.hopeFor(t, helpers, beside.And(p.anyOption).Count())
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
func (p *planner) ordered(order []ct.Unit, units ct.Units) []ct.Unit {
	var rank [ct.MaxUnits]float32
	start := len(order)
	for u := range units.All() {
		rank[u] = p.power(&p.s, u) + 3*p.whim*p.rng.unit()
		if options := p.options[u].Count(); options <= 4 {
			rank[u] += 100 / float32(options+1)
		} else if (p.raiders | p.guns).Has(u) {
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

// carryOut makes the moves that bring about a layout, and passes each to made unless that is nil.
// Stacks that would have to swap places cannot, and stay. It does not end the phase.
func carryOut(s *ct.State, plan *layout, made func(game.Move)) {
	verb, waiting := ct.Move, s.Ready()
	if s.Step() == ct.Placing {
		verb = ct.Place
	}
	for before := ct.Units(0); waiting != before; {
		before = waiting
		for u := range before.All() {
			if plan[u] == s.At(u) {
				waiting = waiting.Without(u)
			} else if s.Fits(u, plan[u]) {
				m := ct.NewMove(verb, u, plan[u])
				s.Apply(m)
				waiting = waiting.Without(u)
				if made != nil {
					made(m)
				}
			}
		}
	}
}

package nuclearwar

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// retaliationHelp is what a player who is owed a retaliation can do with their cards.
type retaliationHelp struct {
	// Shots lists each pair that can be fired next.
	Shots []retaliationShot `json:"shots"`
	// Plan is the order of shots that kills the most on average, if no bomber is lost; Mean is how many.
	Plan []retaliationShot `json:"plan"`
	Mean float64           `json:"mean"`
	// Spare lists the cards that the plan leaves unused.
	Spare []string `json:"spare"`
}

// retaliationShot is a shot with the move that fires it.
type retaliationShot struct {
	// Move lacks its last word, the target.
	Move string `json:"move"`
	shot
	// FollowedBy, for a shot that can be fired next, is the best plan for the cards that it leaves.
	FollowedBy []plannedShot `json:"followed_by,omitempty"`
}

// plannedShot names a shot of a plan, whose odds are those of any shot with its warhead.
type plannedShot struct {
	Move    string `json:"move"`
	Carrier string `json:"carrier"`
	Warhead string `json:"warhead"`
}

// loadedWarhead is a warhead on a carrier.
type loadedWarhead struct {
	carrierState
	warhead Kind
}

// weaponsLeft are what a retaliating player has left to fire.
type weaponsLeft struct {
	up   carrierState
	hand hand
}

func (s *State) owes(seat game.Seat) bool { return slices.Contains(s.owed[:s.owedSize], seat) }

func (s *State) retaliationHelp(seat game.Seat, known *census) *retaliationHelp {
	r, held := s.rules, weaponsLeft{s.carrierState(seat), s.players[seat].hand}
	a := &retaliationHelp{Shots: []retaliationShot{}, Plan: []retaliationShot{}, Spare: []string{}}
	describe := func(l loadedWarhead) retaliationShot {
		return retaliationShot{Move: r.plannedShot(l).Move, shot: s.shot(l.carrier, l.load, l.warhead, s.living, known)}
	}
	carriers, warheads := r.weapons(held)
	for _, l := range slices.Compact(carriers) {
		for _, warhead := range slices.Compact(slices.Clone(warheads)) {
			if !r.fits(l.carrier, l.load, warhead) {
				continue
			}
			first := loadedWarhead{l, warhead}
			sh := describe(first)
			rest, _ := r.plan(r.spend(held, first))
			for _, next := range rest {
				sh.FollowedBy = append(sh.FollowedBy, r.plannedShot(next))
			}
			a.Shots = append(a.Shots, sh)
		}
	}

	plan, mean := r.plan(held)
	for _, l := range plan {
		a.Plan = append(a.Plan, describe(l))
		held = r.spend(held, l)
	}
	a.Mean = mean
	for kind := range held.hand.all() {
		a.Spare = append(a.Spare, r.id(kind))
	}
	return a
}

func (r *rules) plannedShot(l loadedWarhead) plannedShot {
	p := plannedShot{Carrier: r.id(l.carrier), Warhead: r.id(l.warhead)}
	if p.Move = "drop " + p.Warhead; l.load == 0 {
		p.Move = "fire " + p.Carrier + " " + p.Warhead
	}
	return p
}

// weapons lists the carriers, with the bomber in the air first, and the warheads, deadliest first.
func (r *rules) weapons(held weaponsLeft) (carriers []carrierState, warheads []Kind) {
	if held.up.carrier != NoCard {
		carriers = append(carriers, held.up)
	}
	for kind := range held.hand.all() {
		switch r.card(kind).Class {
		case Carrier:
			carriers = append(carriers, carrierState{carrier: kind})
		case Warhead:
			warheads = append(warheads, kind)
		default:
		}
	}
	slices.SortStableFunc(warheads, func(a, b Kind) int { return cmp.Compare(r.card(b).odds.Mean, r.card(a).odds.Mean) })
	return carriers, warheads
}

// spend returns what is left after a shot that gets through.
func (r *rules) spend(held weaponsLeft, l loadedWarhead) weaponsLeft {
	if l.load == 0 {
		held.hand.remove(l.carrier)
	}
	held.hand.remove(l.warhead)
	held.up = l.carrierState
	r.addLoad(&held.up, l.warhead)
	return held
}

// plan returns the order of shots that kills the most on average, and how many that is.
func (r *rules) plan(held weaponsLeft) (plan []loadedWarhead, mean float64) {
	carriers, warheads := r.weapons(held)
	best := r.pack(carriers, warheads)
	for i, l := range carriers {
		for w, warhead := range warheads {
			if best.carriers[w] == i+1 {
				plan = append(plan, loadedWarhead{l, warhead})
				r.addLoad(&l, warhead)
			}
		}
	}
	return plan, best.mean
}

// packing gives each warhead a carrier, counted from 1, or 0 for none.
type packing struct {
	carriers [openingHand]int
	mean     float64
}

// pack tries every way to load the warheads. Nine cards allow a few thousand at most.
func (r *rules) pack(carriers []carrierState, warheads []Kind) (best packing) {
	var try func(next int, p packing, bound float64)
	try = func(next int, p packing, bound float64) {
		const rounding = 1e-9
		if p.mean+bound <= best.mean+rounding {
			return
		}
		if next == len(warheads) {
			best = p
			return
		}
		mean := r.card(warheads[next]).odds.Mean
		for i, l := range carriers {
			if r.fits(l.carrier, l.load, warheads[next]) && !slices.Contains(carriers[:i], l) {
				loaded := p
				loaded.carriers[next], loaded.mean = i+1, p.mean+mean
				r.addLoad(&carriers[i], warheads[next])
				try(next+1, loaded, bound-mean)
				carriers[i] = l
			}
		}
		try(next+1, p, bound-mean)
	}
	bound := 0.0
	for _, warhead := range warheads {
		bound += r.card(warhead).odds.Mean
	}
	try(0, packing{}, bound)
	return best
}

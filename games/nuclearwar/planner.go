package nuclearwar

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// arsenal is what a player who is owed a retaliation can do with their cards.
type arsenal struct {
	// Shots lists each pair that can be fired next.
	Shots []shot `json:"shots"`
	// Plan is the order of shots that kills the most on average, if no bomber is lost; Mean is how many.
	Plan []shot  `json:"plan"`
	Mean float64 `json:"mean"`
	// Spare lists the cards that the plan leaves unused.
	Spare []string `json:"spare"`
}

// pairing names a shot of a plan, whose odds are those of any shot with its warhead.
type pairing struct {
	Move    string `json:"move"`
	Carrier string `json:"carrier"`
	Warhead string `json:"warhead"`
}

// loading is a warhead on a launcher.
type loading struct {
	launcher
	warhead Kind
}

// munitions are what a retaliating player has left to fire.
type munitions struct {
	up   launcher
	hand hand
}

func (s *State) owes(seat game.Seat) bool { return slices.Contains(s.owed[:s.owedSize], seat) }

func (s *State) arsenal(seat game.Seat, ranges []span) *arsenal {
	r, held := s.rules, munitions{s.launcher(seat), s.players[seat].hand}
	a := &arsenal{Shots: []shot{}, Plan: []shot{}, Spare: []string{}}
	describe := func(l loading) shot {
		sh := s.shot(l.carrier, l.load, l.warhead, s.living, ranges)
		sh.Move = r.pairing(l).Move
		return sh
	}
	launchers, warheads := r.weapons(held)
	for _, l := range slices.Compact(launchers) {
		for _, warhead := range slices.Compact(slices.Clone(warheads)) {
			if !r.fits(l.carrier, l.load, warhead) {
				continue
			}
			first := loading{l, warhead}
			sh := describe(first)
			rest, _ := r.plan(r.spend(held, first))
			for _, next := range rest {
				sh.FollowedBy = append(sh.FollowedBy, r.pairing(next))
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

func (r *rules) pairing(l loading) pairing {
	p := pairing{Carrier: r.id(l.carrier), Warhead: r.id(l.warhead)}
	if p.Move = "drop " + p.Warhead; l.load == 0 {
		p.Move = "fire " + p.Carrier + " " + p.Warhead
	}
	return p
}

// weapons lists the launchers, with the bomber in the air first, and the warheads, deadliest first.
func (r *rules) weapons(held munitions) (launchers []launcher, warheads []Kind) {
	if held.up.carrier != NoCard {
		launchers = append(launchers, held.up)
	}
	for kind := range held.hand.all() {
		switch r.card(kind).Class {
		case Carrier:
			launchers = append(launchers, launcher{carrier: kind})
		case Warhead:
			warheads = append(warheads, kind)
		default:
		}
	}
	slices.SortStableFunc(warheads, func(a, b Kind) int { return cmp.Compare(r.card(b).odds.Mean, r.card(a).odds.Mean) })
	return launchers, warheads
}

// spend returns what is left after a shot that gets through.
func (r *rules) spend(held munitions, l loading) munitions {
	if l.load == 0 {
		held.hand.remove(l.carrier)
	}
	held.hand.remove(l.warhead)
	held.up = l.launcher
	r.fly(&held.up, l.warhead)
	return held
}

// plan returns the order of shots that kills the most on average, and how many that is.
func (r *rules) plan(held munitions) (plan []loading, mean float64) {
	launchers, warheads := r.weapons(held)
	best := r.pack(launchers, warheads)
	for i, l := range launchers {
		for w, warhead := range warheads {
			if best.carriers[w] == i+1 {
				plan = append(plan, loading{l, warhead})
				r.fly(&l, warhead)
			}
		}
	}
	return plan, best.mean
}

// packing gives each warhead a launcher, counted from 1, or 0 for none.
type packing struct {
	carriers [openingHand]int
	mean     float64
}

// pack tries every way to load the warheads. Nine cards allow a few thousand at most.
func (r *rules) pack(launchers []launcher, warheads []Kind) (best packing) {
	var try func(next int, p packing, hope float64)
	try = func(next int, p packing, hope float64) {
		const rounding = 1e-9
		if p.mean+hope <= best.mean+rounding {
			return
		}
		if next == len(warheads) {
			best = p
			return
		}
		mean := r.card(warheads[next]).odds.Mean
		for i, l := range launchers {
			if r.fits(l.carrier, l.load, warheads[next]) && !slices.Contains(launchers[:i], l) {
				loaded := p
				loaded.carriers[next], loaded.mean = i+1, p.mean+mean
				r.fly(&launchers[i], warheads[next])
				try(next+1, loaded, hope-mean)
				launchers[i] = l
			}
		}
		try(next+1, p, hope-mean)
	}
	hope := 0.0
	for _, warhead := range warheads {
		hope += r.card(warhead).odds.Mean
	}
	try(0, packing{}, hope)
	return best
}

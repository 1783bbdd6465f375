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

func (s *State) owes(seat game.Seat) bool { return slices.Contains(s.owed[:s.owedSize], seat) }

func (s *State) arsenal(seat game.Seat, ranges []span) *arsenal {
	r, p, up := s.rules, &s.players[seat], s.launcher(seat)
	a := &arsenal{Shots: []shot{}, Plan: []shot{}, Spare: []string{}}
	describe := func(l launcher, warhead Kind) shot {
		sh := s.shot(l.carrier, l.load, warhead, s.living, ranges)
		if sh.Move = "drop " + sh.Warhead; l.load == 0 {
			sh.Move = "fire " + sh.Carrier + " " + sh.Warhead
		}
		return sh
	}
	var launchers []launcher
	if up.carrier != NoCard {
		launchers = append(launchers, up)
	}
	var warheads []Kind
	for kind := range p.hand.all() {
		switch r.card(kind).Class {
		case Carrier:
			launchers = append(launchers, launcher{carrier: kind})
		case Warhead:
			warheads = append(warheads, kind)
		default:
		}
	}
	slices.SortStableFunc(warheads, func(a, b Kind) int { return cmp.Compare(r.card(b).odds.Mean, r.card(a).odds.Mean) })
	for _, l := range slices.Compact(slices.Clone(launchers)) {
		for _, warhead := range slices.Compact(slices.Clone(warheads)) {
			if r.fits(l.carrier, l.load, warhead) {
				a.Shots = append(a.Shots, describe(l, warhead))
			}
		}
	}

	spare, best := p.hand, r.pack(launchers, warheads)
	for i, l := range launchers {
		for w, warhead := range warheads {
			if best.carriers[w] != i+1 {
				continue
			}
			a.Plan = append(a.Plan, describe(l, warhead))
			if l.load == 0 {
				spare.remove(l.carrier)
			}
			spare.remove(warhead)
			r.fly(&l, warhead)
		}
	}
	a.Mean = best.mean
	for kind := range spare.all() {
		a.Spare = append(a.Spare, r.id(kind))
	}
	return a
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

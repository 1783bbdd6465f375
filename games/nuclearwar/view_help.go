package nuclearwar

import (
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// help is what the engine works out for a viewer, so that a client needs no rule.
type help struct {
	// Ranges bounds and estimates each seat's population.
	Ranges []populationRange `json:"ranges"`
	// Queue says what the viewer's queued cards will do, oldest first.
	Queue []forecast `json:"queue,omitempty"`
	// Place says what each card would do if the viewer laid it now.
	Place []forecast `json:"place,omitempty"`
	// Aim describes the warhead in play, for everyone.
	Aim *shot `json:"aim,omitempty"`
	// Retaliation is for the viewer who is owed one.
	Retaliation *retaliationHelp `json:"retaliation,omitempty"`

	known *census
}

// populationRange bounds a population. Most is null when nothing bounds it, as in a game begun from a position.
type populationRange struct {
	Least int  `json:"least"`
	Most  *int `json:"most"`
	// Likely is the population to expect, from what the viewer may know. Without Most it is a mere guess.
	Likely int `json:"likely"`
}

// What a card does when it is turned up.
const (
	willWait       = "ready"      // a carrier goes face up
	willFire       = "fire"       // a warhead fits its carrier
	noCarrier      = "no_carrier" // a warhead finds no carrier
	tooHeavy       = "too_heavy"  // a warhead does not fit its carrier
	willTakePeople = "propaganda" // propaganda takes people, if peace holds
	voidInWar      = "void"       // propaganda does nothing, unless peace returns first
	thrownAway     = "discarded"  // an anti-missile works only from the hand
)

type forecast struct {
	Card string `json:"card"`
	// Turns is in how many of the viewer's turns the card is turned up: 0 is the turn under way.
	Turns   int    `json:"turns"`
	Outcome string `json:"outcome" set:"Outcome"`
	// Carrier is the carrier that a warhead meets.
	Carrier string `json:"carrier,omitempty"`
	// Scraps is a carrier that this card discards before it has carried anything.
	Scraps string `json:"scraps,omitempty"`
	// Risky is set when the bomber must first come through another attack.
	Risky bool `json:"risky,omitempty"`
	// Warning is set for a warhead that nothing will carry.
	Warning bool `json:"warning,omitempty"`
}

// shot is a warhead on a carrier. The layout has the warhead's chances result by result.
type shot struct {
	Carrier  string  `json:"carrier"`
	Warhead  string  `json:"warhead"`
	Least    int     `json:"least"`
	Most     int     `json:"most"`
	Mean     float64 `json:"mean"`
	Doomsday float64 `json:"doomsday,omitempty"`
	// Room is the megatons that a bomber can still drop afterwards.
	Room    int          `json:"room,omitempty"`
	Targets []killChance `json:"targets" nullable:"true"`
}

// killChance bounds the chance that a shot which is not intercepted kills a seat.
type killChance struct {
	Seat      string  `json:"seat"`
	KillLeast float64 `json:"kill_least"`
	KillMost  float64 `json:"kill_most"`
	// KillLikely is the chance over all the populations that the seat may have, each by how likely it is.
	KillLikely float64 `json:"kill_likely"`
}

// Help builds forecasts, odds and ranges from what viewer may know.
func (s *State) Help(viewer game.Seat) any { return s.help(viewer, s.census(viewer)) }

// Next returns what Help would for another state, sooner. The help is the same viewer's, of before, at the same table.
func (h *help) Next(before, state game.State, viewer game.Seat) any {
	earlier, _ := before.(*State)
	s, _ := state.(*State)
	if s.sameCensus(earlier) {
		return s.help(viewer, h.known)
	}
	return s.Help(viewer)
}

func (s *State) help(viewer game.Seat, known *census) *help {
	h := &help{Ranges: known.ranges, known: known}
	if s.step == Over {
		return h
	}
	switch {
	case s.step == AimingWarhead:
		p := &s.players[s.actor]
		h.Aim = new(s.shot(p.carrier, p.load, s.inPlay, s.opponents(), known))
	case s.underAttack():
		p := &s.players[s.attacker]
		h.Aim = new(s.shot(p.carrier, p.load, s.inPlay, game.Seats(0).With(s.target), known))
	}
	seat := viewer
	if viewer == game.Referee {
		seat = s.ToMove()
	}
	switch {
	case s.living.Has(seat):
		h.Queue, h.Place = s.forecasts(seat)
	case s.owes(seat):
		h.Retaliation = s.retaliationHelp(seat, known)
	}
	return h
}

// carrierState is a face-up carrier as it will be when a queued card is turned up.
type carrierState struct {
	carrier Kind
	load    int
	// flown is set once it has a drop to come through first.
	flown bool
}

// carrierState returns seat's carrier as it will be if the warhead that it has in play is fired and gets through.
func (s *State) carrierState(seat game.Seat) carrierState {
	p := &s.players[seat]
	l := carrierState{carrier: p.carrier, load: p.load}
	if s.step == AimingWarhead && s.actor == seat || s.underAttack() && s.attacker == seat {
		s.rules.addLoad(&l, s.inPlay)
	}
	return l
}

func (r *rules) addLoad(l *carrierState, warhead Kind) {
	l.flown = true
	if l.load += r.card(warhead).Megatons; !r.staysUp(l.carrier, l.load) {
		*l = carrierState{}
	}
}

func (s *State) forecasts(seat game.Seat) (queue, place []forecast) {
	p, l, turns := &s.players[seat], s.carrierState(seat), 1
	if s.turn == seat && !s.laid {
		turns = 0
	}
	queue = make([]forecast, 0, p.queued)
	for _, kind := range p.queue[:p.queued] {
		queue = append(queue, s.forecastCard(&l, kind, turns))
		turns++
	}
	if s.step == Placing && s.actor == seat {
		place = make([]forecast, 0, p.hand.kinds.count())
		for kind := range p.hand.kinds.All() {
			place = append(place, s.forecastCard(new(l), kind, turns))
		}
	}
	return queue, place
}

// turnUpOn moves l on past a card that is turned up on it, and reports whether that card is fired.
func (r *rules) turnUpOn(l *carrierState, kind Kind) (fired bool) {
	switch class := r.card(kind).Class; {
	case class == Warhead && r.fits(l.carrier, l.load, kind):
		r.addLoad(l, kind)
		return true
	case class == Carrier:
		*l = carrierState{carrier: kind}
	case r.displaces(kind):
		*l = carrierState{}
	}
	return false
}

// forecastCard says what a card does when it is turned up on l, and moves l on past it.
func (s *State) forecastCard(l *carrierState, kind Kind, turns int) forecast {
	r, met := s.rules, *l
	f := forecast{Card: r.id(kind), Turns: turns}
	class, fired := r.card(kind).Class, r.turnUpOn(l, kind)
	if class == Warhead {
		f.Carrier = r.id(met.carrier)
	}
	if !fired && r.displaces(kind) && met.load == 0 {
		f.Scraps = r.id(met.carrier)
	}
	switch {
	case fired:
		f.Outcome, f.Risky = willFire, met.flown
	case class == Carrier:
		f.Outcome = willWait
	case class == AntiMissile:
		f.Outcome = thrownAway
	case class == Propaganda && s.war:
		f.Outcome = voidInWar
	case class == Propaganda:
		f.Outcome = willTakePeople
	case f.Carrier == "":
		f.Outcome, f.Warning = noCarrier, true
	default:
		f.Outcome, f.Warning = tooHeavy, true
	}
	return f
}

func (s *State) shot(carrier Kind, load int, warhead Kind, targets game.Seats, known *census) shot {
	r := s.rules
	o := r.card(warhead).odds
	sh := shot{Carrier: r.id(carrier), Warhead: r.id(warhead), Least: o.Least, Most: o.Most, Mean: o.Mean, Doomsday: o.Doomsday}
	if load += r.card(warhead).Megatons; r.staysUp(carrier, load) {
		sh.Room = r.card(carrier).Capacity - load
	}
	sh.Targets = slices.Grow(sh.Targets, countSeats(targets))
	for seat := range s.seats {
		if !targets.Has(seat) {
			continue
		}
		t := killChance{Seat: seatNames[seat], KillLeast: o.Doomsday, KillMost: o.kills(known.ranges[seat].Least)}
		if most := known.ranges[seat].Most; most != nil {
			t.KillLeast = o.kills(*most)
		}
		t.KillLikely = min(max(o.likelyKills(&known.estimates[seat]), t.KillLeast), t.KillMost)
		if s.sheltered {
			t.KillLeast, t.KillMost, t.KillLikely = o.Doomsday, o.Doomsday, o.Doomsday
		}
		sh.Targets = append(sh.Targets, t)
	}
	return sh
}

// kills returns the chance of killing this many people.
func (o *odds) kills(population int) (chance float64) {
	for _, toll := range o.Tolls {
		if toll.Loss >= population || toll.Doomsday {
			chance += toll.Chance
		}
	}
	return min(chance, 1)
}

// census is what a viewer can tell of each population.
type census struct {
	ranges    []populationRange
	estimates estimates
}

// sameCensus reports whether nothing that a census is made from differs in another state.
func (s *State) sameCensus(other *State) bool {
	for seat := range s.seats {
		p, q := &s.players[seat], &other.players[seat]
		if p.population != q.population || p.populationCards != q.populationCards || p.dealt != q.dealt ||
			p.gained != q.gained || p.lost != q.lost || p.leastAtStart != q.leastAtStart || p.counted != q.counted {
			return false
		}
	}
	return s.living == other.living && s.fromPosition == other.fromPosition && (s.step == Over) == (other.step == Over)
}

// census may read only what sameCensus compares.
func (s *State) census(viewer game.Seat) *census {
	unseen := s.unseenPopulation(viewer)
	c := &census{ranges: s.ranges(viewer, &unseen)}
	c.estimates = s.estimatePopulations(viewer, c.ranges, &unseen)
	for seat := range c.ranges {
		c.ranges[seat].Likely = int(math.Round(c.estimates[seat].mean()))
	}
	return c
}

// ranges bounds each population by the cards that viewer was not dealt, and by the gains and losses since.
func (s *State) ranges(viewer game.Seat, unseen *pile) []populationRange {
	ranges, mosts := make([]populationRange, s.seats), make([]int, s.seats)
	for seat := range s.seats {
		p := &s.players[seat]
		least, most := p.population, p.population
		if !s.sees(viewer, seat) && s.living.Has(seat) && !p.counted {
			if s.fromPosition {
				ranges[seat].Least = max(p.leastAtStart, 1) + p.gained - p.lost
				continue
			}
			least, most = 0, 0
			for i := range p.dealt {
				least += s.rules.values[unseen.cards[i]]
				most += s.rules.values[unseen.cards[int(unseen.size)-1-i]]
			}
			least, most = max(least, p.leastAtStart)+p.gained-p.lost, most+p.gained-p.lost
		}
		mosts[seat] = most
		ranges[seat] = populationRange{Least: least, Most: &mosts[seat]}
	}
	return ranges
}

// unseenPopulation returns the population cards that viewer was not dealt, lowest first.
func (s *State) unseenPopulation(viewer game.Seat) (unseen pile) {
	var own [maxPopulationKinds + 1]uint8
	if viewer >= 0 {
		own = s.players[viewer].populationCards
	}
	for _, kind := range s.rules.bank.cards[:s.rules.bank.size] {
		if own[kind] > 0 {
			own[kind]--
		} else {
			unseen.add(Kind(kind), 1)
		}
	}
	return unseen
}

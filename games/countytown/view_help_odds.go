package countytown

import (
	"cmp"
	"slices"
)

// odds is a fight's sum written out, with what may come of it.
type odds struct {
	Space     string         `json:"space"`
	Attackers []unitStrength `json:"attackers"`
	Defenders []unitStrength `json:"defenders"`
	Terrain   int            `json:"terrain"`
	Attack    int            `json:"attack"`
	// Defence includes the terrain.
	Defence    int `json:"defence"`
	Difference int `json:"difference"`
	// Handicap is the shift that a handicap gives, from -3 to 3.
	Handicap int `json:"handicap"`
	// The odds without a shell.
	columnOdds
	// Shell has the odds with one, if one can be or has been fired.
	Shell *columnOdds `json:"shell,omitempty"`
	// Lesser has, for an attack whose units are still being chosen, the odds of each force that some or all of the attackers make.
	Lesser []partialOdds `json:"lesser,omitempty"`
	// Same has the results that do no more and no less than another one in this fight.
	Same []sameResult `json:"same,omitempty"`
}

// sameResult says that Result comes to the same as As, if all of the side that it falls on are among Units.
type sameResult struct {
	Result string   `json:"result" set:"Result"`
	As     string   `json:"as" set:"Result"`
	Units  []string `json:"units"`
}

// partialOdds stands for every choice of attackers with the same total, and with a gun or without.
type partialOdds struct {
	Attack     int  `json:"attack"`
	Guns       bool `json:"guns"`
	Difference int  `json:"difference"`
	columnOdds
	Shell *columnOdds `json:"shell,omitempty"`
}

type unitStrength struct {
	Unit     string `json:"unit"`
	Strength int    `json:"strength"`
}

type columnOdds struct {
	Column int `json:"column"`
	// Chances has the results that can come, from the attacker's worst to its best.
	Chances []chance `json:"chances"`
}

type chance struct {
	Result string `json:"result" set:"Result"`
	// Faces is how many of the die's six give it.
	Faces int `json:"faces"`
}

func (s *State) fullAttacks() (attacks []odds) {
	for _, target := range inReadingOrder(s.Targets()) {
		for _, alliance := range s.rules.alliances {
			if attackers := s.beside(s.ready&alliance, target); attackers != 0 {
				full := fight{target: target, attackers: attackers, defenders: s.UnitsAt(target)}
				attacks = append(attacks, s.oddsWithLesser(full))
			}
		}
	}
	return attacks
}

func (s *State) oddsWithLesser(full fight) odds {
	odds := s.odds(&full)
	odds.Lesser = s.partialAttacks(full)
	return odds
}

// partialAttacks returns the distinct forces among a fight's attackers, weakest first.
func (s *State) partialAttacks(f fight) (partial []partialOdds) {
	// One choice of each kind is enough to build on, which spares trying all the subsets.
	choices := []Units{0}
	for u := range f.attackers.All() {
		for _, others := range choices {
			f.attackers = others.With(u)
			attack, guns := s.totalStrength(f.attackers), f.attackers&s.rules.artillery != 0
			if !slices.ContainsFunc(partial, func(known partialOdds) bool { return known.Attack == attack && known.Guns == guns }) {
				odds := s.odds(&f)
				choices, partial = append(choices, f.attackers), append(partial, partialOdds{attack, guns, odds.Difference, odds.columnOdds, odds.Shell})
			}
		}
	}
	slices.SortStableFunc(partial, func(a, b partialOdds) int { return cmp.Compare(a.Attack, b.Attack) })
	return partial
}

func (s *State) odds(f *fight) odds {
	attack, defence := s.sums(f)
	o := odds{
		Space: spaceNames[f.target], Attackers: s.strengths(f.attackers), Defenders: s.strengths(f.defenders),
		Terrain: s.rules.board.Defence(f.target), Attack: attack, Defence: defence, Difference: attack - defence,
		Handicap:   s.rules.switches.handicap.shift(s.side),
		columnOdds: s.rules.columnOdds(s.rules.Column(s.side, attack-defence, false)),
	}
	o.Same = append(s.sameResults(f.attackers, AR, AD, AE), s.sameResults(f.defenders, DR, DD, DE)...)
	if f.shelled || s.step != Rolling && s.canShell(f.attackers|f.defenders) {
		o.Shell = new(s.rules.columnOdds(s.rules.Column(s.side, attack-defence, true)))
	}
	return o
}

// sameResults finds where a hit destroys all of a side (C8.1), and where a retreat can only be a hit (C8.2).
func (s *State) sameResults(side Units, retreat, hit, loss Result) (same []sameResult) {
	add := func(result, as Result, units Units) {
		if units != 0 {
			same = append(same, sameResult{result.String(), as.String(), s.rules.ids(units)})
		}
	}
	// Unless the edition hits every unit, a hit falls on all of a side only if that is one unit.
	addHit := func(result, as Result, units Units) {
		if s.rules.HitsAll() {
			add(result, as, units)
			return
		}
		for u := range units.All() {
			add(result, as, Units(0).With(u))
		}
	}
	var trapped Units
	for u := range side.All() {
		if s.Retreats(u).Empty() {
			trapped = trapped.With(u)
		}
	}
	lostIfHit := side &^ (s.rules.backed &^ s.disrupted)
	addHit(hit, loss, lostIfHit)
	add(retreat, loss, trapped&lostIfHit)
	addHit(retreat, hit, trapped)
	return same
}

func (s *State) strengths(units Units) (strengths []unitStrength) {
	for u := range units.All() {
		strengths = append(strengths, unitStrength{s.rules.id(u), s.Strength(u)})
	}
	return strengths
}

func (r *Rules) columnOdds(column int) columnOdds {
	var faces [DE + 1]int
	for _, result := range r.Results(column) {
		faces[result]++
	}
	p := columnOdds{Column: column}
	for result, count := range faces {
		if count > 0 {
			p.Chances = append(p.Chances, chance{resultNames[result], count})
		}
	}
	return p
}

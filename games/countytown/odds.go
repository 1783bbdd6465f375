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
	// Handicap is the shift that a handicap gives: -1, 0 or 1.
	Handicap int `json:"handicap"`
	// The prospects without a shell.
	prospects
	// Shell has the prospects with one, if one can be or has been fired.
	Shell *prospects `json:"shell,omitempty"`
	// Lesser has, for an attack not yet declared, the odds of each force that some or all of the attackers make.
	Lesser []force `json:"lesser,omitempty"`
}

// force stands for every choice of attackers with the same total, and with a gun or without.
type force struct {
	Attack     int  `json:"attack"`
	Guns       bool `json:"guns"`
	Difference int  `json:"difference"`
	prospects
	Shell *prospects `json:"shell,omitempty"`
}

type unitStrength struct {
	Unit     string `json:"unit"`
	Strength int    `json:"strength"`
}

type prospects struct {
	Column int `json:"column"`
	// Chances has the results that can come, from the attacker's worst to its best.
	Chances []chance `json:"chances"`
}

type chance struct {
	Result string `json:"result"`
	// Faces is how many of the die's six give it.
	Faces int `json:"faces"`
}

func (s *State) fullAttacks() (attacks []odds) {
	for _, target := range inReadingOrder(s.Targets()) {
		for _, camp := range s.rules.camps {
			if attackers := s.beside(s.ready&camp, target); attackers != 0 {
				full := fight{target: target, attackers: attackers, defenders: s.UnitsAt(target)}
				odds := s.odds(&full)
				odds.Lesser = s.forces(full)
				attacks = append(attacks, odds)
			}
		}
	}
	return attacks
}

// forces returns the distinct forces among a fight's attackers, weakest first.
func (s *State) forces(f fight) (forces []force) {
	// One choice of each kind is enough to build on, which spares trying all the subsets.
	choices := []Units{0}
	for u := range f.attackers.All() {
		for _, others := range choices {
			f.attackers = others.With(u)
			attack, guns := s.totalStrength(f.attackers), f.attackers&s.rules.artillery != 0
			if !slices.ContainsFunc(forces, func(known force) bool { return known.Attack == attack && known.Guns == guns }) {
				odds := s.odds(&f)
				choices, forces = append(choices, f.attackers), append(forces, force{attack, guns, odds.Difference, odds.prospects, odds.Shell})
			}
		}
	}
	slices.SortStableFunc(forces, func(a, b force) int { return cmp.Compare(a.Attack, b.Attack) })
	return forces
}

func (s *State) odds(f *fight) odds {
	attack, defence := s.sums(f)
	o := odds{
		Space: spaceNames[f.target], Attackers: s.strengths(f.attackers), Defenders: s.strengths(f.defenders),
		Terrain: s.rules.board.Defence(f.target), Attack: attack, Defence: defence, Difference: attack - defence,
		Handicap:  shiftFor(s.rules.switches.handicap, s.side),
		prospects: s.rules.prospects(s.rules.Column(s.side, attack-defence, false)),
	}
	if f.shelled || s.step != Rolling && s.canShell(f.attackers|f.defenders) {
		o.Shell = new(s.rules.prospects(s.rules.Column(s.side, attack-defence, true)))
	}
	return o
}

func (s *State) strengths(units Units) (strengths []unitStrength) {
	for u := range units.All() {
		strengths = append(strengths, unitStrength{s.rules.id(u), s.Strength(u)})
	}
	return strengths
}

func (r *Rules) prospects(column int) prospects {
	var faces [DE + 1]int
	for _, result := range r.Results(column) {
		faces[result]++
	}
	p := prospects{Column: column}
	for result, count := range faces {
		if count > 0 {
			p.Chances = append(p.Chances, chance{resultNames[result], count})
		}
	}
	return p
}

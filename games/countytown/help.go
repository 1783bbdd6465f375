package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// help is what a client shows beside the board, so that it needs no rule of its own.
// Movable, Reach, Stacks, Attacks and Suggested are only for the side that is to move.
type help struct {
	// Zones has the spaces that each side controls.
	Zones map[string][]string `json:"zones"`
	// Movable has the units that are yet to move and have somewhere to go.
	Movable []string `json:"movable,omitempty"`
	// Reach has the paths of each of those.
	Reach map[string]reachHelp `json:"reach,omitempty"`
	// Stacks has, for each space with two units yet to move, where both can go together.
	Stacks map[string][]string `json:"stacks,omitempty"`
	// Ranges has where each unit that is not the viewer's could go if its movement phase began now.
	Ranges map[string][]string `json:"ranges,omitempty"`
	// Attacks has, between attacks, the odds against each space if every unit that can takes part.
	// A space is listed twice if both Chinese factions can attack it.
	Attacks []odds `json:"attacks,omitempty"`
	// Fight has the odds of the attack being made, until the die is rolled.
	Fight   *odds       `json:"fight,omitempty"`
	Victory victoryHelp `json:"victory"`
	// Suggested has a `place` move for each unit left in the group being set up.
	Suggested []string `json:"suggested,omitempty"`
}

type reachHelp struct {
	Allowance int `json:"allowance"`
	// Cost has every space where the unit may end its move.
	Cost map[string]int `json:"cost"`
	// Via gives the space before each one on its path. The first step of a path is not in it.
	Via map[string]string `json:"via"`
}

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

// victoryHelp has China's two conditions (C10).
type victoryHelp struct {
	TownClear bool `json:"town_clear"`
	// InTown has Japan's units in town spaces.
	InTown            []string `json:"in_town"`
	RaidersEliminated bool     `json:"raiders_eliminated"`
	// Leader would win if the game ended now.
	Leader string `json:"leader"`
}

// Help builds zones, reaches, odds and suggestions for encoding/json.
func (s *State) Help(viewer game.Seat) any {
	h := help{Zones: map[string][]string{}, Victory: s.victoryHelp()}
	for side, name := range seatNames {
		h.Zones[name] = namesOf(inReadingOrder(s.Zone(game.Seat(side))))
	}
	if s.phase != Over {
		h.Ranges = s.ranges(viewer)
	}
	if s.step == Joining || s.step == Shelling || s.step == Rolling {
		h.Fight = new(s.odds(&s.fight))
	}
	if viewer != s.mover && viewer != game.Referee {
		return h
	}
	switch s.step {
	case Placing:
		for _, m := range s.Suggest() {
			h.Suggested = append(h.Suggested, s.Text(m))
		}
	case Moving:
		s.helpToMove(&h)
	case Attacking:
		h.Attacks = s.fullAttacks()
	default:
	}
	return h
}

func (s *State) victoryHelp() victoryHelp {
	inTown := s.within(s.OnMap(Japan), s.rules.board.Town)
	return victoryHelp{!s.townHeld(), s.rules.ids(inTown), !s.raidersAlive(), seatNames[s.leader()]}
}

func (s *State) ranges(viewer game.Seat) map[string][]string {
	ranges := map[string][]string{}
	for u := range s.onMap.All() {
		if s.rules.counters[u].Side != viewer {
			ranges[s.rules.id(u)] = namesOf(inReadingOrder(s.Reach(u)))
		}
	}
	return ranges
}

func (s *State) helpToMove(h *help) {
	h.Reach, h.Stacks = map[string]reachHelp{}, map[string][]string{}
	var movable Units
	for u := range s.ready.All() {
		destinations := s.destinations(u)
		if destinations.Empty() {
			continue
		}
		h.Reach[s.rules.id(u)] = s.reachHelp(u, destinations)
		if mate := movable & s.UnitsAt(s.At(u)); mate != 0 {
			together := destinations.And(s.destinations(mate.first())).Minus(s.Occupied(s.side))
			h.Stacks[spaceNames[s.At(u)]] = namesOf(inReadingOrder(together))
		}
		movable = movable.With(u)
	}
	h.Movable = s.rules.ids(movable)
}

func (s *State) reachHelp(u Unit, destinations hex.Set) reachHelp {
	routes := s.routesOf(u)
	reach := reachHelp{s.Movement(u), make(map[string]int, destinations.Count()), map[string]string{}}
	for space := range destinations.All() {
		reach.Cost[spaceNames[space]] = int(routes.cost[space])
		for step := space; routes.before[step] != routes.from; step = routes.before[step] {
			reach.Via[spaceNames[step]] = spaceNames[routes.before[step]]
		}
	}
	return reach
}

func (s *State) fullAttacks() (attacks []odds) {
	for _, target := range inReadingOrder(s.Targets()) {
		for _, camp := range s.rules.camps {
			if attackers := s.beside(s.ready&camp, target); attackers != 0 {
				attacks = append(attacks, s.odds(&fight{target: target, attackers: attackers, defenders: s.UnitsAt(target)}))
			}
		}
	}
	return attacks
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

package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// help is what a client shows beside the board, so that it needs no rule of its own.
// Movable, Reach, Stacks, Attacks, Reinforced, Suggested, Room, Fatal and Final are only for the side that is to move.
type help struct {
	// Zones has the spaces that each side controls.
	Zones dictionary[spaceList] `json:"zones" keyset:"Side"`
	// Movable has the units that are yet to move and have somewhere to go.
	Movable []string `json:"movable,omitempty"`
	// Reach has the paths of each of those.
	Reach dictionary[reachHelp] `json:"reach,omitempty"`
	// Stacks has, for each space with two units yet to move, where both can go together.
	Stacks dictionary[spaceList] `json:"stacks,omitempty"`
	// Ranges has where each unit that is not the viewer's could go if its movement phase began now.
	Ranges dictionary[spaceList] `json:"ranges,omitempty"`
	// Attacks has, between attacks, the odds against each space if every unit that can takes part.
	// A space is listed twice if both Chinese factions can attack it.
	Attacks []odds `json:"attacks,omitempty"`
	// Fight has the odds of the attack being made, until the die is rolled.
	Fight *odds `json:"fight,omitempty"`
	// Reinforced has, while units may join that attack, its odds if they all do.
	Reinforced *odds       `json:"reinforced,omitempty"`
	Victory    victoryHelp `json:"victory"`
	// Suggested has a `place` move for each unit left in the group being set up.
	Suggested []string `json:"suggested,omitempty"`
	// Room has, for each space where that group may start, how many more of its units fit there.
	Room dictionary[int] `json:"room,omitempty"`
	// Fatal has the units that may take a hit now and would be eliminated by it.
	Fatal []string `json:"fatal,omitempty"`
	// Final has the moves of a combat phase that cannot be taken back, since the next choice is not this side's.
	Final []string `json:"final,omitempty"`
}

type reachHelp struct {
	Allowance int `json:"allowance"`
	// Cost has every space where the unit may end its move.
	Cost dictionary[int] `json:"cost"`
	// Via gives the space before each one on its path. The first step of a path is not in it.
	Via dictionary[string] `json:"via"`

	from reachOrigin
}

// reachOrigin is all that decides a reachHelp.
type reachOrigin struct {
	space              hex.Space
	allowance          int
	zone, destinations hex.Set
}

// victoryHelp has China's two conditions (C10).
type victoryHelp struct {
	TownClear bool `json:"town_clear"`
	// InTown has Japan's units in town spaces.
	InTown            []string `json:"in_town"`
	RaidersEliminated bool     `json:"raiders_eliminated"`
	// Leader would win if the game ended now.
	Leader string `json:"leader" set:"Side"`
}

// Help builds zones, reaches, odds and suggestions for encoding/json.
func (s *State) Help(viewer game.Seat) any { return s.help(viewer, nil) }

// Next returns what Help would for another state of the same edition, sooner: a move leaves most paths as they were.
func (h *help) Next(_, state game.State, viewer game.Seat) any {
	s, _ := state.(*State)
	return s.help(viewer, h.Reach)
}

func (s *State) help(viewer game.Seat, earlier dictionary[reachHelp]) *help {
	h := &help{Zones: make(dictionary[spaceList], 2), Victory: s.victoryHelp()}
	for side, name := range seatNames {
		h.Zones[side] = entry[spaceList]{name, spaceList{s.Zone(game.Seat(side))}}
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
	if s.mover >= 0 && (s.phase == ChinaCombat || s.phase == JapanCombat) {
		h.Final = s.finalMoves()
	}
	switch s.step {
	case Placing:
		for _, m := range s.Suggest() {
			h.Suggested = append(h.Suggested, s.Text(m))
		}
		h.Room = s.startingRoom()
	case Moving:
		s.helpToMove(h, earlier)
	case Attacking:
		h.Attacks = s.fullAttacks()
	case Joining:
		full := s.fight
		full.attackers |= full.pending
		h.Reinforced = new(s.oddsWithLesser(full))
	case Hitting, Retreating:
		h.Fatal = s.rules.ids(s.fatalHits())
	default:
	}
	return h
}

func (s *State) finalMoves() (final []string) {
	for _, m := range s.Legal(nil) {
		next := *s
		// A forced move is taken back with the one that led to it.
		for move, more := m, true; more; move, more = next.Forced(false) {
			next.Apply(move)
		}
		if next.mover != s.mover {
			final = append(final, s.Text(m))
		}
	}
	return final
}

func (s *State) fatalHits() (fatal Units) {
	for _, m := range s.Legal(nil) {
		if verb, u, _ := SplitMove(m); verb == Disrupt {
			next := *s
			if next.Apply(m); !next.onMap.Has(u) {
				fatal = fatal.With(u)
			}
		}
	}
	return fatal
}

func (s *State) victoryHelp() victoryHelp {
	return victoryHelp{!s.townHeld(), s.rules.ids(s.townHolders()), !s.raidersAlive(), seatNames[s.leader()]}
}

func (s *State) ranges(viewer game.Seat) dictionary[spaceList] {
	others := s.onMap
	if viewer >= 0 {
		others &^= s.OnMap(viewer)
	}
	return byUnit(nil, s.rules, others, func(u Unit) spaceList { return spaceList{s.Reach(u)} })
}

func (s *State) startingRoom() dictionary[int] {
	var open hex.Set
	for u := range s.ready.All() {
		open = open.Or(s.Placements(u))
	}
	return bySpace(s.rules.board.startingSpaces(s.group), func(space hex.Space) int {
		if !open.Holds(space) {
			return 0
		}
		return stackingLimit - s.UnitsAt(space).Count()
	})
}

func (s *State) helpToMove(h *help, earlier dictionary[reachHelp]) {
	var movable Units
	var stacked hex.Set
	var destinations [MaxUnits]hex.Set
	for u := range s.ready.All() {
		if destinations[u] = s.destinations(u); destinations[u].Empty() {
			continue
		}
		if movable&s.UnitsAt(s.At(u)) != 0 {
			stacked.Add(s.At(u))
		}
		movable = movable.With(u)
	}
	h.Movable = s.rules.ids(movable)
	h.Reach = byUnit(nil, s.rules, movable, func(u Unit) reachHelp {
		from := reachOrigin{s.At(u), s.Movement(u), s.enemyZone, destinations[u]}
		for i := range earlier {
			if known := &earlier[i].Value; known.from == from {
				return *known
			}
		}
		return s.reachHelp(u, from)
	})
	h.Stacks = bySpace(stacked, func(space hex.Space) spaceList {
		together := s.rules.board.Spaces.Minus(s.Occupied(s.side))
		for u := range s.UnitsAt(space).All() {
			together = together.And(destinations[u])
		}
		return spaceList{together}
	})
}

func (s *State) reachHelp(u Unit, from reachOrigin) reachHelp {
	routes := s.routesOf(u)
	var later hex.Set // the spaces on a path, after its first
	for space := range from.destinations.All() {
		for step := space; routes.before[step] != routes.from && !later.Holds(step); step = routes.before[step] {
			later.Add(step)
		}
	}
	return reachHelp{
		Allowance: s.Movement(u),
		Cost:      bySpace(from.destinations, func(space hex.Space) int { return int(routes.cost[space]) }),
		Via:       bySpace(later, func(space hex.Space) string { return spaceNames[routes.before[space]] }),
		from:      from,
	}
}

package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// help is what a client shows beside the board, so that it needs no rule of its own.
// Movable, Reach, Stacks, Attacks, Reinforced, Suggested, Room, Fatal and Final are only for the side that is to move.
type help struct {
	// Zones has the spaces that each side controls.
	Zones map[string][]string `json:"zones" keyset:"Side"`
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
	Fight *odds `json:"fight,omitempty"`
	// Reinforced has, while units may join that attack, its odds if they all do.
	Reinforced *odds       `json:"reinforced,omitempty"`
	Victory    victoryHelp `json:"victory"`
	// Suggested has a `place` move for each unit left in the group being set up.
	Suggested []string `json:"suggested,omitempty"`
	// Room has, for each space where that group may start, how many more of its units fit there.
	Room map[string]int `json:"room,omitempty"`
	// Fatal has the units that may take a hit now and would be eliminated by it.
	Fatal []string `json:"fatal,omitempty"`
	// Final has the moves of a combat phase that cannot be taken back, since the next choice is not this side's.
	Final []string `json:"final,omitempty"`
}

type reachHelp struct {
	Allowance int `json:"allowance"`
	// Cost has every space where the unit may end its move.
	Cost map[string]int `json:"cost"`
	// Via gives the space before each one on its path. The first step of a path is not in it.
	Via map[string]string `json:"via"`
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
		s.helpToMove(&h)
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

func (s *State) ranges(viewer game.Seat) map[string][]string {
	ranges := map[string][]string{}
	for u := range s.onMap.All() {
		if s.rules.counters[u].Side != viewer {
			ranges[s.rules.id(u)] = namesOf(inReadingOrder(s.Reach(u)))
		}
	}
	return ranges
}

func (s *State) startingRoom() map[string]int {
	var open hex.Set
	for u := range s.ready.All() {
		open = open.Or(s.Placements(u))
	}
	room := map[string]int{}
	for space := range s.rules.board.startingSpaces(s.group).All() {
		if room[spaceNames[space]] = 0; open.Holds(space) {
			room[spaceNames[space]] = stackingLimit - s.UnitsAt(space).Count()
		}
	}
	return room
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

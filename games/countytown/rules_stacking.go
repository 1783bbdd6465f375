package countytown

import (
	"bytes"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// stackingLimit is how many stacking points a space holds (C2). With only two, a space is empty,
// held or full, and sets of spaces can stand in for counts.
const stackingLimit = 2

// fillsSpace reports whether a unit counts 2: a regular regiment on its front.
func (s *State) fillsSpace(u Unit) bool { return (s.rules.groups[Regular] &^ s.disrupted).Has(u) }

// Occupied returns the spaces that hold a side's units.
func (s *State) Occupied(side game.Seat) hex.Set {
	if side == Japan {
		return s.held[IJA]
	}
	return s.held[CCP].Or(s.held[KMT])
}

// UnitsAt returns the units in a space.
func (s *State) UnitsAt(space hex.Space) (here Units) {
	for from := 0; ; {
		found := bytes.IndexByte(s.at[from:MaxUnits], byte(space))
		if found < 0 {
			return here & s.onMap
		}
		here, from = here.With(Unit(from+found)), from+found+1
	}
}

// within returns those of some units that stand in a set of spaces.
func (s *State) within(units Units, spaces hex.Set) (inside Units) {
	for u := range units.All() {
		var one Units
		if spaces.Holds(s.At(u)) {
			one = 1
		}
		inside |= one << (u % 64) // no branch to guess wrong
	}
	return inside
}

// Room returns the spaces that a unit could join within stacking (C2).
func (s *State) Room(u Unit) hex.Set {
	taken := s.held[CCP].Or(s.held[KMT]).Or(s.held[IJA])
	if !s.fillsSpace(u) {
		taken = taken.Minus(s.held[s.rules.alliance[u%64]]).Or(s.full)
	}
	return s.rules.board.Spaces.Minus(taken)
}

// Fits is Room for one space of the board.
func (s *State) Fits(u Unit, space hex.Space) bool {
	if !s.held[CCP].Holds(space) && !s.held[KMT].Holds(space) && !s.held[IJA].Holds(space) {
		return true
	}
	return !s.fillsSpace(u) && !s.full.Holds(space) && s.held[s.rules.alliance[u%64]].Holds(space)
}

// put stands a unit that is off the map in a space that has room for it.
func (s *State) put(u Unit, space hex.Space) {
	held := &s.held[s.rules.alliance[u%64]]
	if s.fillsSpace(u) || held.Holds(space) {
		s.full.Add(space)
	}
	held.Add(space)
	s.at[u%64], s.onMap = byte(space), s.onMap.With(u)
}

// lift takes a unit off the map.
func (s *State) lift(u Unit) {
	space := s.At(u)
	if s.fillsSpace(u) || !s.full.Holds(space) {
		s.held[s.rules.alliance[u%64]].Remove(space)
	}
	s.full.Remove(space)
	s.at[u%64], s.onMap = byte(hex.Nowhere), s.onMap.Without(u)
}

func (s *State) shift(u Unit, space hex.Space) {
	s.lift(u)
	s.put(u, space)
}

// Relocate stands any unit in a space where it Fits, or takes it off the map for hex.Nowhere.
// It is no move of the game: it lets a bot weigh positions on a copy.
func (s *State) Relocate(u Unit, space hex.Space) {
	if s.onMap.Has(u) {
		s.lift(u)
	}
	if space != hex.Nowhere {
		s.put(u, space)
	}
	switch {
	case s.step != Moving:
	case s.ready.Has(u) && space == hex.Nowhere:
		s.markMoved(u)
	case s.ready.Has(u):
		s.countMoves(u)
	case !s.rules.sides[s.side].Has(u):
		s.enemyZone = s.Zone(enemyOf(s.side))
	}
}

// turnOver shows a unit's other face, which may change its stacking points.
func (s *State) turnOver(u Unit) {
	space := s.At(u)
	s.lift(u)
	s.disrupted ^= Units(0).With(u)
	s.put(u, space)
}

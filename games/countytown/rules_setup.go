package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Start returns the game with only the regulars on the map (C4).
func (r *Rules) Start(int) game.State {
	s := r.emptyState()
	for u := range r.groups[Regular].All() {
		s.put(u, r.startHexes[u])
	}
	s.unplaced = (r.sides[China] | r.sides[Japan]) &^ s.onMap
	s.nextGroup()
	return s
}

// startingSpaces returns where a group other than the regulars is placed.
func (b *Board) startingSpaces(group Group) hex.Set {
	switch group {
	case Besieger:
		return b.Ring
	case Garrison:
		return b.Town
	case Guerrilla:
		return b.Spaces.Minus(b.Town).Minus(b.Entries)
	default:
		return b.Entries
	}
}

// Placements returns where a unit of the group being set up may be placed.
func (s *State) Placements(u Unit) hex.Set {
	return s.rules.board.startingSpaces(s.group).And(s.Room(u))
}

func (s *State) place(u Unit, space hex.Space) {
	s.put(u, space)
	s.unplaced = s.unplaced.Without(u)
	if s.ready = s.ready.Without(u); s.ready == 0 {
		s.nextGroup()
	}
}

// nextGroup hands the set-up to the next group that has units, or begins the first turn.
func (s *State) nextGroup() {
	for s.group < Relief {
		s.group++
		if s.ready = s.rules.groups[s.group]; s.ready != 0 {
			s.side = s.group.side()
			s.await(Placing, s.side)
			return
		}
	}
	s.begin(ChinaMove)
}

package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Zone returns the spaces that a side would control with units in the occupied ones (C3).
func (b *Board) Zone(side game.Seat, occupied hex.Set) hex.Set {
	zone := occupied.Or(b.Around(occupied.Minus(b.Town)))
	if side == Japan && occupied.Meets(b.Town) {
		zone = zone.Or(b.Ring)
	}
	return zone
}

// Zone returns the spaces that a side controls (C3).
func (s *State) Zone(side game.Seat) hex.Set { return s.rules.board.Zone(side, s.Occupied(side)) }

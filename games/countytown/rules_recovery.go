package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// recoveryRule says which disrupted units recover at the end of a turn.
type recoveryRule uint8

const (
	recoverAwayFromEnemy recoveryRule = iota
	recoverOutsideZones
	recoverAlways
	recoverNever
)

var recoveryNames = []string{"away_from_enemy", "outside_zones", "always", "never"}

// Unsettled returns the spaces in which a side's units would not recover if the turn ended now (C9).
func (s *State) Unsettled(side game.Seat) hex.Set {
	switch s.rules.switches.recovery {
	case recoverAwayFromEnemy:
		return s.rules.board.Around(s.Occupied(enemyOf(side)))
	case recoverOutsideZones:
		return s.Zone(enemyOf(side))
	case recoverAlways:
		return hex.Set{}
	default:
		return s.rules.board.Spaces
	}
}

// recoverUnits turns disrupted units back to their fronts (C9).
func (s *State) recoverUnits() {
	for side := China; side <= Japan; side++ {
		disrupted := s.disrupted & s.OnMap(side)
		if disrupted == 0 {
			continue
		}
		unsettled := s.Unsettled(side)
		for u := range disrupted.All() {
			// A regiment that shares its space has no room to count 2 again.
			crowded := s.rules.groups[Regular].Has(u) && s.full.Holds(s.At(u))
			if !crowded && !unsettled.Holds(s.At(u)) {
				s.turnOver(u)
			}
		}
	}
}

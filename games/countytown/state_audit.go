package countytown

import (
	"errors"
	"fmt"

	"github.com/sandtable-games/sandtable/hex"
)

// Audit recounts the state from where each unit stands, and reports anything that the rules forbid.
func (s *State) Audit() error {
	r := s.rules
	var (
		held   [alliances]hex.Set
		full   hex.Set
		points [256]int
	)
	for i := range s.at {
		u, space := Unit(i), s.At(Unit(i))
		if s.onMap.Has(u) != (space != hex.Nowhere) {
			return fmt.Errorf("unit %d is both on and off the map", u)
		}
		if space == hex.Nowhere {
			continue
		}
		if i >= len(r.counters) || !r.board.Spaces.Has(space) {
			return fmt.Errorf("unit %d at space %d is not of this edition", u, space)
		}
		held[r.alliance[u]].Add(space)
		if points[space]++; s.fillsSpace(u) {
			points[space]++
		}
		if points[space] > stackingLimit {
			return fmt.Errorf("%s holds %d stacking points", spaceNames[space], points[space])
		}
		if points[space] == stackingLimit {
			full.Add(space)
		}
	}
	switch {
	case held[CCP].Meets(held[KMT]) || held[IJA].Meets(held[CCP].Or(held[KMT])):
		return errors.New("units share a space that never may")
	case held != s.held || full != s.full:
		return errors.New("the held and full spaces do not match the units")
	case s.disrupted&^(s.onMap&r.backed) != 0:
		return errors.New("a disrupted unit is off the map or has no back")
	case s.unplaced&s.onMap != 0 || s.phase == Setup && s.unplaced|s.onMap != r.sides[China]|r.sides[Japan]:
		return errors.New("the set-up has lost or doubled a unit")
	case s.phase != Setup && s.ready&^s.OnMap(s.side) != 0:
		return errors.New("a unit that is ready is not on the map for the side whose phase it is")
	case s.step == Moving && s.enemyZone != s.Zone(enemyOf(s.side)):
		return errors.New("the enemy's zone changed during movement")
	case s.Shells() > r.shells || s.Turn() < 1 || s.Turn() > r.turns:
		return errors.New("the turn or the shells are off their track")
	}
	return nil
}

package countytown

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Rules is a checked edition.
type Rules struct {
	board         *Board
	turns, shells int
	switches      switches
	hasGoal       bool
	goal          Goal

	counters []Counter
	// The same facts again, as sets and small tables.
	sides                                   [2]Units
	groups                                  [Relief + 1]Units
	alliances                               [alliances]Units
	backed, artillery, raiders, defenceOnly Units
	alliance                                [64]uint8
	strength, movement                      [2][64]uint8 // front, then back
	startHexes                              [MaxUnits]hex.Space

	firstColumn int
	table       [][dieFaces]Result

	paths pathTable

	idOrder               []Unit
	placeTexts, moveTexts [MaxUnits]spaceTexts

	// What only a client needs.
	roads       [][]hex.Space
	villages    hex.Set
	appearances []appearance
	placeNames  map[hex.Space]game.Names
}

// switches are the rulings that an edition may change.
type switches struct {
	handicap      handicap
	hitAll        bool
	oneHexMove    bool
	retreatLength int
	advance       advanceRule
	recovery      recoveryRule
}

// Players returns 2 and 2.
func (r *Rules) Players() (fewest, most int) { return 2, 2 }

// Board returns the map.
func (r *Rules) Board() *Board { return r.board }

// Turns returns how many turns a game lasts.
func (r *Rules) Turns() int { return r.turns }

// HitsAll reports whether a hit takes every unit of its side in the fight, and not just one.
func (r *Rules) HitsAll() bool { return r.switches.hitAll }

// Advances reports whether attackers can advance into a space that they have cleared.
func (r *Rules) Advances() bool { return r.switches.advance != neverAdvance }

// Units returns all of a side's units, on the map or not.
func (r *Rules) Units(side game.Seat) Units { return r.sides[side] }

// Counter returns a unit's figures. Callers must not change them.
func (r *Rules) Counter(u Unit) *Counter { return &r.counters[u] }

// Allies returns the units that may stack and attack with a unit, itself included (C2, C7.2).
func (r *Rules) Allies(u Unit) Units { return r.alliances[r.alliance[u%64]] }

// addUnit adds a unit.
func (r *Rules) addUnit(c Counter) {
	u := Unit(len(r.counters))
	r.counters = append(r.counters, c)
	r.idOrder = append(r.idOrder, u)
	slices.SortFunc(r.idOrder, func(a, b Unit) int { return cmp.Compare(r.id(a), r.id(b)) })
	r.placeTexts[u], r.moveTexts[u] = spaceTextsAfter(Place, c.ID), spaceTextsAfter(Move, c.ID)
	r.alliance[u] = c.Faction.alliance()
	for side, face := range []Face{c.Front, c.Back} {
		r.strength[side][u], r.movement[side][u] = uint8(face.Strength), uint8(face.Movement)
	}
	for set, member := range map[*Units]bool{
		&r.sides[c.Side]: true, &r.groups[c.Group]: true, &r.alliances[r.alliance[u]]: true,
		&r.backed: c.HasBack, &r.artillery: c.Artillery, &r.raiders: c.Raiders, &r.defenceOnly: c.DefenceOnly,
	} {
		if member {
			*set = set.With(u)
		}
	}
}

func (r *Rules) findUnit(id string) (Unit, bool) {
	i := slices.IndexFunc(r.counters, func(c Counter) bool { return c.ID == id })
	return Unit(i), i >= 0
}

func (r *Rules) id(u Unit) string { return r.counters[u].ID }

// ids returns the units' ids, sorted.
func (r *Rules) ids(units Units) []string { return r.idsIn(nil, units) }

// idsIn is ids, in the memory of a spare list if that has room.
func (r *Rules) idsIn(spare []string, units Units) []string {
	ids := emptied(spare, units.Count())
	if units == 0 {
		return ids
	}
	for _, u := range r.idOrder {
		if units.Has(u) {
			ids = append(ids, r.id(u))
		}
	}
	return ids
}

func (r *Rules) allIDs() []string { return r.ids(r.sides[China] | r.sides[Japan]) }

// appearance is how a client shows a unit.
type appearance struct {
	name   *game.Names
	symbol string
}

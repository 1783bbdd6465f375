package countytown

import (
	"math"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// layout is what a client needs to draw an edition. Hexes have their points up, neighbours lie 1 apart,
// and y grows downwards.
type layout struct {
	// Spaces has the main map row by row, without the town's own hex, and then the inset.
	Spaces []spaceLayout `json:"spaces"`
	// Town is the town's own hex on the main map.
	Town spaceLayout `json:"town"`
	// Links has the six pairs of a town space and its ring hex, clockwise from the west gate.
	Links   [][2]string  `json:"links"`
	Roads   [][]string   `json:"roads"`
	Units   []unitLayout `json:"units"`
	Columns []int        `json:"columns"`
	// Table has a row for each face of the die.
	Table    [dieFaces][]string `json:"table" set:"Result"`
	Turns    int                `json:"turns"`
	Shells   int                `json:"shells"`
	Switches switchLayout       `json:"switches"`
	// Goal is absent in an edition with the published one.
	Goal *goalView `json:"goal,omitempty"`
}

type spaceLayout struct {
	ID string `json:"id"`
	// X and Y are the centre. In the inset they are measured from the middle of TC.
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Inset bool    `json:"inset,omitempty"`
	// Hills have a Level.
	Terrain string `json:"terrain" enum:"plain,hills,town"`
	Level   int    `json:"level,omitempty"`
	Cost    int    `json:"cost"`
	Defence int    `json:"defence"`
	Road    bool   `json:"road,omitempty"`
	Village bool   `json:"village,omitempty"`
	Entry   bool   `json:"entry,omitempty"`
	Ring    bool   `json:"ring,omitempty"`
	// Link is the space at the other end of a link between the ring and the inset.
	Link string      `json:"link,omitempty"`
	Name *game.Names `json:"name,omitempty"`
}

type unitLayout struct {
	ID      string      `json:"id"`
	Name    *game.Names `json:"name,omitempty"`
	Side    string      `json:"side" set:"Side"`
	Group   string      `json:"group" set:"Group"`
	Faction string      `json:"faction" set:"Faction"`
	// Alliance is the same for units that may share a space and attack together (C2, C7.2).
	Alliance int    `json:"alliance"`
	Symbol   string `json:"symbol" set:"UnitSymbol"`
	// Front and Back are strength and movement. Back is null for a unit without one.
	Front [2]int  `json:"front"`
	Back  *[2]int `json:"back"`
	// Points is what its front counts in a stack.
	Points      int    `json:"points"`
	At          string `json:"at,omitempty"`
	Artillery   bool   `json:"artillery,omitempty"`
	Raiders     bool   `json:"raiders,omitempty"`
	DefenceOnly bool   `json:"defence_only,omitempty"`
}

// switchLayout has each switch's value, defaults included.
type switchLayout struct {
	Handicap      string `json:"handicap" enum:"none,china,china2,china3,japan,japan2,japan3"`
	Hits          string `json:"hits" enum:"one,all"`
	OneHexMove    bool   `json:"one_hex_move"`
	RetreatLength int    `json:"retreat_length"`
	Advance       string `json:"advance" set:"AdvanceRule"`
	Recovery      string `json:"recovery" set:"RecoveryRule"`
}

// Layout builds the map, the counters and the table for encoding/json.
func (r *Rules) Layout() any {
	l := layout{
		Town: r.spaceLayout(r.board.townHex), Roads: [][]string{}, Units: []unitLayout{},
		Turns: r.turns, Shells: r.shells, Switches: r.switches.layout(), Goal: r.goalView(r.goal),
	}
	for _, space := range inReadingOrder(r.board.Spaces) {
		l.Spaces = append(l.Spaces, r.spaceLayout(space))
	}
	for i, ring := range r.board.townHex.Neighbours() {
		l.Links = append(l.Links, [2]string{townNames[i], spaceNames[ring]})
	}
	for _, road := range r.roads {
		l.Roads = append(l.Roads, namesOf(road))
	}
	for u := range r.counters {
		l.Units = append(l.Units, r.unitLayout(Unit(u)))
	}
	for i, results := range r.table {
		l.Columns = append(l.Columns, r.firstColumn+i)
		for face, result := range results {
			l.Table[face] = append(l.Table[face], result.String())
		}
	}
	return l
}

// centre returns where a space is drawn, a town space relative to TC.
func centre(space hex.Space) (x, y float64) {
	if space.OnGrid() {
		x, y = space.Centre()
	}
	for i := range townCentre {
		if space == hex.Extra(i) {
			y, x = math.Sincos(math.Pi + float64(i)*math.Pi/3)
		}
	}
	// Adding 0 turns a negative zero into a plain one.
	round := func(v float64) float64 { return math.Round(v*1e4)/1e4 + 0 }
	return round(x), round(y)
}

func (r *Rules) spaceLayout(space hex.Space) spaceLayout {
	b := r.board
	l := spaceLayout{
		ID: spaceNames[space], Inset: b.Town.Has(space), Terrain: "plain",
		Level: int(b.level[space]), Cost: 1 + int(b.level[space]), Defence: b.Defence(space),
		Road: b.Roads.Has(space), Village: r.villages.Has(space), Entry: b.Entries.Has(space), Ring: b.Ring.Has(space),
	}
	l.X, l.Y = centre(space)
	if l.Inset || space == b.townHex {
		l.Terrain = "town"
	} else if l.Level > 0 {
		l.Terrain = "hills"
	}
	across := b.Town
	if l.Inset {
		across = b.Ring
	}
	for link := range b.neighbours[space].And(across).All() {
		l.Link = spaceNames[link]
	}
	if name, ok := r.placeNames[space]; ok {
		l.Name = &name
	}
	return l
}

func (r *Rules) unitLayout(u Unit) unitLayout {
	c := r.Counter(u)
	l := unitLayout{
		ID: c.ID, Name: r.appearances[u].name, Symbol: r.appearances[u].symbol,
		Side: seatNames[c.Side], Group: groupNames[c.Group], Faction: factionNames[c.Faction], Alliance: int(r.alliance[u]),
		Front: [2]int{c.Front.Strength, c.Front.Movement}, Points: 1,
		Artillery: c.Artillery, Raiders: c.Raiders, DefenceOnly: c.DefenceOnly,
	}
	if c.HasBack {
		l.Back = &[2]int{c.Back.Strength, c.Back.Movement}
	}
	if c.Group == Regular {
		l.Points, l.At = stackingLimit, spaceNames[r.startHexes[u]]
	}
	return l
}

func (sw switches) layout() switchLayout {
	l := switchLayout{handicapNames[sw.handicap], "one", sw.oneHexMove, sw.retreatLength, advanceNames[sw.advance], recoveryNames[sw.recovery]}
	if sw.hitAll {
		l.Hits = "all"
	}
	return l
}

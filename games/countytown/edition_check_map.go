package countytown

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

var (
	noRows       = phrases.Add("fault.no_rows", "C1", "the map has no rows; give each its first and last column, such as A: [1, 14]")
	badRow       = phrases.Add("fault.row_name", "C1", "\"{{value}}\" is not a row; use a letter from A to L")
	rowBackwards = phrases.Add("fault.row_backwards", "C1", "the row starts at {{first}} but ends at {{last}}; put the smaller column first")
	notASpace    = phrases.Add("fault.not_a_space", "C1", "\"{{value}}\" is not a space; write a row from A to L and a column from 1 to 20, such as F11")
	offTheRow    = phrases.Add("fault.off_row", "C1", "{{space}} is off the map, whose row {{row}} runs from {{first}} to {{last}}; choose another hex or widen the row")
	offTheMap    = phrases.Add("fault.off_map", "C1", "{{space}} is off the map, which has no row {{row}}; choose another hex or add the row")
	notAHex      = phrases.Add("fault.town_space", "C1", "{{space}} is inside the town; choose a hex of the main map")
	onTownHex    = phrases.Add("fault.town_hex", "C1", "{{space}} is the town itself; choose another hex, or where a town space will do, one such as TC")
	ringOffMap   = phrases.Add("fault.ring_off_map", "C1", "the town at {{space}} needs all six hexes round it; move it away from the edge or widen the map")
	twoLevels    = phrases.Add("fault.two_levels", "C1", "{{space}} is already a hill of level {{level}}; keep it in one list")
	listedTwice  = phrases.Add("fault.listed_twice", "", "{{value}} is listed twice; remove one")
	shortRoad    = phrases.Add("fault.short_road", "C1", "a road needs at least two spaces; extend it or remove it")
	roadGap      = phrases.Add("fault.road_gap", "C1", "the road has a gap: {{from}} does not touch {{space}}; list the spaces between them")
	roadGapFix   = phrases.Add("fault.road_gap_between", "C1", "the road has a gap: {{from}} does not touch {{space}}; put {{between}} between them")
)

func (c *compiler) compileMap() {
	hexes := c.compileRows()
	// Until the town is known, any hex of the rows will do.
	c.rules.board = newBoard(hexes, hex.Nowhere)
	town := c.hex(c.rules.board, "town", c.draft.Town)
	board := newBoard(hexes, town)
	c.rules.board = board
	if town != hex.Nowhere && board.Ring.Count() < 6 {
		c.fault("town", ringOffMap("space", spaceNames[town]))
	}
	for i, name := range limited(&c.checker, "entries", c.draft.Entries, maxListedSpaces) {
		entry := c.hex(board, item("entries", i), name)
		if board.Entries.Has(entry) {
			c.fault(item("entries", i), listedTwice("value", spaceNames[entry]))
		}
		board.Entries = board.Entries.Or(hex.Of(entry))
	}
	for i, hills := range [hillLevels][]string{c.draft.Hills1, c.draft.Hills2, c.draft.Hills3} {
		level := uint8(i + 1)
		c.eachFeature(fmt.Sprint("hills", level), hills, func(path string, hill hex.Space) {
			if other := board.level[hill]; other != 0 && other != level {
				c.fault(path, twoLevels("space", spaceNames[hill], "level", int(other)))
			}
			board.level[hill] = level
		})
	}
	for i, road := range limited(&c.checker, "roads", c.draft.Roads, maxRoads) {
		c.compileRoad(item("roads", i), road)
	}
	board.computeCosts()
	c.eachFeature("villages", c.draft.Villages, func(_ string, village hex.Space) { c.rules.villages.Add(village) })
	c.compilePlaceNames()
}

func (c *compiler) compileRows() (hexes hex.Set) {
	if len(c.draft.Rows) == 0 {
		c.fault("rows", noRows())
	}
	for _, letter := range limited(&c.checker, "rows", slices.Sorted(maps.Keys(c.draft.Rows)), maxListedSpaces) {
		path, span := "rows."+letter, c.draft.Rows[letter]
		start := hex.Parse(letter + "1")
		if len(letter) != 1 || start == hex.Nowhere {
			c.fault(path, badRow("value", shorten(letter)))
			continue
		}
		first, last := c.number(item(path, 0), span[0], 1, hex.Columns), c.number(item(path, 1), span[1], 1, hex.Columns)
		if first > last {
			c.fault(path, rowBackwards("first", span[0], "last", span[1]))
			first, last = last, first
		}
		for column := first; column <= last; column++ {
			hexes.Add(hex.At(start.Row(), column))
		}
	}
	return hexes
}

// space returns the named space if a unit may stand there, and otherwise notes a fault and returns Nowhere.
func (c *checker) space(board *Board, path, name string) hex.Space {
	space := parseSpace(name)
	switch {
	case board.Spaces.Has(space):
		return space
	case space == hex.Nowhere:
		c.fault(path, notASpace("value", shorten(name)))
	case space == board.townHex:
		c.fault(path, onTownHex("space", spaceNames[space]))
	default:
		c.fault(path, board.whyOffMap(space))
	}
	return hex.Nowhere
}

func (b *Board) whyOffMap(space hex.Space) *game.Phrase {
	var columns []int
	for column := 1; column <= hex.Columns; column++ {
		if b.Spaces.Has(hex.At(space.Row(), column)) {
			columns = append(columns, column)
		}
	}
	name := spaceNames[space]
	if len(columns) == 0 {
		return offTheMap("space", name, "row", name[:1])
	}
	return offTheRow("space", name, "row", name[:1], "first", columns[0], "last", columns[len(columns)-1])
}

// hex is space for where a town space will not do.
func (c *checker) hex(board *Board, path, name string) hex.Space {
	space := c.space(board, path, name)
	if board.Town.Has(space) {
		c.fault(path, notAHex("space", spaceNames[space]))
		return hex.Nowhere
	}
	return space
}

// eachFeature visits a list of hills or villages. The town covers any that it has been moved onto.
func (c *compiler) eachFeature(key string, names []string, visit func(path string, space hex.Space)) {
	board := c.rules.board
	for i, name := range limited(&c.checker, key, names, maxListedSpaces) {
		if board.townHex != hex.Nowhere && parseSpace(name) == board.townHex {
			continue
		}
		if space := c.hex(board, item(key, i), name); space != hex.Nowhere {
			visit(item(key, i), space)
		}
	}
}

func (c *compiler) compileRoad(path string, names []string) {
	if len(names) < 2 {
		c.fault(path, shortRoad())
	}
	board, last := c.rules.board, hex.Nowhere
	var road []hex.Space
	for i, name := range limited(&c.checker, path, names, maxListedSpaces) {
		space := c.space(board, item(path, i), name)
		switch between := board.neighbours[last].And(board.neighbours[space]); {
		case last == hex.Nowhere || space == hex.Nowhere:
		case board.neighbours[last].Has(space):
			board.addRoadStep(last, space)
		case board.Ring.Count() < 6 && last.OnGrid() != space.OnGrid():
			// The links are unknown until the town's own fault is mended.
		case last == space:
			c.fault(item(path, i), listedTwice("value", spaceNames[space]))
		case between.Empty():
			c.fault(item(path, i), roadGap("from", spaceNames[last], "space", spaceNames[space]))
		default:
			choices := strings.Join(namesOf(inReadingOrder(between)), " / ")
			c.fault(item(path, i), roadGapFix("from", spaceNames[last], "space", spaceNames[space], "between", choices))
		}
		road, last = append(road, space), space
	}
	c.rules.roads = append(c.rules.roads, road)
}

// compilePlaceNames allows names for hexes off the map, since an edition may inherit them and shrink the map.
func (c *compiler) compilePlaceNames() {
	c.rules.placeNames = map[hex.Space]game.Names{}
	for _, key := range limited(&c.checker, "place_names", slices.Sorted(maps.Keys(c.draft.PlaceNames)), maxListedSpaces) {
		path, space := "place_names."+key, parseSpace(key)
		if space == hex.Nowhere {
			c.fault(path, notASpace("value", shorten(key)))
		}
		c.names(path, c.draft.PlaceNames[key])
		c.rules.placeNames[space] = c.draft.PlaceNames[key]
	}
}

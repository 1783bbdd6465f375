package countytown

import (
	"slices"
	"strings"
	"sync"

	"github.com/sandtable-games/sandtable/hex"
)

// townNames lists the inset: the six outer spaces in the order of the ring hexes that they touch, then the middle.
var townNames = [hex.Extras]string{"TW", "TNW", "TNE", "TE", "TSE", "TSW", "TC"}

const (
	townCentre = hex.Extras - 1
	hillLevels = 3
)

// spaceNames holds the name of every space that any edition may have.
var spaceNames = func() (names [256]string) {
	for space := range names {
		names[space] = hex.Space(space).String()
	}
	for i, name := range townNames {
		names[hex.Extra(i)] = name
	}
	return names
}()

// parseSpace returns the hex or town space with a name in either case, or Nowhere.
func parseSpace(name string) hex.Space {
	if i := slices.IndexFunc(townNames[:], func(town string) bool { return strings.EqualFold(town, name) }); i >= 0 {
		return hex.Extra(i)
	}
	return hex.Parse(name)
}

// inReadingOrder lists a set row by row, with the town spaces last.
func inReadingOrder(set hex.Set) []hex.Space {
	return slices.Collect(readingOrder.of(set))
}

// namesInOrder is namesOf(inReadingOrder(set)), with no list between.
func namesInOrder(set hex.Set) []string {
	names := make([]string, 0, set.Count())
	for space := range readingOrder.of(set) {
		names = append(names, spaceNames[space])
	}
	return names
}

func readingRank(s hex.Space) int {
	if !s.OnGrid() {
		return 256 + int(s)
	}
	return s.Row()*hex.Columns + s.Column()
}

func namesOf(spaces []hex.Space) []string {
	names := make([]string, len(spaces))
	for i, space := range spaces {
		names[i] = spaceNames[space]
	}
	return names
}

// Board is an edition's map (C1). Callers must not change it.
type Board struct {
	// Spaces is everywhere that a unit may stand: the main map, less the town's own hex, and the inset.
	Spaces hex.Set
	// Town is the inset, Ring the six hexes linked to it, and Roads all that lies on a road.
	Town, Ring, Entries, Roads hex.Set

	townHex hex.Space
	// byLevel sorts the spaces by their cost to enter, from 1 up.
	byLevel [hillLevels + 1]hex.Set
	// irregular has the spaces with a step that the grid and the terrain do not account for:
	// a link, or a road up a hill.
	irregular  hex.Set
	neighbours [256]hex.Set
	// cheapSteps holds the neighbours that cost 1 to enter from each space.
	cheapSteps [256]hex.Set
	level      [256]uint8

	approaches func() *[256]*approach // found when first asked for
}

// newBoard returns flat country without roads. Any ring hex that hexes lacks is left unlinked.
func newBoard(hexes hex.Set, townHex hex.Space) *Board {
	b := &Board{Spaces: hexes.Minus(hex.Of(townHex)), townHex: townHex}
	b.approaches = sync.OnceValue(b.findApproaches)
	for space := range b.Spaces.All() {
		around := space.Neighbours()
		b.neighbours[space] = hex.Of(around[:]...).And(b.Spaces)
	}
	for i, ring := range townHex.Neighbours() {
		outer := hex.Extra(i)
		b.link(outer, hex.Extra(townCentre))
		b.link(outer, hex.Extra((i+1)%townCentre))
		if townHex != hex.Nowhere && hexes.Has(ring) {
			b.link(outer, ring)
			b.Ring.Add(ring)
		}
	}
	b.Town = b.irregular.Minus(b.Ring)
	b.Spaces = b.Spaces.Or(b.Town)
	return b
}

func (b *Board) link(one, other hex.Space) {
	b.neighbours[one].Add(other)
	b.neighbours[other].Add(one)
	b.irregular = b.irregular.Or(hex.Of(one, other))
}

// addRoadStep makes the step between two neighbours cost 1 either way. The levels must be set by now.
func (b *Board) addRoadStep(one, other hex.Space) {
	for _, step := range [][2]hex.Space{{one, other}, {other, one}} {
		b.Roads.Add(step[0])
		if b.level[step[1]] > 0 {
			b.cheapSteps[step[0]].Add(step[1])
			b.irregular.Add(step[0])
		}
	}
}

// computeCosts works out what each step costs, once the hills and roads are in.
func (b *Board) computeCosts() {
	for space := range b.Spaces.All() {
		b.byLevel[b.level[space]].Add(space)
	}
	for space := range b.Spaces.All() {
		b.cheapSteps[space] = b.cheapSteps[space].Or(b.neighbours[space].And(b.byLevel[0]))
	}
}

// Name returns how moves write a space.
func (b *Board) Name(space hex.Space) string { return spaceNames[space] }

// Neighbours returns the spaces next to one, across links too.
func (b *Board) Neighbours(space hex.Space) hex.Set { return b.neighbours[space] }

// Around returns the given spaces and all their neighbours.
func (b *Board) Around(spaces hex.Set) hex.Set {
	around := spaces.Spread().And(b.Spaces).Or(spaces)
	for linked := spaces.And(b.Town.Or(b.Ring)); !linked.Empty(); {
		around = around.Or(b.neighbours[linked.Pop()])
	}
	return around
}

// Cost returns the cost of a step between neighbours.
func (b *Board) Cost(from, to hex.Space) int {
	if b.cheapSteps[from].Holds(to) {
		return 1
	}
	return 1 + int(b.level[to])
}

// Defence returns what a space's terrain adds to its defenders.
func (b *Board) Defence(space hex.Space) int {
	if !space.OnGrid() {
		return 1
	}
	return int(b.level[space])
}

package countytown

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// anyDraft draws an edition on a map of any size, ragged or even in pieces. Its only possible fault
// is a set-up that can deadlock.
func anyDraft(t *rapid.T) *draft {
	between := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	oneOf := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	d := &draft{
		Heading: game.Heading{Format: 1, Game: Game.Name}, Turns: between(1, 4), Shells: between(0, 3), Rows: map[string][2]int{},
		Handicap: oneOf("", "china", "japan", "china2", "japan3"), Hits: oneOf("", "all"), OneHexMove: between(0, 1) == 1,
		RetreatLength: new(between(1, maxRetreatLength)), Advance: oneOf(advanceNames...), Recovery: oneOf(recoveryNames...),
	}
	town := hex.At(between(1, hex.Rows-2), between(2, hex.Columns-1))
	d.Town = town.String()
	var hexes hex.Set
	for row := between(0, town.Row()-1); row < hex.Rows; row++ {
		if beyond := max(row-town.Row(), town.Row()-row) > 1; beyond && between(0, 5) == 0 {
			continue
		}
		first, last := between(1, town.Column()-1), between(town.Column()+1, hex.Columns)
		d.Rows[string(rune('A'+row))] = [2]int{first, last}
		for column := first; column <= last; column++ {
			hexes.Add(hex.At(row, column))
		}
	}
	board := newBoard(hexes, town)
	shuffled := func() []string {
		return rapid.Permutation(namesOf(inReadingOrder(board.Spaces.Minus(board.Town)))).Draw(t, "hexes")
	}
	d.Entries = shuffled()[:between(1, 6)]
	hills := slices.Collect(slices.Chunk(shuffled(), between(1, hexes.Count()/4)))
	d.Hills1, d.Hills2, d.Hills3 = hills[0], hills[1], hills[2]
	for range between(0, 4) {
		road := []hex.Space{board.Spaces.Nth(between(0, board.Spaces.Count()-1))}
		for range between(1, 20) {
			if next := board.neighbours[road[len(road)-1]]; !next.Empty() {
				road = append(road, next.Nth(between(0, next.Count()-1)))
			}
		}
		d.Roads = append(d.Roads, namesOf(road))
	}
	startHexes := shuffled()
	for group, most := range []int{Regular: 4, Besieger: 8, Garrison: 14, Guerrilla: 10, Relief: 2 * len(d.Entries)} {
		side := Group(group).side()
		for i := range between(1-min(group, 1), most) {
			unit := unitDraft{
				ID: fmt.Sprint(groupNames[group], i), Group: groupNames[group], Faction: factionNames[2*int(side)+between(0, 3)/3],
				Front: [2]int{between(0, 6), between(0, maxMovement)}, DefenceOnly: between(0, 7) == 7,
				Artillery: side == China && between(0, 3) == 0, Raiders: side == Japan && between(0, 7) == 0,
			}
			if between(0, 3) < 3 {
				unit.Back = &[2]int{between(0, 6), between(0, 4)}
			}
			if Group(group) == Regular {
				unit.At = startHexes[i]
			}
			d.Units = append(d.Units, unit)
		}
	}
	d.Table = make([][]string, dieFaces)
	for column, count := between(-5, 1), between(1, 9); count > 0; column, count = column+1, count-1 {
		d.Columns = append(d.Columns, column)
		for face := range d.Table {
			d.Table[face] = append(d.Table[face], oneOf(resultNames...))
		}
	}
	return d
}

// validDraft is anyDraft with units removed until the set-up cannot deadlock.
func validDraft(t *rapid.T) *draft {
	d := anyDraft(t)
	for {
		_, faults := d.Compile()
		if faults == nil {
			return d
		}
		if faults[0].Key != "fault.setup" {
			t.Fatalf("a generated edition has a fault: %v", faults)
		}
		i := slices.IndexFunc(d.Units, func(u unitDraft) bool { return u.Group == faults[0].Args["group"] })
		d.Units = slices.Delete(d.Units, i, i+1)
	}
}

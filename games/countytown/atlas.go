package countytown

import "github.com/sandtable-games/sandtable/hex"

// atlas holds the cheapest paths from every space of an empty board. Enemies only ever take
// destinations away, so it bounds each unit's reach, and often proves a move without a search.
type atlas struct {
	// legs[start[s]:] lists where one can go from s, cheapest first, and within[s][n] how many of
	// those an allowance of n reaches.
	legs   []leg
	start  [256]uint16
	within [256][maxMovement + 1]uint8
}

// leg is a path's last step.
type leg struct {
	to hex.Space
	// before is the leg that leads up to this one, counted from the same start, or firstLeg.
	before uint8
}

const firstLeg = 255

func (r *Rules) drawAtlas() {
	fastest := 0
	for _, c := range r.counters {
		fastest = max(fastest, c.Front.Movement, c.Back.Movement)
	}
	if r.switches.oneHexMove {
		fastest = max(fastest, hillLevels+1)
	}
	a := &r.atlas
	for from := range r.board.Spaces.All() {
		routes := r.board.routes(from, fastest, hex.Set{})
		a.start[from] = uint16(len(a.legs))
		var index [256]uint8
		index[from] = firstLeg
		for i, to := range routes.nearest {
			index[to] = uint8(i)
			a.legs = append(a.legs, leg{to, index[routes.before[to]]})
			least := int(routes.cost[to])
			if r.switches.oneHexMove && r.board.neighbours[from].Holds(to) {
				least = 1
			}
			for allowance := least; allowance <= fastest; allowance++ {
				a.within[from][allowance] = uint8(i + 1)
			}
		}
	}
}

// pathIsClear reports whether zone allows the path that ends with legs[i] (C6.3, C6.4).
func pathIsClear(legs []leg, i int, from hex.Space, zone *hex.Set) bool {
	last := legs[i]
	if last.before == firstLeg {
		return !zone.Holds(from) || !zone.Holds(last.to)
	}
	for step := last; step.before != firstLeg; {
		if step = legs[step.before]; zone.Holds(step.to) {
			return false
		}
	}
	return true
}

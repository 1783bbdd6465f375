package countytown

import "github.com/sandtable-games/sandtable/hex"

// pathTable holds the cheapest paths from every space of an empty board. Enemies only ever take
// destinations away, so it bounds each unit's reach, and often proves a move without a search.
type pathTable struct {
	// steps[start[s]:] lists where one can go from s, cheapest first, and within[s][n] how many of
	// those an allowance of n reaches.
	steps  []pathStep
	start  [256]uint16
	within [256][maxMovement + 1]uint8
}

// pathStep is a path's last step.
type pathStep struct {
	to hex.Space
	// before is the step that leads up to this one, counted from the same start, or firstStep.
	before uint8
}

const firstStep = 255

func (r *Rules) buildPathTable() {
	fastest := 0
	for _, c := range r.counters {
		fastest = max(fastest, c.Front.Movement, c.Back.Movement)
	}
	if r.switches.oneHexMove {
		fastest = max(fastest, hillLevels+1)
	}
	table := &r.paths
	for from := range r.board.Spaces.All() {
		routes := r.board.routes(from, fastest, hex.Set{})
		table.start[from] = uint16(len(table.steps))
		var index [256]uint8
		index[from] = firstStep
		for i, to := range routes.reached() {
			index[to] = uint8(i)
			table.steps = append(table.steps, pathStep{to, index[routes.before[to]]})
			least := int(routes.cost[to])
			if r.switches.oneHexMove && r.board.neighbours[from].Holds(to) {
				least = 1
			}
			for allowance := least; allowance <= fastest; allowance++ {
				table.within[from][allowance] = uint8(i + 1)
			}
		}
	}
}

// pathIsClear reports whether zone allows the path that ends with steps[i] (C6.3, C6.4).
func pathIsClear(steps []pathStep, i int, from hex.Space, zone *hex.Set) bool {
	last := steps[i]
	if last.before == firstStep {
		return !zone.Holds(from) || !zone.Holds(last.to)
	}
	for step := last; step.before != firstStep; {
		if step = steps[step.before]; zone.Holds(step.to) {
			return false
		}
	}
	return true
}

package countytown

import "github.com/sandtable-games/sandtable/hex"

// floodFill returns every space that a path from one space enters within an allowance, where zone is what
// the enemy controls (C6). Spaces with enemy units are among them, as dead ends, and so may be from.
// If layers is not nil, layers[i] receives the spaces whose cheapest path costs i+1.
func (b *Board) floodFill(from hex.Space, allowance int, zone *hex.Set, layers []hex.Set) hex.Set {
	touched, frontier := b.neighbours[from], b.cheapSteps[from]
	if zone.Holds(from) {
		touched, frontier = touched.Minus(*zone), frontier.Minus(*zone)
	}
	if allowance == 0 || touched.Empty() {
		return hex.Set{}
	}
	// Hills that a path has touched, by how many more points it takes to climb them.
	in1, in2, in3 := touched.And(b.byLevel[1]), touched.And(b.byLevel[2]), touched.And(b.byLevel[3])
	reached := frontier
	for spent := 1; ; spent++ {
		if layers != nil {
			layers[spent-1] = frontier
		}
		if spent == allowance {
			return reached
		}
		frontier = frontier.Minus(*zone)
		touched = frontier.Spread()
		for irregular := frontier.And(b.irregular); !irregular.Empty(); {
			space := irregular.Pop()
			touched, in1 = touched.Or(b.neighbours[space]), in1.Or(b.cheapSteps[space])
		}
		frontier = touched.And(b.byLevel[0]).Or(in1).Minus(reached)
		reached = reached.Or(frontier)
		in1, in2, in3 = touched.And(b.byLevel[1]).Or(in2), touched.And(b.byLevel[2]).Or(in3), touched.And(b.byLevel[3])
	}
}

// Range returns the spaces that a unit with an allowance could walk to from a space, were zone what
// its enemy controls (C6). It ignores other units, so callers keep only the spaces that have Room.
func (r *Rules) Range(from hex.Space, allowance int, zone hex.Set) hex.Set {
	reached := r.board.floodFill(from, allowance, &zone, nil)
	if r.switches.oneHexMove && allowance > 0 {
		reached = reached.Or(r.board.firstSteps(from, zone))
	}
	reached.Remove(from)
	return reached
}

// firstSteps returns the neighbours that a unit may step to, whatever the cost.
func (b *Board) firstSteps(from hex.Space, zone hex.Set) hex.Set {
	if zone.Has(from) {
		return b.neighbours[from].Minus(zone)
	}
	return b.neighbours[from]
}

// Reach returns where a unit on the map could end a move if its movement phase began now.
func (s *State) Reach(u Unit) hex.Set {
	side := s.rules.counters[u].Side
	if s.step == Moving && side == s.side {
		return s.destinations(u)
	}
	return s.rules.Range(s.At(u), s.Movement(u), s.Zone(enemyOf(side))).And(s.Room(u))
}

// destinations is Reach for a unit of the side that is moving.
func (s *State) destinations(u Unit) hex.Set {
	return s.rules.Range(s.At(u), s.Movement(u), s.enemyZone).And(s.Room(u))
}

func (s *State) move(u Unit, space hex.Space) {
	s.shift(u, space)
	s.markMoved(u)
}

// markMoved uses up a unit's move for this phase.
func (s *State) markMoved(u Unit) {
	s.ready = s.ready.Without(u)
	s.moveCounts.set(u, 0)
}

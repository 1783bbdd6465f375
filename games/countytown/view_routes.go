package countytown

import (
	"slices"

	"github.com/sandtable-games/sandtable/hex"
)

// anyAllowance is enough to enter every space of the largest map in turn, were they all the highest hills.
const anyAllowance = (hillLevels + 1) * (hex.Rows*hex.Columns + hex.Extras)

// usualAllowance is as much as paths are traced for without allocating.
const usualAllowance = 16

// routes holds a cheapest path from one space to each that can be reached.
type routes struct {
	from   hex.Space
	cost   [256]int16 // 0 for a space that is not reached
	before [256]hex.Space
	order  [256]hex.Space
	count  int
}

// routes traces the paths that floodFill finds.
func (b *Board) routes(from hex.Space, allowance int, zone hex.Set) (r routes) {
	layers := slices.Grow(make([]hex.Set, 0, usualAllowance), allowance)[:allowance]
	reached := b.floodFill(from, allowance, &zone, layers)
	r.from = from
	firstSteps, passable := b.firstSteps(from, zone), reached.Minus(zone).Minus(hex.Of(from))
	for i, layer := range layers {
		for space := range layer.Minus(hex.Of(from)).All() {
			r.add(space, from, i+1)
			if firstSteps.Has(space) && b.Cost(from, space) == i+1 {
				continue
			}
			for before := range b.neighbours[space].And(passable).All() {
				fits := r.cost[before] > 0 && int(r.cost[before])+b.Cost(before, space) == i+1
				// Among equal paths, a player expects the one along the road.
				if fits && (r.before[space] == from || b.Roads.Holds(before)) {
					r.before[space] = before
				}
			}
		}
	}
	return r
}

func (r *routes) add(space, before hex.Space, cost int) {
	r.order[r.count] = space
	r.count++
	r.cost[space], r.before[space] = int16(cost), before
}

// reached lists the spaces reached, cheapest first.
func (r *routes) reached() []hex.Space { return r.order[:r.count] }

// path lists the spaces on the way to one that is reached, both ends included.
func (r *routes) path(to hex.Space) []hex.Space {
	path := []hex.Space{to}
	for to != r.from {
		to = r.before[to]
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// routesOf returns the paths of a unit of the side that is moving, a guaranteed one-hex move included.
func (s *State) routesOf(u Unit) routes {
	board, from := s.rules.board, s.At(u)
	r := board.routes(from, s.Movement(u), s.enemyZone)
	for space := range s.rules.Range(from, s.Movement(u), s.enemyZone).All() {
		if r.cost[space] == 0 {
			r.add(space, from, board.Cost(from, space))
		}
	}
	return r
}

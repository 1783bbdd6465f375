package countytown

import (
	"cmp"
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Suggest returns a sound `place` move for each unit left in the group being set up.
// They are legal in the order given. Outside the set-up there are none.
func (s *State) Suggest() []game.Move {
	if s.step != Placing {
		return nil
	}
	// The strongest choose first, but the raiders before all and the guns after all.
	rank := func(u Unit) int {
		switch c := s.rules.Counter(u); {
		case c.Raiders:
			return math.MaxInt
		case c.Artillery:
			return -1
		default:
			return c.Front.Strength
		}
	}
	units := slices.SortedStableFunc(s.ready.All(), func(a, b Unit) int { return cmp.Compare(rank(b), rank(a)) })
	scratch := *s
	moves := make([]game.Move, len(units))
	for i, u := range units {
		score := scratch.startingScores(u)
		best := slices.MaxFunc(inReadingOrder(scratch.Placements(u)), func(a, b hex.Space) int { return cmp.Compare(score[a], score[b]) })
		moves[i] = NewMove(Place, u, best)
		scratch.Apply(moves[i])
	}
	return moves
}

// startingScores scores the spaces where a unit might start.
func (s *State) startingScores(u Unit) (score [256]int) {
	board, counter := s.rules.board, s.rules.Counter(u)
	if counter.Group == Guerrilla {
		return s.roadblockScores()
	}
	for space := range s.Placements(u).All() {
		friends := s.totalStrength(s.UnitsAt(space))
		switch {
		case counter.Artillery:
			score[space] = friends // under the strongest guard
		case counter.Group == Besieger:
			score[space] = -2 * friends // close the ring, and first its roads
			if board.Roads.Holds(space) {
				score[space]++
			}
		case counter.Raiders && counter.Group == Garrison:
			score[space] = -board.neighbours[space].And(board.Ring).Count() // out of the first assault's way
		case counter.Group == Garrison:
			threat := s.totalStrength(s.beside(s.OnMap(China), space))
			score[space] = threat - 3*friends
			if space == hex.Extra(townCentre) {
				score[space] -= 100
			}
		default:
			routes, gate := board.routesToRing(space)
			if score[space] = -anyAllowance; gate != hex.Nowhere {
				score[space] = -int(routes.cost[gate]) - s.defendersAlong(routes.path(gate))
			}
		}
	}
	return score
}

// roadblockScores favours good ground early on the relief's least guarded way to the town.
func (s *State) roadblockScores() (score [256]int) {
	const idealStep, onTheWay = 3, 1 << 20
	board := s.rules.board
	for entry := range board.Entries.All() {
		routes, gate := board.routesToRing(entry)
		if gate == hex.Nowhere {
			continue
		}
		path := routes.path(gate)
		urgency := onTheWay - 10*(int(routes.cost[gate])+2*s.defendersAlong(path))
		for step, space := range path {
			byLevel := 2*board.Defence(space) - max(step-idealStep, idealStep-step)
			score[space] = max(score[space], urgency+byLevel)
		}
	}
	return score
}

// defendersAlong returns the Chinese strength on or beside a path, but for that on the ring.
func (s *State) defendersAlong(path []hex.Space) (strength int) {
	near := s.rules.board.Around(hex.Of(path...)).Minus(s.rules.board.Ring)
	for u := range s.OnMap(China).All() {
		if near.Has(s.At(u)) {
			strength += s.Strength(u) + 1
		}
	}
	return strength
}

// routesToRing returns the paths from a space on an empty board, and the ring hex that they reach first, if any.
func (b *Board) routesToRing(from hex.Space) (*routes, hex.Space) {
	const farEnough = (hillLevels + 1) * (hex.Rows + hex.Columns)
	routes := b.routes(from, farEnough, hex.Set{})
	if i := slices.IndexFunc(routes.reached, b.Ring.Has); i >= 0 {
		return routes, routes.reached[i]
	}
	return routes, hex.Nowhere
}

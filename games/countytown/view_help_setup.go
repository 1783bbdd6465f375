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
		best := hex.Nowhere
		for space := range scratch.Placements(u).All() {
			if best == hex.Nowhere || cmp.Or(cmp.Compare(score[space], score[best]), readingRank(best)-readingRank(space)) > 0 {
				best = space
			}
		}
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
	approaches := board.approaches()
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
			if score[space] = -anyAllowance; approaches[space] != nil {
				score[space] = -approaches[space].cost - s.defendersAlong(approaches[space])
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
		way := board.approaches()[entry]
		if way == nil {
			continue
		}
		urgency := onTheWay - 10*(way.cost+2*s.defendersAlong(way))
		for step, space := range way.path {
			byLevel := 2*board.Defence(space) - max(step-idealStep, idealStep-step)
			score[space] = max(score[space], urgency+byLevel)
		}
	}
	return score
}

// defendersAlong returns the Chinese strength on or beside an approach, but for that on the ring.
func (s *State) defendersAlong(way *approach) (strength int) {
	for u := range s.OnMap(China).All() {
		if way.near.Has(s.At(u)) {
			strength += s.Strength(u) + 1
		}
	}
	return strength
}

// An approach is the cheapest way from an entry hex to the ring, on an empty board.
type approach struct {
	path []hex.Space
	cost int
	near hex.Set // on or beside the path, but not on the ring
}

// findApproaches returns the approach from each entry hex that has one.
func (b *Board) findApproaches() *[256]*approach {
	const farEnough = (hillLevels + 1) * (hex.Rows + hex.Columns)
	var found [256]*approach
	for entry := range b.Entries.All() {
		routes := b.routes(entry, farEnough, hex.Set{})
		if i := slices.IndexFunc(routes.reached(), b.Ring.Has); i >= 0 {
			path := routes.path(routes.reached()[i])
			found[entry] = &approach{path, int(routes.cost[routes.reached()[i]]), b.Around(hex.Of(path...)).Minus(b.Ring)}
		}
	}
	return &found
}

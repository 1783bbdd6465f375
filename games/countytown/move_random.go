package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Pick returns the legal move that 64 random bits select, each as likely as any other.
func (s *State) Pick(bits uint64) game.Move {
	switch s.step {
	case Moving:
		return s.pickMove(bits)
	case Placing:
		return s.pickPlacement(bits)
	case Attacking:
		return s.pickAttack(bits)
	case Joining:
		return pickUnit(bits, Join, s.fight.pending, Fight, true)
	case Shelling:
		return NewMove(Shell+Verb(bits>>63), 0, 0)
	case Rolling:
		return NewMove(Roll, Unit(1+game.Scale(bits, dieFaces)), 0)
	case Hitting:
		return pickUnit(bits, Disrupt, s.fight.pending, 0, false)
	case Retreating:
		return s.pickRetreat(bits)
	default:
		return pickUnit(bits, Advance, s.fight.pending, Stay, s.mayStay())
	}
}

// pickUnit chooses among a verb's units and, if it is allowed, the verb that closes the list.
func pickUnit(bits uint64, verb Verb, units Units, closing Verb, mayClose bool) game.Move {
	count := units.Count()
	choices := count
	if mayClose {
		choices++
	}
	if n := game.Scale(bits, choices); n < count {
		return NewMove(verb, units.nth(n), 0)
	}
	return NewMove(closing, 0, 0)
}

// moveCounts holds how many moves each unit has, so that one index picks both a unit and its move.
type moveCounts struct {
	counts [64]uint8
	total  int
}

func (c *moveCounts) set(u Unit, moves int) {
	c.total += moves - int(c.counts[u%64])
	c.counts[u%64] = uint8(moves)
}

// find returns whose move has an index, and which of that unit's moves it is.
func (c *moveCounts) find(units Units, index int) (Unit, int) {
	for ; ; units &= units - 1 {
		u := units.first()
		held := int(c.counts[u%64])
		if index < held {
			return u, index
		}
		index -= held
	}
}

// countMoves notes how many moves a unit would have on an empty board.
func (s *State) countMoves(u Unit) {
	s.moveCounts.set(u, int(s.rules.paths.within[s.At(u)][s.Movement(u)]))
}

// pickMove draws among the moves that the units would have on an empty board, and draws again if
// that move is not legal. Every legal move has one index in every draw, so all are equally likely.
// Once a unit's reach has had to be searched, it keeps only its legal moves, so the draws are few.
func (s *State) pickMove(bits uint64) game.Move {
	const freeRedraws = 4 // for a full space, drawing again is cheaper than a search
	var (
		paths, counts = &s.rules.paths, s.moveCounts
		searched      Units
		last          Unit
		reach         hex.Set // of last
	)
	for draws := 0; ; draws, bits = draws+1, nextBits(bits) {
		index := game.Scale(bits, counts.total+1)
		if index == counts.total {
			return NewMove(End, 0, 0)
		}
		u, n := counts.find(s.ready, index)
		if searched.Has(u) {
			if u != last {
				reach = s.destinations(u)
			}
			return NewMove(Move, u, reach.Nth(n))
		}
		from := s.At(u)
		steps := paths.steps[paths.start[from]:]
		to := steps[n].to
		// With a guaranteed one-hex move, the path table has some paths that cost too much to prove anything.
		if fits := s.Fits(u, to); fits && !s.rules.switches.oneHexMove && pathIsClear(steps, n, from, &s.enemyZone) {
			return NewMove(Move, u, to)
		} else if !fits && draws < freeRedraws {
			continue
		}
		if last, reach = u, s.destinations(u); reach.Holds(to) {
			return NewMove(Move, u, to)
		}
		searched = searched.With(u)
		counts.set(u, reach.Count())
	}
}

// nextBits derives fresh bits from used ones, by one round of SplitMix64.
func nextBits(bits uint64) uint64 {
	bits += 0x9e3779b97f4a7c15
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return bits ^ bits>>31
}

// pickPlacement uses that all the units of one alliance have the same places to choose from.
func (s *State) pickPlacement(bits uint64) game.Move {
	one := s.ready & s.rules.Allies(s.ready.first())
	other := s.ready &^ one
	units, spaces := one, s.Placements(one.first())
	var otherSpaces hex.Set
	if other != 0 {
		otherSpaces = s.Placements(other.first())
	}
	moves := one.Count() * spaces.Count()
	index := game.Scale(bits, moves+other.Count()*otherSpaces.Count())
	if index >= moves {
		units, spaces, index = other, otherSpaces, index-moves
	}
	count := uint32(units.Count())
	return NewMove(Place, units.nth(int(uint32(index)%count)), spaces.Nth(int(uint32(index)/count)))
}

func (s *State) pickAttack(bits uint64) game.Move {
	targets, neighbours := s.Targets(), &s.rules.board.neighbours
	var counts moveCounts
	engaged := s.within(s.ready, s.rules.board.Around(targets))
	for u := range engaged.All() {
		counts.set(u, neighbours[s.At(u)].And(targets).Count())
	}
	index := game.Scale(bits, counts.total+1)
	if index == counts.total {
		return NewMove(End, 0, 0)
	}
	u, n := counts.find(engaged, index)
	return NewMove(Attack, u, neighbours[s.At(u)].And(targets).Nth(n))
}

func (s *State) pickRetreat(bits uint64) game.Move {
	var counts moveCounts
	for u := range s.fight.pending.All() {
		counts.set(u, max(1, s.Retreats(u).Count()))
	}
	u, n := counts.find(s.fight.pending, game.Scale(bits, counts.total))
	if spaces := s.Retreats(u); !spaces.Empty() {
		return NewMove(Retreat, u, spaces.Nth(n))
	}
	return NewMove(Disrupt, u, 0)
}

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

// lottery gives each unit a ticket for each of its moves.
type lottery struct {
	tickets [64]uint8
	total   int
}

func (l *lottery) set(u Unit, tickets int) {
	l.total += tickets - int(l.tickets[u%64])
	l.tickets[u%64] = uint8(tickets)
}

// holder returns who holds a ticket, and which of its own it is.
func (l *lottery) holder(units Units, ticket int) (Unit, int) {
	for ; ; units &= units - 1 {
		u := units.first()
		held := int(l.tickets[u%64])
		if ticket < held {
			return u, ticket
		}
		ticket -= held
	}
}

// issueTickets enters a unit in the movement phase's draw.
func (s *State) issueTickets(u Unit) {
	s.draw.set(u, int(s.rules.atlas.within[s.At(u)][s.Movement(u)]))
}

// pickMove draws among the moves that the units would have on an empty board, and draws again if
// that move is not legal. Every legal move has one ticket in every draw, so all are equally likely.
// Once a unit's reach has had to be searched, it keeps only its legal moves, so the draws are few.
func (s *State) pickMove(bits uint64) game.Move {
	const freeRedraws = 4 // for a full space, drawing again is cheaper than a search
	var (
		atlas, draw = &s.rules.atlas, s.draw
		searched    Units
		last        Unit
		reach       hex.Set // of last
	)
	for draws := 0; ; draws, bits = draws+1, reshuffle(bits) {
		ticket := game.Scale(bits, draw.total+1)
		if ticket == draw.total {
			return NewMove(End, 0, 0)
		}
		u, n := draw.holder(s.ready, ticket)
		if searched.Has(u) {
			if u != last {
				reach = s.destinations(u)
			}
			return NewMove(Move, u, reach.Nth(n))
		}
		from := s.At(u)
		legs := atlas.legs[atlas.start[from]:]
		to := legs[n].to
		// With a guaranteed one-hex move, the atlas has some paths that cost too much to prove anything.
		if fits := s.Fits(u, to); fits && !s.rules.switches.oneHexMove && pathIsClear(legs, n, from, &s.enemyZone) {
			return NewMove(Move, u, to)
		} else if !fits && draws < freeRedraws {
			continue
		}
		if last, reach = u, s.destinations(u); reach.Holds(to) {
			return NewMove(Move, u, to)
		}
		searched = searched.With(u)
		draw.set(u, reach.Count())
	}
}

// reshuffle derives fresh bits from used ones, by one round of SplitMix64.
func reshuffle(bits uint64) uint64 {
	bits += 0x9e3779b97f4a7c15
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return bits ^ bits>>31
}

// pickPlacement uses that all the units of one camp have the same places to choose from.
func (s *State) pickPlacement(bits uint64) game.Move {
	one := s.ready & s.rules.Allies(s.ready.first())
	other := s.ready &^ one
	units, spaces := one, s.Placements(one.first())
	var otherSpaces hex.Set
	if other != 0 {
		otherSpaces = s.Placements(other.first())
	}
	tickets := one.Count() * spaces.Count()
	ticket := game.Scale(bits, tickets+other.Count()*otherSpaces.Count())
	if ticket >= tickets {
		units, spaces, ticket = other, otherSpaces, ticket-tickets
	}
	count := uint32(units.Count())
	return NewMove(Place, units.nth(int(uint32(ticket)%count)), spaces.Nth(int(uint32(ticket)/count)))
}

func (s *State) pickAttack(bits uint64) game.Move {
	targets, neighbours := s.Targets(), &s.rules.board.neighbours
	var draw lottery
	engaged := s.within(s.ready, s.rules.board.Around(targets))
	for u := range engaged.All() {
		draw.set(u, neighbours[s.At(u)].And(targets).Count())
	}
	ticket := game.Scale(bits, draw.total+1)
	if ticket == draw.total {
		return NewMove(End, 0, 0)
	}
	u, n := draw.holder(engaged, ticket)
	return NewMove(Attack, u, neighbours[s.At(u)].And(targets).Nth(n))
}

func (s *State) pickRetreat(bits uint64) game.Move {
	var draw lottery
	for u := range s.fight.pending.All() {
		draw.set(u, max(1, s.Retreats(u).Count()))
	}
	u, n := draw.holder(s.fight.pending, game.Scale(bits, draw.total))
	if spaces := s.Retreats(u); !spaces.Empty() {
		return NewMove(Retreat, u, spaces.Nth(n))
	}
	return NewMove(Disrupt, u, 0)
}

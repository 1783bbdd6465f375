package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Legal appends the legal moves.
func (s *State) Legal(moves []game.Move) []game.Move {
	switch s.step {
	case Placing:
		for u := range s.ready.All() {
			moves = appendSpaces(moves, Place, u, s.Placements(u))
		}
	case Moving:
		for u := range s.ready.All() {
			moves = appendSpaces(moves, Move, u, s.destinations(u))
		}
		moves = append(moves, NewMove(End, 0, 0))
	case Attacking:
		targets := s.Targets()
		for u := range s.ready.All() {
			moves = appendSpaces(moves, Attack, u, s.rules.board.neighbours[s.At(u)].And(targets))
		}
		moves = append(moves, NewMove(End, 0, 0))
	case Joining:
		moves = append(appendUnits(moves, Join, s.fight.pending), NewMove(Fight, 0, 0))
	case Shelling:
		moves = append(moves, NewMove(Shell, 0, 0), NewMove(Hold, 0, 0))
	case Rolling:
		for die := Unit(1); die <= dieFaces; die++ {
			moves = append(moves, NewMove(Roll, die, 0))
		}
	case Hitting:
		moves = appendUnits(moves, Disrupt, s.fight.pending)
	case Retreating:
		for u := range s.fight.pending.All() {
			if spaces := s.Retreats(u); spaces.Empty() {
				moves = append(moves, NewMove(Disrupt, u, 0))
			} else {
				moves = appendSpaces(moves, Retreat, u, spaces)
			}
		}
	case Advancing:
		if moves = appendUnits(moves, Advance, s.fight.pending); s.mayStay() {
			moves = append(moves, NewMove(Stay, 0, 0))
		}
	case Finished:
	}
	return moves
}

func appendSpaces(moves []game.Move, verb Verb, u Unit, spaces hex.Set) []game.Move {
	for space := range spaces.All() {
		moves = append(moves, NewMove(verb, u, space))
	}
	return moves
}

func appendUnits(moves []game.Move, verb Verb, units Units) []game.Move {
	for u := range units.All() {
		moves = append(moves, NewMove(verb, u, 0))
	}
	return moves
}

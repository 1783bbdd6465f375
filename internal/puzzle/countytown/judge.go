package countytown

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

// The themes: what decides a puzzle.
const (
	Order   = "order"
	Shell   = "shell"
	Retreat = "retreat"
)

var end = ct.NewMove(ct.End, 0, 0)

// Judge knows the right choices in one puzzle, and makes the moves that are not the player's to choose.
type Judge struct{ *solver.Solver }

// Chance returns the player's chance after some moves. It is exact wherever a stored puzzle can lead.
func (j Judge) Chance(p *solver.Position, moves ...game.Move) solver.Chance {
	return j.Value(p.After(moves...)).Low
}

// Right lists the player's best choices, the plainest first. It is never empty, even if the solver has given up.
func (j Judge) Right(p *solver.Position) (right [][]game.Move) {
	var best solver.Chance
	for _, choice := range p.Choices() {
		if chance := j.Chance(p, choice...); chance > best {
			right, best = [][]game.Move{choice}, chance
		} else if chance == best {
			right = append(right, choice)
		}
	}
	slices.SortStableFunc(right, func(a, b []game.Move) int { return plainness(p, b) - plainness(p, a) })
	return right
}

// plainness ranks equal choices: first a strong attack on what the goal is about, and no needless advance.
func plainness(p *solver.Position, choice []game.Move) int {
	switch verb, _, space := ct.SplitMove(choice[0]); {
	case verb == ct.Attack && Focus(p).Has(space):
		return len(choice)
	case verb == ct.Stay:
		return 1
	}
	return 0
}

// Focus returns the spaces that the player's goal is about: those that China must clear, or Japan could take.
func Focus(p *solver.Position) (spaces hex.Set) {
	if board := p.Rules().Board(); p.Player == ct.Japan {
		return board.Around(p.Occupied(ct.Japan)).And(board.Town)
	}
	for u := range p.Obstacles().All() {
		spaces.Add(p.At(u))
	}
	return spaces
}

// Line plays on from a position by the plainest right choices, and yields each move with the position before it.
func (j Judge) Line(p *solver.Position) iter.Seq2[*solver.Position, game.Move] {
	return func(yield func(*solver.Position, game.Move) bool) {
		for p := p; p.Phase() != ct.Over && j.Err() == nil; {
			moves := j.Proceed(p.After())
			if len(moves) == 0 {
				moves = j.Right(p)[0]
			}
			for _, m := range moves {
				if !yield(p, m) {
					return
				}
				p = p.After(m)
			}
		}
	}
}

// Proceed makes moves until the player has a choice or the game is over, and returns them.
func (j Judge) Proceed(p *solver.Position) (made []game.Move) {
	for j.Err() == nil {
		m, ok := j.reply(p)
		if !ok {
			break
		}
		made = append(made, m)
		p.Apply(m)
	}
	return made
}

func (j Judge) reply(p *solver.Position) (game.Move, bool) {
	switch {
	case p.Phase() == ct.Over:
		return 0, false
	case p.Ended(), p.Step() == ct.Attacking && j.Chance(p, end) == solver.Certain:
		// The game is settled, so nothing that Japan could do in its turn matters.
		return end, true
	case p.Step() == ct.Attacking:
		return 0, false
	case p.Step() == ct.Rolling:
		return j.roll(p), true
	}
	moves := p.Legal(nil)
	worst := slices.MinFunc(moves, func(a, b game.Move) int { return cmp.Compare(j.Chance(p, a), j.Chance(p, b)) })
	if p.ToMove() != p.Player {
		return worst, true
	}
	// The player is not asked when there is one answer, or when every answer wins.
	return moves[0], len(moves) == 1 || j.Chance(p, worst) == solver.Certain
}

// roll picks the die, since bad luck must not cut a right answer short. It shows a blocked retreat if that is a good
// roll, and otherwise the result by which the game is most often won.
func (j Judge) roll(p *solver.Position) game.Move {
	faces, column := p.Legal(nil), results(p)
	var shares [ct.DE + 1]solver.Chance
	for i, face := range faces {
		chance := j.Chance(p, face)
		if column[i] == ct.DR && chance >= j.Chance(p) && trapped(p) != 0 {
			return face
		}
		shares[column[i]] += chance
	}
	likeliest := ct.Result(slices.Index(shares[:], slices.Max(shares[:])))
	return faces[slices.Index(column, likeliest)]
}

// trapped returns the defenders in the attack being made that have nowhere to retreat.
func trapped(p *solver.Position) (units ct.Units) {
	_, _, defenders := p.Fight()
	for u := range defenders.All() {
		if p.Retreats(u).Empty() {
			units = units.With(u)
		}
	}
	return units
}

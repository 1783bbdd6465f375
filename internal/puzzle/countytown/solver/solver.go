// Package solver works out the exact chance of winning County Town from a combat phase of its last turn, by
// expectimax over every attack, roll and reply. It assumes the published goal and retreats of one space.
package solver

import (
	"context"
	"errors"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// Chance is a share of Certain.
type Chance int64

// Certain is 6 to the power of 20, so that the chances of up to 20 rolls are whole numbers and compare exactly.
const Certain Chance = 3_656_158_440_062_976

// Float returns the chance as a number from 0 to 1.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// Bounds holds the player's chance of winning the game. They differ only if Japan's last turn may yet decide it.
type Bounds struct{ Low, High Chance }

var won, lost = Bounds{Certain, Certain}, Bounds{}

// Exact reports whether the chance is known.
func (b Bounds) Exact() bool { return b.Low == b.High }

// ErrTooLarge says that a search passed its limit.
var ErrTooLarge = errors.New("the position is too large to solve")

// Solver remembers the positions of one phase of one game.
type Solver struct {
	// Forbid, unless nil, names moves that lose at once. It shows what a position is worth without an idea.
	Forbid func(p *Position, m game.Move) bool

	ctx           context.Context
	limit, visits int
	known         map[Key]Bounds
	// spare has a position for each depth, so that the search does not allocate them.
	spare []*Position
	err   error
}

// New returns a solver that gives up after visiting limit positions, or when ctx ends.
func New(ctx context.Context, limit int) *Solver {
	return &Solver{ctx: ctx, limit: limit, known: map[Key]Bounds{}}
}

// Err says why the solver gave up. Its values then mean nothing.
func (s *Solver) Err() error { return s.err }

// Visits counts the positions visited so far.
func (s *Solver) Visits() int { return s.visits }

// Value returns the player's chance when both sides choose best. No attack may be half declared.
func (s *Solver) Value(p *Position) Bounds { return s.value(p, 0) }

func (s *Solver) value(p *Position, depth int) Bounds {
	if s.visits++; s.visits > s.limit {
		s.err = ErrTooLarge
	} else if s.visits%1024 == 1 && s.err == nil {
		s.err = yield.Err(s.ctx)
	}
	switch {
	case s.err != nil:
		return lost
	case p.Ended():
		return p.outcome()
	case p.hopeless():
		return lost
	case p.Step() == ct.Rolling:
		return s.average(p, depth)
	case p.Step() != ct.Attacking:
		return s.choose(p, depth)
	}
	key := p.Key()
	value, known := s.known[key]
	if !known {
		value = s.choose(p, depth)
		s.known[key] = value
	}
	return value
}

func (s *Solver) valueAfter(p *Position, m game.Move, depth int) Bounds {
	if s.Forbid != nil && s.Forbid(p, m) {
		return lost
	}
	if depth == len(s.spare) {
		s.spare = append(s.spare, new(Position))
	}
	next := s.spare[depth]
	*next = *p
	next.Apply(m)
	return s.value(next, depth+1)
}

// average rolls each result of the column once.
func (s *Solver) average(p *Position, depth int) Bounds {
	var sum Bounds
	var values [ct.DE + 1]Bounds
	var rolled [ct.DE + 1]bool
	results := p.Rules().Results(p.Column())
	for face, result := range results {
		if !rolled[result] {
			values[result], rolled[result] = s.valueAfter(p, ct.NewMove(ct.Roll, ct.Unit(face+1), 0), depth), true
		}
		sum.Low, sum.High = sum.Low+values[result].Low, sum.High+values[result].High
	}
	return Bounds{sum.Low / Chance(len(results)), sum.High / Chance(len(results))}
}

// choose takes the player's best move, or the opponent's.
func (s *Solver) choose(p *Position, depth int) Bounds {
	var room [32]game.Move
	moves := p.distinctMoves(room[:0])
	if p.ToMove() != p.Player {
		worst := won
		for i := 0; i < len(moves) && worst != lost; i++ {
			value := s.valueAfter(p, moves[i], depth)
			worst = Bounds{min(worst.Low, value.Low), min(worst.High, value.High)}
		}
		return worst
	}
	// `end` is listed last, and often wins at once.
	best := lost
	for i := len(moves) - 1; i >= 0 && best != won; i-- {
		value := s.valueAfter(p, moves[i], depth)
		best = Bounds{max(best.Low, value.Low), max(best.High, value.High)}
	}
	return best
}

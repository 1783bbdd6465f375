package main

import (
	"context"
	"fmt"
	"math"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

const (
	// point is one percentage point.
	point = solver.Certain / 100
	// leastBest keeps out positions that are all but lost.
	leastBest = 15 * point
	// leastCost is the least that any wrong choice may cost, so that nobody is failed for a near miss.
	leastCost = 2 * point
	// mostTargets and mostDecisions keep a puzzle small enough for a newcomer.
	mostTargets, mostDecisions = 4, 8
)

// clearlyWorse means by at least 5 points, and by at least a sixth.
func clearlyWorse(chance, best solver.Chance) bool { return best-chance >= max(5*point, best/6) }

type forbidden = func(*solver.Position, game.Move) bool

// appraisal is a position with what the solver says of it.
type appraisal struct {
	start *solver.Position
	judge countytown.Judge
	best  solver.Chance
	// obvious is the attack with every unit that can join, on the space of the goal where that has the best column.
	obvious []game.Move
	// line is the plainest answer, and before the position ahead of each of its moves.
	line       []game.Move
	before     []*solver.Position
	decisions  int
	difficulty float64
}

// appraise returns the position as a puzzle of each theme that decides it, which is mostly none.
func appraise(stored countytown.Stored, start *solver.Position) (puzzles []countytown.Stored) {
	a := &appraisal{start: start, judge: countytown.Judge{Solver: solver.New(context.Background(), countytown.VisitLimit)}}
	a.best = a.judge.Chance(start)
	a.findObvious()
	if a.best < leastBest || a.obvious == nil || !clearlyWorse(a.judge.Chance(start, a.obvious...), a.best) {
		return nil
	}
	a.followAnswer()
	if targets(start).Count() > mostTargets || a.decisions > mostDecisions || !a.fair(start.After(), map[solver.Key]bool{}) || a.judge.Err() != nil {
		return nil
	}
	// An id says where the puzzle came from, so progress outlives a change to the list.
	stored.ID = fmt.Sprintf("%d-%d%c", stored.Source.Seed, stored.Source.Game, start.Seats()[start.Player][0])
	stored.Best, stored.Obvious = rounded(a.best.Float()), rounded(a.judge.Chance(start, a.obvious...).Float())
	stored.Difficulty, stored.Answer = rounded(a.difficulty), nil
	for i, m := range a.line {
		stored.Answer = append(stored.Answer, a.before[i].Text(m))
	}
	for _, theme := range themes {
		if without, applies := theme.without(a); applies && clearlyWorse(without, a.best) {
			stored.Theme, stored.Without = theme.name, rounded(without.Float())
			puzzles = append(puzzles, stored)
		}
	}
	return puzzles
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// targets returns the spaces that the player could attack.
func targets(p *solver.Position) (spaces hex.Set) {
	for u := range p.Ready().All() {
		spaces = spaces.Or(p.Rules().Board().Neighbours(p.At(u)))
	}
	return spaces.And(p.Targets())
}

// findObvious gives a tie to the better attack.
func (a *appraisal) findObvious() {
	p, column := a.start, math.MinInt
	for _, choice := range p.Choices() {
		verb, first, space := ct.SplitMove(choice[0])
		if verb != ct.Attack || !countytown.Focus(p).Has(space) {
			continue
		}
		declared := p.After(choice...)
		if _, party, _ := declared.Fight(); party != p.Within(p.Ready()&p.Rules().Allies(first), p.Rules().Board().Neighbours(space)) {
			continue
		}
		if c := declared.Column(); c > column || c == column && a.judge.Chance(p, choice...) > a.judge.Chance(p, a.obvious...) {
			a.obvious, column = choice, c
		}
	}
}

func (a *appraisal) followAnswer() {
	for p, m := range a.judge.Line(a.start) {
		a.line, a.before = append(a.line, m), append(a.before, p)
		if p.Step() != ct.Joining && len(a.judge.Proceed(p.After())) == 0 {
			a.decisions++
			a.difficulty += math.Log2(float64(len(p.Choices())) / float64(len(a.judge.Right(p))))
		}
	}
}

// fair reports whether, on every right line, each choice has an exact chance, is no near miss, and can end in a win.
func (a *appraisal) fair(p *solver.Position, seen map[solver.Key]bool) bool {
	if a.judge.Proceed(p); p.Phase() == ct.Over || a.judge.Err() != nil {
		return p.Winners().Has(p.Player)
	}
	if p.Step() == ct.Attacking {
		if seen[p.Key()] {
			return true
		}
		seen[p.Key()] = true
	}
	best := a.judge.Chance(p)
	for _, choice := range p.Choices() {
		next := p.After(choice...)
		value := a.judge.Value(next)
		if !value.Exact() || value.Low < best && best-value.Low < leastCost || value.Low == best && !a.fair(next, seen) {
			return false
		}
	}
	return true
}

// solverWithout returns a solver for which some moves lose.
func solverWithout(forbid forbidden) *solver.Solver {
	s := solver.New(context.Background(), math.MaxInt)
	s.Forbid = forbid
	return s
}

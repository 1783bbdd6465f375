package main

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
)

// themes has the rarest first. Each gives the most that play can be worth without its idea, if the answer uses it.
var themes = []struct {
	name    string
	without func(*appraisal) (chance solver.Chance, applies bool)
}{
	{countytown.Shell, withoutShell},
	{countytown.Retreat, withoutRetreat},
	{countytown.Order, withoutOrder},
}

func is(m game.Move, verb ct.Verb) bool {
	found, _, _ := ct.SplitMove(m)
	return found == verb
}

// withoutOrder makes the answer's second attack come before its first.
func withoutOrder(a *appraisal) (solver.Chance, bool) {
	var spaces []hex.Space
	for _, m := range a.line {
		if verb, _, space := ct.SplitMove(m); verb == ct.Attack {
			spaces = append(spaces, space)
		}
	}
	if len(spaces) < 2 || !targets(a.start).Has(spaces[1]) {
		return 0, false
	}
	return solverWithout(func(p *solver.Position, m game.Move) bool {
		verb, _, space := ct.SplitMove(m)
		return verb == ct.Attack && space == spaces[0] && p.Targets().Has(spaces[1])
	}).Value(a.start).High, true
}

// withoutRetreat counts no win in which a defender is hit for having no retreat.
// Those wins must also be at least half of what the answer gains over the obvious attack.
func withoutRetreat(a *appraisal) (solver.Chance, bool) {
	shown := false
	for i, m := range a.line {
		shown = shown || a.before[i].Blocked(m)
	}
	if !shown {
		return 0, false
	}
	s := solverWithout((*solver.Position).Blocked)
	return s.Value(a.start).High, a.explains(s)
}

// withoutShell lets the gun fire anywhere but where the answer fires it. It must have another space to fire at,
// or else the shell must be at least half of what the answer gains over the obvious attack.
func withoutShell(a *appraisal) (solver.Chance, bool) {
	fired := slices.IndexFunc(a.line, func(m game.Move) bool { return is(m, ct.Shell) })
	if fired < 0 || a.start.Player != ct.China {
		return 0, false
	}
	target, party, _ := a.before[fired].Fight()
	s := solverWithout(func(p *solver.Position, m game.Move) bool {
		space, _, _ := p.Fight()
		return is(m, ct.Shell) && space == target
	})
	choice := false
	for u := range party.All() {
		inRange := a.start.Rules().Board().Neighbours(a.start.At(u)).And(countytown.Focus(a.start))
		inRange.Remove(target)
		choice = choice || a.start.Rules().Counter(u).Artillery && !inRange.Empty()
	}
	return s.Value(a.start).High, choice || a.explains(s)
}

// explains reports whether, without an idea, the answer's first attack loses at least half its lead over the obvious one.
func (a *appraisal) explains(without *solver.Solver) bool {
	lead := without.Value(a.start.After(a.judge.Right(a.start)[0]...)).High - without.Value(a.start.After(a.obvious...)).Low
	return 2*lead <= a.best-a.judge.Chance(a.start, a.obvious...)
}

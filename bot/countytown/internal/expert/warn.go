package expert

import (
	"cmp"
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/danger"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// A few mends are sifted by a glance, and the best is then checked against ending the phase now.
var (
	glance = trial{samples: playout.Faces, phases: 1, dice: coach.Seed + 3, progress: true}
	check  = trial{samples: 10 * playout.Faces, phases: 1, dice: coach.Seed + 4, progress: true}
)

// idling weighs a phase with no move against the hint's plan.
var idling = trial{samples: 8 * playout.Faces, phases: 2, dice: coach.Seed + 6}

const (
	// maxMends is the most mends that get a glance.
	maxMends = 16
	// A danger's mend must gain leastGain, and so many standard errors.
	leastGain, confidence = 0.003, 1.5
	// Moving no unit must cost leastIdleCost, that share of the chance, and so many standard errors.
	leastIdleCost, idleShare, idleConfidence = 0.05, 0.25, 2
	// A sure attack succeeds at least so often, and hurts the attackers at most so often, in percent.
	surePercent, sureRisk = 83, 17
)

var end = lookup.BareMove(ct.End)

// Warn returns what the mover should hear before ending a phase. A rule finds each, and playouts must agree that its mend helps.
func (Expert) Warn(ctx context.Context, sight game.Sight) (warnings []coach.Warning) {
	s, e := explainer(ctx, sight)
	switch {
	case e.JapanHasWon(s):
	case s.Step() == ct.Attacking:
		return warnOfAttack(ctx, e, s)
	case s.Step() == ct.Moving:
		for _, d := range danger.Find(e.Tables, s, s.ToMove()) {
			mends := mendsFor(e, s, d)
			mend, gain, standardError := bestMend(ctx, s, mends, end)
			if gain >= max(leastGain, confidence*standardError) || len(mends) == 0 && grave(e, s, d) {
				says := [...]game.Wording{danger.Gate: warnGate, danger.Escape: warnEscape, danger.Gun: warnGun}[d.Kind](e.DangerArgs(d)...)
				warnings = append(warnings, warning(s, coach.Remark{Says: says, Marks: e.DangerMarks(d)}, mend))
			}
		}
		if idle, found := warnOfIdling(ctx, e, s, warnings); found {
			return slices.Insert(warnings, 0, idle)
		}
	}
	return warnings
}

// warnOfIdling tells of a movement phase in which no unit has moved, if the hint's plan does far better,
// even than the mend of the first of some other warnings.
func warnOfIdling(ctx context.Context, e hint.Explainer, s *ct.State, others []coach.Warning) (w coach.Warning, found bool) {
	if s.Ready() != s.OnMap(s.ToMove()) {
		return w, false
	}
	sight, ways := sightOf(s), [][]game.Move{{end}}
	if len(others) > 0 && len(others[0].Mend) > 0 {
		if mend, err := game.ParseMove(s, others[0].Mend[0]); err == nil {
			ways = append(ways, []game.Move{mend, end})
		}
	}
	plan := Expert{}.Decide(ctx, sight, coach.Careful).Moves
	if len(plan) == 1 {
		return w, false
	}
	planned := idling.run(ctx, hint.After(s, plan), s.ToMove())
	for _, way := range ways {
		gain, standardError := planned.Lead(idling.run(ctx, hint.After(s, way), s.ToMove()))
		if gain < max(leastIdleCost, idleShare*planned.Mean(), idleConfidence*standardError) {
			return w, false
		}
	}
	// The attacks only put the steps in order, so a quick look at them will do.
	e.Decide = func(s *ct.State) []game.Move { return Expert{}.Decide(ctx, sightOf(s), coach.Quick).Moves }
	groups := e.Groups(s, plan, e.Attacks(hint.After(s, plan)))
	var mend []game.Move
	for _, g := range groups[:len(groups)-1] {
		mend = append(mend, g.Moves...)
	}
	w = warning(s, coach.Remark{Says: warnIdle(), Marks: e.Marks(s, groups[0].Moves)}, mend)
	w.Hinted = true
	return w, true
}

func sightOf(s *ct.State) game.Sight { return game.SightOf(s, s.ToMove()) }

func warning(s *ct.State, remark coach.Remark, mend []game.Move) coach.Warning {
	return coach.Warning{Before: s.Text(end), Remark: remark, Mend: coach.Texts(s, mend)}
}

// grave reports whether a danger that no one move mends is still worth telling, since moves can be taken back:
// the player has moved, no attack can stop the enemy, and it would undo a goal that China has met or cost the gun.
func grave(e hint.Explainer, s *ct.State, d danger.Danger) bool {
	if s.ToMove() != ct.China || s.Ready() == s.OnMap(ct.China) || e.Board.Neighbours(s.At(d.Enemy)).Meets(s.Occupied(ct.China)) {
		return false
	}
	return d.Kind == danger.Gun && !s.Ready().Has(d.Unit) || d.Kind == danger.Gate && !s.Occupied(ct.Japan).Meets(e.GoalSpaces())
}

// mendsFor returns single moves that end a danger and make no other: the shortest few for each unit.
func mendsFor(e hint.Explainer, s *ct.State, d danger.Danger) (mends [][]game.Move) {
	type mend struct {
		move game.Move
		// rank counts the unit's mends that lie nearer to the danger.
		rank int
	}
	var found []mend
	side := s.ToMove()
	known := len(danger.Find(e.Tables, s, side))
	for u := range s.Ready().All() {
		spaces := slices.Collect(s.Reach(u).All())
		slices.SortStableFunc(spaces, func(a, b hex.Space) int { return cmp.Compare(e.CostTo[d.Space][a], e.CostTo[d.Space][b]) })
		rank := 0
		for _, space := range spaces {
			m := ct.NewMove(ct.Move, u, space)
			after := hint.After(s, []game.Move{m})
			if _, still := danger.OfKind(e.Tables, after, side, d.Kind); !still && len(danger.Find(e.Tables, after, side)) < known {
				found, rank = append(found, mend{m, rank}), rank+1
			}
		}
	}
	slices.SortStableFunc(found, func(a, b mend) int { return cmp.Compare(a.rank, b.rank) })
	for _, m := range found[:min(len(found), maxMends)] {
		mends = append(mends, []game.Move{m.move})
	}
	return mends
}

// bestMend returns the most promising of some mends, each followed by then, and by how much it beats ending the phase now.
func bestMend(ctx context.Context, s *ct.State, mends [][]game.Move, then ...game.Move) (best []game.Move, gain, standardError float64) {
	if len(mends) == 0 {
		return nil, 0, 0
	}
	side, top := s.ToMove(), 0.0
	after := func(mend []game.Move) *ct.State { return hint.After(hint.After(s, mend), then) }
	for _, mend := range mends {
		if value := glance.run(ctx, after(mend), side).Mean(); best == nil || value > top {
			best, top = mend, value
		}
	}
	gain, standardError = check.run(ctx, after(best), side).Lead(check.run(ctx, hint.After(s, []game.Move{end}), side))
	return best, gain, standardError
}

// warnOfAttack tells of the best sure attack that is left.
func warnOfAttack(ctx context.Context, e hint.Explainer, s *ct.State) []coach.Warning {
	var mends [][]game.Move
	for _, f := range danger.AllOut(e.Tables, s) {
		if f.Percent() >= surePercent && f.Risk() <= sureRisk && len(mends) < maxMends {
			var moves []game.Move
			f.Declare(new(*s), func(m game.Move) { moves = append(moves, m) })
			mends = append(mends, moves)
		}
	}
	mend, gain, _ := bestMend(ctx, s, mends)
	if gain <= 0 {
		return nil
	}
	f := danger.Declared(e.Tables, hint.After(s, mend))
	return []coach.Warning{warning(s, coach.Remark{Says: warnAttack(fightArgs(e, f)...), Marks: e.Marks(s, mend)}, mend)}
}

func fightArgs(e hint.Explainer, f danger.Fight) []any {
	return []any{
		"space", e.Board.Name(f.Target), "other", e.ID(f.Leader(e.Tables)),
		"attack", f.Strength, "defence", f.Defence, "percent", f.Percent(), "risk", f.Risk(),
	}
}

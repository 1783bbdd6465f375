// Package easy is the easy bot.
package easy

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// easyBot takes one decision at a time by rules of thumb. It marches on the town or holds it,
// chases the raiders, and attacks whenever the odds favour it.
type easyBot struct {
	*lookup.Tables
	rng   *rand.Rand
	world game.State
	legal []game.Move
	// settled has the units that have chosen to stay where they are in this movement phase.
	settled ct.Units
}

// New returns the easy bot.
func New(options bot.Options) bot.Bot { return &easyBot{rng: rand.New(rand.NewPCG(options.Seed, 1))} }

// Choose returns the legal move that its rules of thumb like best.
func (e *easyBot) Choose(_ context.Context, sight game.Sight) game.Move {
	e.world = sight.Imagine(e.world, e.rng)
	s := e.world.(*ct.State)
	e.Tables = lookup.For(s.Rules(), e.Tables)
	if s.Step() == ct.Moving {
		return e.move(s)
	}
	e.legal = s.Legal(e.legal[:0])
	best, top := e.legal[0], math.Inf(-1)
	for _, m := range e.legal {
		if score := e.moveScore(s, m) + e.rng.Float64()/4; score > top {
			best, top = m, score
		}
	}
	return best
}

// move takes the units in turn, and moves the first that has somewhere better to be.
func (e *easyBot) move(s *ct.State) game.Move {
	for u := range (s.Ready() &^ e.settled).All() {
		from := s.At(u)
		best, top := from, e.spaceScore(s, u, from)+0.5
		for space := range s.Reach(u).All() {
			if score := e.spaceScore(s, u, space) + e.rng.Float64()/2; score > top {
				best, top = space, score
			}
		}
		if best != from {
			return ct.NewMove(ct.Move, u, best)
		}
		e.settled = e.settled.With(u)
	}
	e.settled = 0
	return lookup.BareMove(ct.End)
}

func (e *easyBot) moveScore(s *ct.State, m game.Move) float64 {
	verb, u, space := ct.SplitMove(m)
	switch verb {
	case ct.Place:
		return e.spaceScore(s, u, space) + 2*e.rng.Float64()
	case ct.Retreat:
		return e.spaceScore(s, u, space)
	case ct.Attack:
		if e.JapanHasWon(s) {
			return -1
		}
		attackers := lookup.Within(s, s.Ready()&e.Rules.Allies(u), e.Board.Neighbours(space))
		defenders := s.UnitsAt(space)
		o := e.Odds.At(s.ToMove(), lookup.StrengthOf(s, attackers)-lookup.StrengthOf(s, defenders)-e.Defence[space], false)
		edge := float64(o.Success() + o.Kill - o.Failure() - o.AttackerKill)
		if defenders&e.Raiders != 0 || e.Objectives.Holds(space) {
			edge += 0.5
		}
		return 4 * (edge - 0.25)
	case ct.Join, ct.Shell:
		return 1
	case ct.Disrupt:
		if e.Raiders.Has(u) || !(e.HasBack &^ s.Disrupted()).Has(u) {
			return -100 - float64(s.Strength(u))
		}
		return -float64(s.Strength(u))
	case ct.Advance:
		target, _, _ := s.Fight()
		return e.spaceScore(s, u, target) - e.spaceScore(s, u, s.At(u))
	default:
		return 0
	}
}

// spaceScore values a space for a unit.
func (e *easyBot) spaceScore(s *ct.State, u ct.Unit, space hex.Space) float64 {
	side := e.Rules.Counter(u).Side
	enemies := s.Occupied(lookup.EnemyOf(side))
	contacts := float64(e.Board.Neighbours(space).And(enemies).Count())
	if e.OwnGoal && !e.Raiders.Has(u) {
		return e.goalScore(s, u, space, min(contacts, 1))
	}
	distance := float64(e.ToTown[space])
	if side == ct.Japan {
		switch {
		case e.Raiders.Has(u) && e.Town.Holds(space):
			return 3 - 2*contacts - float64(e.Board.Neighbours(space).And(e.Ring).Count())
		case e.Raiders.Has(u):
			return min(e.nearest(space, enemies), 8) - 4
		case e.Town.Holds(space):
			return 3 + min(contacts, 1)
		}
		return -distance
	}
	goals := enemies.And(e.Town)
	for raider := range (s.OnMap(ct.Japan) & e.Raiders).All() {
		if at := s.At(raider); !e.Town.Holds(at) && (goals.Empty() || e.CostTo[at][space] <= e.ToTown[space]+2) {
			goals.Add(at)
		}
	}
	if goals.Empty() {
		// The town is taken: fill its walls, then the ring.
		if s.Occupied(side).Has(space) && s.At(u) != space {
			distance += 1.5
		}
		return min(contacts, 1) - distance
	}
	return min(contacts, 1)/2 - e.nearest(space, goals)
}

// nearest returns the cost of marching from a space to the nearest of some others.
func (e *easyBot) nearest(from hex.Space, goals hex.Set) float64 {
	least := uint8(lookup.FarAway)
	for goal := range goals.All() {
		least = min(least, e.CostTo[goal][from])
	}
	return float64(least)
}

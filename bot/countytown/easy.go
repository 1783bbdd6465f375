package countytown

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// easy takes one decision at a time by rules of thumb. It marches on the town or holds it,
// chases the raiders, and attacks whenever the odds favour it.
type easy struct {
	*terrain
	rng   *rand.Rand
	world game.State
	legal []game.Move
	// settled has the units that have chosen to stay where they are in this movement phase.
	settled ct.Units
}

func newEasy(options bot.Options) bot.Bot { return &easy{rng: rand.New(rand.NewPCG(options.Seed, 1))} }

// Choose returns the legal move that its rules of thumb like best.
func (e *easy) Choose(_ context.Context, sight game.Sight) game.Move {
	e.world = sight.Imagine(e.world, e.rng)
	s := e.world.(*ct.State)
	e.terrain = terrainFor(s.Rules(), e.terrain)
	if s.Step() == ct.Moving {
		return e.move(s)
	}
	e.legal = s.Legal(e.legal[:0])
	best, top := e.legal[0], math.Inf(-1)
	for _, m := range e.legal {
		if liking := e.liking(s, m) + e.rng.Float64()/4; liking > top {
			best, top = m, liking
		}
	}
	return best
}

// move takes the units in turn, and moves the first that has somewhere better to be.
func (e *easy) move(s *ct.State) game.Move {
	for u := range (s.Ready() &^ e.settled).All() {
		from := s.At(u)
		best, top := from, e.appeal(s, u, from)+0.5
		for space := range s.Reach(u).All() {
			if appeal := e.appeal(s, u, space) + e.rng.Float64()/2; appeal > top {
				best, top = space, appeal
			}
		}
		if best != from {
			return ct.NewMove(ct.Move, u, best)
		}
		e.settled = e.settled.With(u)
	}
	e.settled = 0
	return bare(ct.End)
}

func (e *easy) liking(s *ct.State, m game.Move) float64 {
	verb, u, space := ct.SplitMove(m)
	switch verb {
	case ct.Place:
		return e.appeal(s, u, space) + 2*e.rng.Float64()
	case ct.Retreat:
		return e.appeal(s, u, space)
	case ct.Attack:
		if e.outOfDanger(s) {
			return -1
		}
		attackers := within(s, s.Ready()&e.rules.Allies(u), e.board.Neighbours(space))
		defenders := s.UnitsAt(space)
		o := e.table.at(s.ToMove(), strengthOf(s, attackers)-strengthOf(s, defenders)-e.defence[space], false)
		edge := float64(o.success() + o.kill - o.failure() - o.death)
		if defenders&e.raiders != 0 || e.town.Holds(space) {
			edge += 0.5
		}
		return 4 * (edge - 0.25)
	case ct.Join, ct.Shell:
		return 1
	case ct.Disrupt:
		if e.raiders.Has(u) || !(e.backed &^ s.Disrupted()).Has(u) {
			return -100 - float64(s.Strength(u))
		}
		return -float64(s.Strength(u))
	case ct.Advance:
		target, _, _ := s.Fight()
		return e.appeal(s, u, target) - e.appeal(s, u, s.At(u))
	default:
		return 0
	}
}

// appeal says how much a unit would like to stand in a space.
func (e *easy) appeal(s *ct.State, u ct.Unit, space hex.Space) float64 {
	side := e.rules.Counter(u).Side
	enemies := s.Occupied(enemyOf(side))
	contacts := float64(e.board.Neighbours(space).And(enemies).Count())
	distance := float64(e.toTown[space])
	if side == ct.Japan {
		switch {
		case e.raiders.Has(u) && e.town.Holds(space):
			return 3 - 2*contacts - float64(e.board.Neighbours(space).And(e.ring).Count())
		case e.raiders.Has(u):
			return min(e.nearest(space, enemies), 8) - 4
		case e.town.Holds(space):
			return 3 + min(contacts, 1)
		}
		return -distance
	}
	prey := enemies.And(e.town)
	for raider := range (s.OnMap(ct.Japan) & e.raiders).All() {
		if at := s.At(raider); !e.town.Holds(at) && (prey.Empty() || e.costTo[at][space] <= e.toTown[space]+2) {
			prey.Add(at)
		}
	}
	if prey.Empty() {
		// The town is taken: fill its walls, then the ring.
		if s.Occupied(side).Has(space) && s.At(u) != space {
			distance += 1.5
		}
		return min(contacts, 1) - distance
	}
	return min(contacts, 1)/2 - e.nearest(space, prey)
}

// nearest returns the cost of marching from a space to the nearest of some others.
func (t *terrain) nearest(from hex.Space, goals hex.Set) float64 {
	least := uint8(farAway)
	for goal := range goals.All() {
		least = min(least, t.costTo[goal][from])
	}
	return float64(least)
}

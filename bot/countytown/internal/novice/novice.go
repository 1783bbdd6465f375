// Package novice is the novice bot. It knows the objective as the easy bot does, and has a beginner's habits.
package novice

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/easy"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

type novice struct {
	*lookup.Tables
	// rng only chooses among moves that the habits like about equally.
	rng   *rand.Rand
	world game.State
	legal []game.Move
}

// New returns the novice bot.
func New(options bot.Options) bot.Bot { return &novice{rng: rand.New(rand.NewPCG(options.Seed, 2))} }

// Choose returns the legal move that its habits like best.
func (n *novice) Choose(_ context.Context, sight game.Sight) game.Move {
	n.world = sight.Imagine(n.world, n.rng)
	s := n.world.(*ct.State)
	n.Tables = lookup.For(s.Rules(), n.Tables)
	if s.Step() == ct.Moving {
		return n.move(s)
	}
	n.legal = s.Legal(n.legal[:0])
	best, top := n.legal[0], math.Inf(-1)
	for _, m := range n.legal {
		if score := n.moveScore(s, m) + n.rng.Float64()/4; score > top {
			best, top = m, score
		}
	}
	return best
}

// move moves the first unit that has somewhere better to be.
func (n *novice) move(s *ct.State) game.Move {
	for u := range s.Ready().All() {
		from := s.At(u)
		best, top := from, n.spaceScore(s, u, from)+0.5
		for space := range s.Reach(u).All() {
			if score := n.spaceScore(s, u, space) + n.rng.Float64()/2; score > top {
				best, top = space, score
			}
		}
		if best != from {
			return ct.NewMove(ct.Move, u, best)
		}
	}
	return lookup.BareMove(ct.End)
}

func (n *novice) spaceScore(s *ct.State, u ct.Unit, space hex.Space) float64 {
	return easy.SpaceScore(n.Tables, s, u, space) + n.rush(s, u, space)
}

// moveScore scores any move but a movement. Those that end or decline something score 0.
func (n *novice) moveScore(s *ct.State, m game.Move) float64 {
	switch verb, u, space := ct.SplitMove(m); verb {
	case ct.Place:
		return n.spaceScore(s, u, space) + 2*n.rng.Float64()
	case ct.Retreat:
		return n.spaceScore(s, u, space)
	case ct.Attack:
		return n.attackByCounters(s, u, space)
	case ct.Join:
		return n.joinUntilAhead(s, u)
	case ct.Shell:
		return shellOnlyInAttack(s)
	case ct.Disrupt:
		return n.hitTheWeakest(s, u)
	case ct.Advance:
		return n.pursue(s, u)
	default:
		return 0
	}
}

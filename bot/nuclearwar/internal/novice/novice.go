// Package novice is the novice bot. It knows what each card is for, and has a beginner's habits.
package novice

import (
	"context"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

type novice struct {
	// easy makes the choices that no habit touches: secrets, which anti-missile to use, and rearming.
	easy *heuristic.Bot
	// grudge is who last attacked it, or Nobody.
	grudge game.Seat
}

// New returns the novice bot.
func New(options bot.Options) bot.Bot {
	return &novice{easy: heuristic.NewBot(&heuristic.Easy, options.Seed), grudge: game.Nobody}
}

// Choose returns the move that its habits lead to.
func (n *novice) Choose(_ context.Context, sight game.Sight) game.Move {
	s := n.easy.Imagine(sight)
	switch step, seat := s.Step(); step {
	case nw.Placing:
		return nw.Action{Verb: nw.Place, Card: n.lay(s, seat)}.Move()
	case nw.AimingWarhead, nw.AimingPropaganda:
		// It never holds fire, whatever propaganda the war will spoil.
		return nw.Action{Verb: nw.Target, Seat: n.target(s, seat)}.Move()
	case nw.Retaliating:
		return n.retaliate(s, seat).Move()
	case nw.Defending:
		var warhead nw.Kind
		if warhead, n.grudge = s.InPlay(); n.savesAntiMissile(warhead) {
			return nw.Action{Verb: nw.Pass}.Move()
		}
	default:
	}
	return n.easy.Move(s)
}

package heuristic

import (
	"context"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Bot is a bot that does not search.
type Bot struct {
	Player
	SampleRNG *rand.Rand
	world     game.State
}

// NewBot returns a bot that plays by some weights.
func NewBot(set *Weights, seed uint64) *Bot {
	b := &Bot{Player: Player{Weights: set}, SampleRNG: rand.New(rand.NewPCG(seed, 1))}
	b.RNG.Seed(seed, 0)
	return b
}

// Imagine returns a world in which to read what the seat knows.
func (b *Bot) Imagine(sight game.Sight) *nw.State {
	b.world = sight.Imagine(b.world, b.SampleRNG)
	s := b.world.(*nw.State)
	b.Stats = cardstats.For(s, b.Stats)
	return s
}

// Choose returns the move that the weights favour.
func (b *Bot) Choose(_ context.Context, sight game.Sight) game.Move {
	if b.legal = sight.Legal(b.legal[:0]); len(b.legal) == 1 {
		return b.legal[0]
	}
	return b.Move(b.Imagine(sight))
}

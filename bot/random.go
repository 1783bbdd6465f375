package bot

import (
	"context"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/game"
)

// Random returns a bot that chooses evenly among its legal moves.
func Random(options Options) Bot {
	b := new(random)
	b.rng.Seed(options.Seed, 0)
	return b
}

type random struct{ rng rand.PCG }

func (b *random) Choose(_ context.Context, sight game.Sight) game.Move {
	return sight.Pick(b.rng.Uint64())
}

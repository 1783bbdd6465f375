package sim_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/sim"
)

// sampler tries each move in many imagined worlds, and makes the one that wins most often.
type sampler struct{ rng *rand.Rand }

func (d sampler) Choose(_ context.Context, sight game.Sight) (best game.Move) {
	var world game.State
	most := -1
	for _, move := range sight.Legal(nil) {
		wins := 0
		for range 30 {
			world = sight.Imagine(world, d.rng)
			for world.Apply(move); world.ToMove() != game.Nobody; {
				world.Apply(game.Pick(world, d.rng.Uint64()))
			}
			if world.Winners().Has(sight.Seat()) {
				wins++
			}
		}
		if wins > most {
			best, most = move, wins
		}
	}
	return best
}

// Write a bot of your own, and measure it against a built-in one.
func Example_ownBot() {
	edition, err := nuclearwar.Game.Edition("dice")
	if err != nil {
		log.Fatal(err)
	}
	own := map[string]bot.Maker{"sampler": func(o bot.Options) bot.Bot { return sampler{rand.New(rand.NewPCG(o.Seed, 0))} }}
	result, err := sim.Run(context.Background(), sim.Plan{Edition: edition, Own: own, Bots: []string{"sampler", "random"}, Games: 100}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("better than random:", result.BotWinRates["sampler"].Low > 0.5)
	// Output: better than random: true
}

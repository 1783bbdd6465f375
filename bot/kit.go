package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

// Levels names the bots that every game has, weakest first.
var Levels = []string{"random", "novice", "easy", "normal", "hard"}

// maxBudget keeps a slip of the finger from searching for days.
const maxBudget = 100_000_000

// Phrases holds the reasons that the general search gives.
var Phrases = new(game.Phrasebook)

var bestInPlayouts = Phrases.Add("hint.playouts", "", "This move won most often when the game was played out.")

// New returns a bot of one of the Levels, which may carry a budget, as in "hard:2000".
func (k Kit) New(level string, options Options) (Bot, error) {
	name, budget, counted := strings.Cut(game.NormalMove(level), ":")
	if counted {
		var err error
		if options.Budget, err = strconv.Atoi(strings.TrimSpace(budget)); err != nil || options.Budget < 1 || options.Budget > maxBudget {
			return nil, fmt.Errorf("the budget in %q must be a count from 1 to %d, as in hard:2000", level, maxBudget)
		}
	}
	switch name {
	case "random":
		return Random(options), nil
	case "novice":
		return k.Novice.orSearch(10, options), nil
	case "easy":
		return k.Easy.orSearch(30, options), nil
	case "normal":
		return k.Normal.orSearch(300, options), nil
	case "hard":
		return k.Hard.orSearch(searchBudget, options), nil
	}
	return nil, fmt.Errorf("there is no bot %q; the bots are %s", level, strings.Join(Levels, ", "))
}

func (m Maker) orSearch(budget int, options Options) Bot {
	if m != nil {
		return m(options)
	}
	options.Budget = cmp.Or(options.Budget, budget)
	return Search(options)
}

// Hint advises the seat, which is to move.
func (k Kit) Hint(ctx context.Context, sight game.Sight, options Options) Advice {
	if k.Advise != nil {
		return k.Advise(ctx, sight, options)
	}
	return Advice{Moves: []game.Move{Search(options).Choose(ctx, sight)}, Reason: bestInPlayouts()}
}

// Odds estimates each seat's chance to win. It sees everything, so it is for finished games.
func (k Kit) Odds(state game.State, seed uint64) []float64 {
	if k.Chances != nil {
		return k.Chances(state, seed)
	}
	const playouts = 100
	odds, world, rng := make([]float64, len(state.Seats())), state.Clone(), rand.New(rand.NewPCG(seed, 0))
	for range playouts {
		world.CopyFrom(state)
		winners := playOut(world, rng)
		for seat := range odds {
			odds[seat] += score(winners, game.Seat(seat)) / playouts
		}
	}
	return odds
}

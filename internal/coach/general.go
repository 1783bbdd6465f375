package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// General is the Expert for a game that has none of its own. Each move is a decision, and it warns of nothing.
type General struct {
	// Advise gives the game's hint, with a budget that is 0 for the usual one.
	Advise func(ctx context.Context, sight game.Sight, budget int) Choice
	Odds   func(state game.State, seed uint64) []float64
}

// For each effort, the budget of a hint and the number of worlds in which a move is weighed.
var (
	generalBudget = [...]int{Quick: 200, Careful: 0}
	generalWorlds = [...]int{Quick: 4, Careful: 24}
)

// Ends is true of every move.
func (General) Ends(game.State, game.Move) bool { return true }

// Moment knows no turns or phases.
func (General) Moment(game.State) (*game.Phrase, bool) { return generalWhen(), true }

// Decide returns the game's hint, as far as it is legal.
func (g General) Decide(ctx context.Context, sight game.Sight, effort Effort) Choice {
	choice, world := g.Advise(ctx, sight, generalBudget[effort]), World(sight)
	for i, m := range choice.Moves {
		if world.ToMove() != sight.Seat() || !slices.Contains(world.Legal(nil), m) {
			choice.Moves = choice.Moves[:i]
			break
		}
		world.Apply(m)
	}
	return choice
}

// Explain makes one step of the hint.
func (General) Explain(_ context.Context, sight game.Sight, choice Choice) Plan {
	return Plan{Aim: generalAim(), Steps: []PlanStep{{Moves: Texts(World(sight), choice.Moves), Reason: choice.Reason}}}
}

// Warn knows of nothing to warn of.
func (General) Warn(context.Context, game.Sight) []Warning { return nil }

// Chance averages the odds in a few imagined worlds.
func (g General) Chance(sight game.Sight) float64 {
	return g.Weigh(context.Background(), sight, [][]game.Move{nil}, Quick)[0].Mean()
}

// Weigh takes the odds after each way, in the same imagined worlds.
func (g General) Weigh(ctx context.Context, sight game.Sight, ways [][]game.Move, effort Effort) []Samples {
	samples, rng := make([]Samples, len(ways)), rand.New(rand.NewPCG(Seed, uint64(effort)))
	for n := 0; n < generalWorlds[effort] && yield.Err(ctx) == nil; n++ {
		world, seed := sight.Imagine(nil, rng), rng.Uint64()
		for i, moves := range ways {
			after := History{Start: world, Moves: moves}.After(len(moves))
			samples[i] = append(samples[i], g.Odds(after, seed)[sight.Seat()])
		}
	}
	return samples
}

// Contrast can only say that one move did better.
func (General) Contrast(context.Context, game.Sight, []game.Move, []game.Move) Remark {
	return Remark{Says: generalWhy()}
}

// Sequel runs until the seat is to move again after another has.
func (General) Sequel(after game.State, seat game.Seat, later []game.Move) Sequel {
	state, answered := after.Clone(), false
	for n, m := range later {
		mover := state.ToMove()
		if mover == seat && answered {
			return Sequel{To: n, Remark: Remark{Says: generalSequel()}}
		}
		answered = answered || mover >= 0 && mover != seat
		state.Apply(m)
	}
	return Sequel{To: len(later), Remark: Remark{Says: generalSequel()}}
}

// Package expert is what the coach knows of Nuclear War. It judges only in worlds that the seat can imagine.
package expert

import (
	"context"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/search"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// For each effort, the playouts that choose a move and the worlds in which it is then weighed.
var (
	budget = [...]int{coach.Quick: 600, coach.Careful: 8000}
	worlds = [...]int{coach.Quick: 200, coach.Careful: 2000}
)

// chanceWorlds is how many worlds a seat's standing is judged in.
const chanceWorlds = 200

// Expert implements coach.Expert.
type Expert struct{}

// Ends is true of every move.
func (Expert) Ends(game.State, game.Move) bool { return true }

// Moment names the turn. A game is best played on from where a card is laid.
func (Expert) Moment(state game.State) (*game.Phrase, bool) {
	s := state.(*nw.State)
	step, _ := s.Step()
	if s.Turns() == 0 {
		return whenOpening(), step == nw.Placing
	}
	return whenTurn("turn", s.Turns()), step == nw.Placing
}

// Decide returns the hard bot's move.
func (Expert) Decide(ctx context.Context, sight game.Sight, effort coach.Effort) coach.Choice {
	b := search.NewBot(weights.Shipped(), bot.Options{Seed: coach.Seed, Budget: budget[effort]})
	return coach.Choice{Moves: []game.Move{b.Choose(ctx, sight)}}
}

// Explain makes a plan that begins with a move.
func (e Expert) Explain(ctx context.Context, sight game.Sight, choice coach.Choice) coach.Plan {
	return hint.Plan(sight, choice.Moves[0], func(next game.Sight) game.Move { return e.Decide(ctx, next, coach.Careful).Moves[0] })
}

// Chance averages the seat's chance over the worlds that it can imagine.
func (Expert) Chance(sight game.Sight) float64 {
	return search.Weigh(context.Background(), weights.Shipped(), sight, [][]game.Move{nil}, chanceWorlds, coach.Seed)[0].Mean()
}

// Weigh uses other worlds than those in which Decide chose.
func (Expert) Weigh(ctx context.Context, sight game.Sight, ways [][]game.Move, effort coach.Effort) []coach.Samples {
	return search.Weigh(ctx, weights.Shipped(), sight, ways, worlds[effort], coach.Seed+1+uint64(effort))
}

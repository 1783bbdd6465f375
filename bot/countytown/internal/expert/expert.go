// Package expert is what the coach knows of County Town.
package expert

import (
	"context"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/chances"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// budget is the hard bot's, for each effort.
var budget = [...]int{coach.Quick: 36, coach.Careful: 300}

// Expert implements coach.Expert. Its decisions are a set-up group, a movement phase, an attack, and each other move in combat.
type Expert struct{}

// Ends reports whether a move completes a decision.
func (Expert) Ends(state game.State, m game.Move) bool {
	switch verb, _, _ := ct.SplitMove(m); verb {
	case ct.Place:
		return state.(*ct.State).Ready().Count() == 1
	case ct.Move, ct.Attack, ct.Join:
		return false
	default:
		return true
	}
}

// Moment names the turn and the phase. A game is best played on from a set-up group or a movement phase.
func (Expert) Moment(state game.State) (*game.Phrase, bool) {
	switch s := state.(*ct.State); s.Step() {
	case ct.Placing:
		return whenSetUp(), true
	case ct.Moving:
		return whenMoving("turn", s.Turn()), true
	default:
		return whenFighting("turn", s.Turn()), false
	}
}

// Decide returns the hard bot's decision.
func (Expert) Decide(ctx context.Context, sight game.Sight, effort coach.Effort) coach.Choice {
	if legal := sight.Legal(nil); len(legal) == 1 && (Expert{}).Ends(coach.World(sight), legal[0]) {
		return coach.Choice{Moves: legal}
	}
	_, moves := search.Hint(ctx, weights.Shipped(), sight, bot.Options{Seed: coach.Seed, Budget: budget[effort]})
	return coach.Choice{Moves: moves}
}

// Explain makes a plan of a decision.
func (Expert) Explain(ctx context.Context, sight game.Sight, choice coach.Choice) coach.Plan {
	s, e := explainer(ctx, sight)
	return e.Plan(s, choice.Moves)
}

// Chance is the estimate that a review shows, since nothing is hidden.
func (Expert) Chance(sight game.Sight) float64 {
	return chances.Estimate(weights.Shipped(), coach.World(sight), coach.Seed)[sight.Seat()]
}

func explainer(ctx context.Context, sight game.Sight) (*ct.State, hint.Explainer) {
	s := coach.World(sight).(*ct.State)
	return s, hint.Explainer{Tables: lookup.For(s.Rules(), nil), Decide: func(s *ct.State) []game.Move {
		return Expert{}.Decide(ctx, sightOf(s), coach.Careful).Moves
	}}
}

package api

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// Hint is a suggested move, with any that are meant to follow it.
type Hint struct {
	Version int          `json:"version" doc:"The version that the hint is for."`
	Moves   []string     `json:"moves" nullable:"false"`
	Reason  *game.Phrase `json:"reason,omitempty"`
}

// Hint suggests a move to the seat that is to move, from what that seat may know.
func (s *Service) Hint(ctx context.Context, caller Caller) (Hint, error) {
	at, err := s.readAsMover(ctx, caller)
	if err == nil && !at.HintsAllowed() {
		err = noConsent()
	}
	if err != nil {
		return Hint{}, err
	}
	var advice bot.Advice
	kit, sight := s.Games.KitOf(at.Origin.Record.Edition), game.SightOf(at.State, at.seat)
	err = s.Scheduler.RunAnalysis(ctx, func() { advice = kit.Hint(ctx, sight, s.Scheduler.BotOptions(at.Terms.Seed, len(at.Moves))) })
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Version: at.Version, Moves: []string{}, Reason: advice.Reason}
	// The plan is spelt out in an imagined world: in the real one, where it stops could tell a secret.
	world := sight.Imagine(nil, rand.New(rand.NewPCG(0, 0)))
	for _, move := range advice.Moves {
		if world.ToMove() != at.seat || !slices.Contains(world.Legal(nil), move) {
			break
		}
		hint.Moves = append(hint.Moves, world.Text(move))
		world.Apply(move)
	}
	return hint, nil
}

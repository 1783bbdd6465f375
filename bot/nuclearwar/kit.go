// Package nuclearwar holds the bots for Nuclear War.
//
// Easy and normal play by rules of thumb. Hard tries each move in many imagined worlds,
// plays a few turns on by rules that self-play tuned, and has a small network evaluate the outcome.
package nuclearwar

import (
	"context"
	_ "embed"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/chances"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/expert"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/novice"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/search"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

//go:embed winrates.csv
var winRates []byte

// Kit is Nuclear War with its bots.
var Kit = bot.Kit{
	Game:   nw.Game,
	Novice: novice.New,
	Easy:   func(o bot.Options) bot.Bot { return heuristic.NewBot(&heuristic.Easy, o.Seed) },
	Normal: func(o bot.Options) bot.Bot { return heuristic.NewBot(&heuristic.Normal, o.Seed) },
	Hard:   func(o bot.Options) bot.Bot { return search.NewBot(weights.Shipped(), o) },
	Advise: func(ctx context.Context, sight game.Sight, o bot.Options) bot.Advice {
		return hint.Advise(ctx, weights.Shipped(), sight, o)
	},
	Chances:  func(s game.State, seed uint64) []float64 { return chances.Estimate(weights.Shipped(), s, seed) },
	Phrases:  hint.Phrases,
	Teaching: teaching.Aids{Expert: expert.Expert{}, WinRates: winRates},
}

// Package countytown holds the bots for Assault on the County Town. docs/balance.md says how they work.
package countytown

import (
	"context"
	_ "embed"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/chances"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/easy"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/expert"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/novice"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

//go:embed winrates.csv
var winRates []byte

// Kit is the game with its bots.
var Kit = bot.Kit{
	Game:   ct.Game,
	Novice: novice.New,
	Easy:   easy.New,
	Normal: func(o bot.Options) bot.Bot { return search.NewNormal(weights.Shipped(), o) },
	Hard:   func(o bot.Options) bot.Bot { return search.NewHard(weights.Shipped(), o) },
	Advise: func(ctx context.Context, sight game.Sight, o bot.Options) bot.Advice {
		return hint.Advise(ctx, weights.Shipped(), sight, o)
	},
	Chances:  func(s game.State, seed uint64) []float64 { return chances.Estimate(weights.Shipped(), s, seed) },
	Phrases:  hint.Phrases,
	Teaching: teaching.Aids{Expert: expert.Expert{}, Ladder: ladder, WinRates: winRates},
}

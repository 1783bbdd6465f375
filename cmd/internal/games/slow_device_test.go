package games

import (
	"context"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

// slowdown is how many times longer hard takes in a browser that is slowed four times; see docs/site.md.
const slowdown = 17

// hurried gives a bot only so long for each decision.
type hurried struct {
	bot.Bot
	limit time.Duration
}

func (h hurried) Choose(ctx context.Context, sight game.Sight) game.Move {
	ctx, cancel := context.WithTimeout(ctx, h.limit)
	defer cancel()
	return h.Bot.Choose(ctx, sight)
}

// BenchmarkHardOnASlowDevice plays hard against normal, with the thinking that a slow phone has time for.
// County Town's limit is that of a decision in combat, the shortest that it has.
func BenchmarkHardOnASlowDevice(b *testing.B) {
	limits := map[string]time.Duration{"nuclear-war": 800 * time.Millisecond, "county-town": 3 * time.Second / 8}
	for _, kit := range Kits {
		b.Run(kit.Game.Name, func(b *testing.B) {
			edition, err := kit.Game.Edition("")
			if err != nil {
				b.Fatal(err)
			}
			slow := func(options bot.Options) bot.Bot { return hurried{kit.Hard(options), limits[kit.Game.Name] / slowdown} }
			plan := sim.Plan{Kit: kit, Edition: edition, Bots: []string{"slow", "normal"}, Own: map[string]bot.Maker{"slow": slow}, Games: b.N, Seed: 2051}
			result, err := sim.Run(b.Context(), plan, nil)
			if err != nil {
				b.Fatal(err)
			}
			rate := result.BotWinRates["slow"]
			b.ReportMetric(100*rate.Share, "%won")
			b.ReportMetric(100*rate.Low, "%low")
			b.ReportMetric(100*rate.High, "%high")
		})
	}
}

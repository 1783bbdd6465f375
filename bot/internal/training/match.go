package training

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

// Match sets a bot with new weights against the same bot with the shipped ones.
type Match struct {
	Name string
	Game *game.Game
	// Editions share the games evenly.
	Editions []*game.Edition
	// Players is even. The two bots take every other seat, and change places with each game.
	Players      int
	Games        uint
	New, Shipped bot.Maker
	// Each, unless nil, is given every game with its record.
	Each func(sim.Outcome) error
}

// Result counts a match's games. Those that nobody wins are in Games alone.
type Result struct{ Games, New, Shipped int64 }

// Play plays the match.
func (m Match) Play(seed uint64) (total Result, err error) {
	plan := sim.Plan{
		Kit: bot.Kit{Game: m.Game}, Own: map[string]bot.Maker{"new": m.New, "shipped": m.Shipped},
		Threads: runtime.GOMAXPROCS(0), Each: m.Each, Records: m.Each != nil,
	}
	for range m.Players / 2 {
		plan.Bots = append(plan.Bots, "new", "shipped")
	}
	for i, edition := range m.Editions {
		// With one seed, the editions would be dealt alike and their games not be independent.
		plan.Edition, plan.Seed, plan.Games = edition, seed+uint64(i), (int(m.Games)+i)/len(m.Editions)
		if plan.Games == 0 {
			continue
		}
		result, err := sim.Run(context.Background(), plan, nil)
		if err != nil {
			return Result{}, err
		}
		total = Result{total.Games + result.Games, total.New + result.BotWins["new"], total.Shipped + result.BotWins["shipped"]}
	}
	return total, nil
}

// String gives the new weights' share of the games that were won, where 50% is equal strength.
func (r Result) String() string {
	if r.New+r.Shipped == 0 {
		return fmt.Sprintf("nobody won any of %d games", r.Games)
	}
	return fmt.Sprintf("new %d, shipped %d of %d games; new %s", r.New, r.Shipped, r.Games, Share(r.New, r.New+r.Shipped))
}

// Share words a share of some trials, with its 95% Wilson interval.
func Share(hits, trials int64) string {
	const z = 1.959964
	n := float64(trials)
	p := float64(hits) / n
	centre, spread, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 100/(1+z*z/n)
	return fmt.Sprintf("%.1f%% (%.1f–%.1f%%)", 100*p, max(centre-spread, 0)*scale, (centre+spread)*scale)
}

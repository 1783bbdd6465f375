// Train makes the weights of County Town's normal and hard bots by self-play, measures them against the
// shipped ones, and writes them to standard output. docs/bots.md says how to use it.
package main

import (
	"io"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/chances"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/search"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

const method = "Self-play on reconstruction, in rounds: simultaneous perturbation for the planner, then TD(λ) for the networks. " +
	"The calibration is fitted to the test games between hard bots."

func main() { training.Main(run) }

func run(args []string, stdout, stderr io.Writer) error {
	c := training.NewCommand("./bot/countytown/train", method, 600, stderr)
	rounds := c.Flags.Uint("rounds", 8, "times that the planner is tuned and the networks then fitted to it")
	tuneGames := c.Flags.Uint("tune-games", 4000, "games in a round that tune each side's planner")
	networkGames := c.Flags.Uint("network-games", 20000, "games in a round that the networks learn from")
	set := &weights.Set{Planner: planner.Initial(), Slope: 1}
	resumed, err := c.Start(args, set.Tables())
	if err != nil {
		return err
	}
	edition, err := ct.Game.Edition("reconstruction")
	if err != nil {
		return err
	}
	start, rng := edition.Rules.Start(2).(*ct.State), splitmix.Stream(c.Seed)

	var earlier []example
	if !resumed {
		// Tuning needs networks that can tell plans apart, and so does choosing among several.
		c.Log.Print("fitting the networks to the initial planner")
		earlier = gather(set, start, int(*networkGames), 1, rng.Branch(-1))
		fitAfresh(&set.Networks, earlier, rng.Uint64())
	}
	for round := range int(*rounds) {
		c.Log.Printf("round %d: tuning the planner", round+1)
		tune(set, start, int(*tuneGames), splitmix.Stream(rng.Uint64()))
		examples := gather(set, start, int(*networkGames), plansInSelfPlay, splitmix.Stream(rng.Uint64()))
		c.Log.Printf("round %d: fitting the networks, whose mean squared error on its games is %.4f", round+1, squaredError(&set.Networks, examples))
		// The last round's games cost nothing more, and one round's alone are few enough to be learnt by heart.
		fit(&set.Networks, append(earlier, examples...), refitRate, rng.Uint64())
		earlier = examples
	}
	weightfile.Round(set.Tables())

	c.Log.Print("playing against the shipped weights")
	if err := testAndCalibrate(c, set, edition); err != nil {
		return err
	}
	return c.Finish(set.Tables(), stdout)
}

// testAndCalibrate gets both from the same games, since those between hard bots are dear. No move depends on the calibration.
func testAndCalibrate(c *training.Command, set *weights.Set, edition *game.Edition) error {
	match := func(name string, level func(*weights.Set, bot.Options) bot.Bot, games uint) training.Match {
		return training.Match{
			Name: name, Game: ct.Game, Editions: []*game.Edition{edition}, Players: 2, Games: games,
			New:     func(o bot.Options) bot.Bot { return level(set, o) },
			Shipped: func(o bot.Options) bot.Bot { return level(weights.Shipped(), o) },
		}
	}
	var forecasts []chances.Forecast
	hard := match("hard", search.NewHard, c.TestGames)
	hard.Each = func(o sim.Outcome) error {
		more, _, err := chances.Forecasts(set, o.Record)
		forecasts = append(forecasts, more...)
		return err
	}
	if err := c.Test(match("normal", search.NewNormal, 5*c.TestGames), hard); err != nil {
		return err
	}
	set.Slope, set.Shift = chances.Calibrate(set, forecasts)
	weightfile.Round(set.Tables())
	return nil
}

// Train makes the weights of Nuclear War's hard bot by self-play, measures them against the shipped ones,
// and writes them to standard output. docs/bots.md says how to use it.
package main

import (
	"io"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/search"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

const method = "Self-play on dice and spinner: simultaneous perturbation for the heuristic, then TD(λ) for the network."

func main() { training.Main(run) }

func run(args []string, stdout, stderr io.Writer) error {
	c := training.NewCommand("./bot/nuclearwar/train", method, 1000, stderr)
	tuneGames := c.Flags.Uint("tune-games", 1_000_000, "games that tune the heuristic for two players, and as many for more")
	networkGames := c.Flags.Uint("network-games", 400_000, "games that the network learns from")
	set := &weights.Set{Heuristic: heuristic.Initial}
	resumed, err := c.Start(args, set.Tables())
	if err != nil {
		return err
	}
	g, err := newSelfPlay(&set.Heuristic, rand.New(rand.NewPCG(c.Seed, 1)))
	if err != nil {
		return err
	}

	c.Log.Print("tuning the heuristic for two players")
	g.tune(&set.Heuristic.TwoPlayers, int(*tuneGames), 2, 2)
	if !resumed {
		set.Heuristic.MorePlayers = set.Heuristic.TwoPlayers
		randomize(&set.Network, g.rng)
	}
	c.Log.Print("tuning the heuristic for more players")
	g.tune(&set.Heuristic.MorePlayers, int(*tuneGames), 3, 5)
	c.Log.Print("fitting the network")
	g.fit(&set.Network, int(*networkGames))
	weightfile.Round(set.Tables())

	c.Log.Print("playing against the shipped weights")
	if err := c.Test(matches(set, g.editions, c.TestGames)...); err != nil {
		return err
	}
	return c.Finish(set.Tables(), stdout)
}

// matches also has the heuristic play without the search, which is quick enough for a narrow interval.
func matches(set *weights.Set, editions []*game.Edition, games uint) []training.Match {
	alone := func(s *weights.Set) bot.Maker {
		return func(o bot.Options) bot.Bot { return heuristic.NewBot(&s.Heuristic, o.Seed) }
	}
	hard := func(s *weights.Set) bot.Maker { return func(o bot.Options) bot.Bot { return search.NewBot(s, o) } }
	match := func(name string, with func(*weights.Set) bot.Maker, players int, games uint) training.Match {
		return training.Match{
			Name: name, Game: nw.Game, Editions: editions, Players: players, Games: games, New: with(set), Shipped: with(weights.Shipped()),
		}
	}
	return []training.Match{
		match("heuristic", alone, 2, 40*games), match("heuristic", alone, 4, 40*games),
		match("hard", hard, 2, games), match("hard", hard, 4, games/2),
	}
}

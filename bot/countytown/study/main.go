// Study measures County Town's balance between hard bots, the winning chances against those games,
// and whether a fixed recipe beats the hard bot. docs/balance.md has its results.
package main

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/bot/internal/training"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

func main() { training.Main(run) }

func run(args []string, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("study", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	games := flags.Uint("games", 500, "games between hard bots")
	recipeGames := flags.Uint("recipe-games", 100, "games with each fixed recipe against the hard bot")
	seed := flags.Uint64("seed", 1, "decides every random choice")
	if err := training.Parse(flags, args); err != nil {
		return err
	}
	edition, err := ct.Game.Edition("reconstruction")
	if err != nil {
		return err
	}
	if *games > 0 {
		if err := balance(stdout, edition, int(*games), *seed); err != nil {
			return fmt.Errorf("the balance: %w", err)
		}
	}
	if *recipeGames > 0 {
		if err := recipes(stdout, edition, int(*recipeGames), *seed); err != nil {
			return fmt.Errorf("the recipes: %w", err)
		}
	}
	return nil
}

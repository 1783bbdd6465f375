package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/cmd/internal/games"
	"github.com/sandtable-games/sandtable/game"
)

var kits = games.Kits

func catalog() game.Catalog {
	games := make(game.Catalog, len(kits))
	for i, kit := range kits {
		games[i] = kit.Game
	}
	return games
}

// findKit returns the game that a command's argument names.
func findKit(name string) (bot.Kit, error) {
	found, err := catalog().Find(name)
	for _, kit := range kits {
		if kit.Game == found {
			return kit, nil
		}
	}
	return bot.Kit{}, usageError{err}
}

func gameNames() []string {
	var names []string
	for _, kit := range kits {
		names = append(names, kit.Game.Name)
	}
	return names
}

// checkKits refuses a list in which a game could not be found or read.
func checkKits() error {
	var names []string
	for i, kit := range kits {
		if kit.Game == nil || kit.Game.NewDraft == nil {
			return fmt.Errorf("kit %d in cmd/internal/games/games.go needs a Game with a NewDraft", i+1)
		}
		name := kit.Game.Name
		if name == "" || name != game.NormalMove(name) || slices.Contains(names, name) {
			return fmt.Errorf("kit %d in cmd/internal/games/games.go: a game needs a Name of its own in lower case, not %q", i+1, name)
		}
		names = append(names, name)
	}
	return nil
}

// loadGamesFirst makes a server refuse to start with a faulty game, instead of failing its first player.
func loadGamesFirst(command *cobra.Command) *cobra.Command {
	serve := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		for _, g := range catalog() {
			if err := loadBuiltIn(g); err != nil {
				return fmt.Errorf("cannot serve %s: %w", g.Name, err)
			}
		}
		return serve(command, args)
	}
	return command
}

func loadBuiltIn(g *game.Game) error {
	if len(g.BuiltIn) == 0 {
		return errors.New("its game.Game has no BuiltIn edition")
	}
	for _, builtIn := range g.BuiltIn {
		if _, err := g.Edition(builtIn.Name); err != nil {
			return err
		}
	}
	return nil
}

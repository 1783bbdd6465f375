package main

import (
	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
	"github.com/sandtable-games/sandtable/game"
)

// kits is the one list of games.
var kits = []bot.Kit{nuclearwar.Kit, countytown.Kit}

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

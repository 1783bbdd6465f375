// Package games lists the games, for the program and for the browser's engine.
package games

import (
	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
)

// Kits is the one list of games.
var Kits = []bot.Kit{
	nuclearwar.Kit,
	countytown.Kit,
}

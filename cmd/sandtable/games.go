package main

import (
	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
)

// kits is the one list of games.
var kits = []bot.Kit{
	nuclearwar.Kit,
	countytown.Kit,
}

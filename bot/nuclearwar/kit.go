// Package nuclearwar holds the bots for Nuclear War.
package nuclearwar

import (
	"github.com/sandtable-games/sandtable/bot"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Kit is Nuclear War with its bots.
var Kit = bot.Kit{Game: nw.Game}

// Package countytown holds the bots for Assault on the County Town. docs/balance.md says how they work.
package countytown

import (
	"github.com/sandtable-games/sandtable/bot"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Kit is the game with its bots.
var Kit = bot.Kit{
	Game:    ct.Game,
	Easy:    newEasy,
	Normal:  newNormal,
	Hard:    newHard,
	Advise:  advise,
	Chances: chances,
	Phrases: phrases,
}

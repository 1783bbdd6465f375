package countytown

import (
	_ "embed"

	"github.com/sandtable-games/sandtable/game"
)

//go:embed editions/reconstruction.yaml
var reconstruction []byte

// Game is the game in all its editions. Its rules are a *Rules and its states a *State.
var Game = &game.Game{
	Name:     "county-town",
	BuiltIn:  []game.BuiltIn{{Name: "reconstruction", YAML: reconstruction}},
	NewDraft: newDraft,
	Phrases:  phrases,
}

// The two sides. Each one's enemy is 1 minus itself.
const (
	China game.Seat = iota
	Japan
)

var seatNames = []string{"china", "japan"}

func enemyOf(side game.Seat) game.Seat { return side ^ 1 }

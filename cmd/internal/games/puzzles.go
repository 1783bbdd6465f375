package games

import (
	"sync"

	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle"
	puzzles "github.com/sandtable-games/sandtable/internal/puzzle/countytown"
)

// Puzzles has those of the games that have some, by the game's name. Each set is read when it is first asked for.
var Puzzles = map[string]func() (puzzle.Set, error){countytown.Game.Name: sync.OnceValues(puzzles.Load)}

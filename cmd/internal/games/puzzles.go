package games

import (
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle"
	puzzles "github.com/sandtable-games/sandtable/internal/puzzle/countytown"
)

// Puzzles returns the puzzles of the games that have some, by the game's name.
func Puzzles() (map[string]puzzle.Set, error) {
	set, err := puzzles.Load()
	return map[string]puzzle.Set{countytown.Game.Name: set}, err
}

package game

import (
	"sync"

	"github.com/sandtable-games/sandtable/internal/document"
)

// Reading a built-in edition is most of the time that a browser's engine takes to start a game, so it is done once.
var (
	parsedBuiltIns   builtInCache[document.Node]
	compiledBuiltIns builtInCache[Edition]
)

// builtInCache keeps something that is made from a built-in edition's file, and never changed.
type builtInCache[T any] struct{ made sync.Map }

type builtInKey struct {
	game *Game
	yaml string
}

func (c *builtInCache[T]) get(g *Game, index int, build func() (*T, Faults)) (*T, Faults) {
	key := builtInKey{g, string(g.BuiltIn[index].YAML)}
	if found, ok := c.made.Load(key); ok {
		return found.(*T), nil
	}
	value, faults := build()
	if len(faults) > 0 {
		return nil, faults
	}
	c.made.Store(key, value)
	return value, nil
}

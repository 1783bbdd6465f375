// Package weights holds all that the bots have learnt, and the set of it that is shipped.
package weights

import (
	_ "embed"
	"sync"

	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
)

// Set is what the train command makes.
type Set struct {
	Heuristic heuristic.Weights
	Network   evaluator.Network
}

// Tables binds the set to its names in a file.
func (s *Set) Tables() []weightfile.Table {
	return []weightfile.Table{s.Heuristic.Table(), s.Network.Table()}
}

//go:embed weights.json
var shippedFile []byte

// Shipped returns the weights that the bots play with, which must not be changed.
var Shipped = sync.OnceValue(func() *Set {
	set := new(Set)
	if _, err := weightfile.Read(shippedFile, set.Tables()); err != nil {
		panic("nuclearwar: weights.json: " + err.Error())
	}
	return set
})

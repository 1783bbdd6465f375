// Package weights holds all that the bots have learnt, and the set of it that is shipped.
package weights

import (
	_ "embed"
	"sync"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
)

// Set is what the train command makes.
type Set struct {
	Planner  planner.Weights
	Networks evaluator.Networks
	// The networks learn from quick games. Slope and Shift map their log-odds to the results of the hard bot's.
	Slope, Shift float32
}

// Tables binds the set to its names in a file.
func (s *Set) Tables() []weightfile.Table {
	calibration := weightfile.NewTable("calibration", []string{"slope", "shift"}, []string{"value"}, func(row, _ int) *float32 {
		return [...]*float32{&s.Slope, &s.Shift}[row]
	})
	return append(s.Networks.Tables(), s.Planner.Table(), calibration)
}

//go:embed weights.json
var shippedFile []byte

// Shipped returns the weights that the bots play with, which must not be changed.
var Shipped = sync.OnceValue(func() *Set {
	set := new(Set)
	if _, err := weightfile.Read(shippedFile, set.Tables()); err != nil {
		panic("countytown: weights.json: " + err.Error())
	}
	return set
})

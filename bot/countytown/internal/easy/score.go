package easy

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// SpaceScore is how much the easy bot likes a space for a unit, in movement points. The novice shares it.
func SpaceScore(t *lookup.Tables, s *ct.State, u ct.Unit, space hex.Space) float64 {
	return (&easyBot{Tables: t}).spaceScore(s, u, space)
}

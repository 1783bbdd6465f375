package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

func editionOf(t testing.TB, text string) *game.Edition {
	t.Helper()
	edition, err := ct.Game.ReadEdition([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

func startOf(t testing.TB, edition string) *ct.State {
	t.Helper()
	return editionOf(t, edition).Rules.Start(2).(*ct.State)
}

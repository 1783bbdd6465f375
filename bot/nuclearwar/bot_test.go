package nuclearwar

import (
	"testing"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

func edition(tb testing.TB, text string) *game.Edition {
	tb.Helper()
	e, err := nw.Game.ReadEdition([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

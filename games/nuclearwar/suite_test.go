package nuclearwar

import (
	"fmt"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

func edition(tb testing.TB, text string) *game.Edition {
	tb.Helper()
	e, err := Game.ReadEdition([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func TestCases(t *testing.T) { gametest.Cases(t, Game, "testdata/cases.yaml") }

func TestWholeGames(t *testing.T) { gametest.Games(t, Game, "testdata/games.jsonl") }

func TestSharedSuite(t *testing.T) {
	for _, text := range []string{"dice", "spinner", "{extends: spinner, redeal: true, carrier_waits: true}"} {
		for players := fewestPlayers; players <= mostPlayers; players++ {
			t.Run(fmt.Sprint(text, players), func(t *testing.T) { gametest.Run(t, edition(t, text), players, 4) })
		}
	}
}

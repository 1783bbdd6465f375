package countytown_test

import (
	"testing"

	"github.com/sandtable-games/sandtable/game/gametest"
	"github.com/sandtable-games/sandtable/games/countytown"
)

func TestCases(t *testing.T) { gametest.Cases(t, countytown.Game, "testdata/cases.yaml") }

func TestCornerCases(t *testing.T) { gametest.Cases(t, countytown.Game, "testdata/corners.yaml") }

func TestSwitches(t *testing.T) { gametest.Cases(t, countytown.Game, "testdata/switches.yaml") }

func TestWholeGames(t *testing.T) { gametest.Games(t, countytown.Game, "testdata/games.jsonl") }

func TestBuiltInEditionsPassTheSharedSuite(t *testing.T) {
	for _, builtIn := range countytown.Game.BuiltIn {
		edition, err := countytown.Game.Edition(builtIn.Name)
		if err != nil {
			t.Fatal(err)
		}
		gametest.Run(t, edition, 2, 6)
	}
}

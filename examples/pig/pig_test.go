package pig_test

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/examples/pig"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
	"github.com/sandtable-games/sandtable/internal/shapetest"
	"github.com/sandtable-games/sandtable/sim"
)

func short(t *testing.T) *game.Edition {
	t.Helper()
	edition, err := pig.Game.Edition("short")
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

func TestSharedSuite(t *testing.T) { gametest.Run(t, short(t), 2, 20) }

func TestShapes(t *testing.T) {
	shapetest.Run(t, shapetest.Config{Game: pig.Game, Records: []string{"edition: short"}, Games: 5})
}

func TestGeneralBotBeatsRandomInTheSimulator(t *testing.T) {
	plan := sim.Plan{Kit: bot.Kit{Game: pig.Game}, Edition: short(t), Bots: []string{"normal", "random"}, Games: 100}
	result, err := sim.Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	if rate := result.BotWinRates["normal"]; rate.Low <= 0.5 {
		t.Errorf("the general search wins %+v against random; want the whole interval above half", rate)
	}
}

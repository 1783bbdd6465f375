package countytown

import (
	"embed"

	"github.com/sandtable-games/sandtable/internal/teaching"
)

//go:embed scenarios/*.yaml
var scenarioFiles embed.FS

// ladder has the scenarios in the order in which they are offered. docs/scenarios.md says how hard each is.
var ladder = []teaching.Scenario{
	scenario("gate", "china", "easy"),
	scenario("retreat", "china", "normal"),
	scenario("road", "china", "easy"),
	scenario("raiders", "china", "normal"),
	scenario("walls", "japan", "normal"),
}

func scenario(id, seat, opponent string) teaching.Scenario {
	record, err := scenarioFiles.ReadFile("scenarios/" + id + ".yaml")
	if err != nil {
		panic("countytown: " + err.Error())
	}
	return teaching.Scenario{ID: id, Seat: seat, Opponent: opponent, Record: record}
}

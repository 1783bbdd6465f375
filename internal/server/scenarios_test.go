package server

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot/countytown"
)

func TestEachScenarioOpensATableAsListed(t *testing.T) {
	s := newSite(t, func(set *setting) { set.calls.Kits[1].Teaching = countytown.Kit.Teaching })
	listed := s.call("GET /api/games/county-town/scenarios", nil).
		is(200, "scenarios.0.id", "gate", "scenarios.0.seats", []any{"human", "bot:easy"}, "scenarios.4.seats", []any{"bot:normal", "human"})
	for _, each := range listed.list("scenarios") {
		scenario := each.(object)
		s.call("POST /api/editions/check", object{"edition": scenario["record"]}).is(200, "faults", []any{}, "warnings", []any{})
		s.call("POST /api/tables", object{"seats": scenario["seats"], "record": scenario["record"]}).is(201)
	}
	s.call("GET /api/games/nuclear-war/scenarios", nil).is(200, "scenarios", []any{})
	s.call("GET /api/games/chess/scenarios", nil).is(404)
}

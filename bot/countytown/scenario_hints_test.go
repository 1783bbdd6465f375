package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

func scenarioStart(t *testing.T, scenario teaching.Scenario) (*ct.State, game.Seat) {
	t.Helper()
	record, err := game.Catalog{ct.Game}.ReadRecord(scenario.Record, nil)
	if err != nil {
		t.Fatal(err)
	}
	start, err := record.Start()
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := game.FindViewer(start, scenario.Seat)
	return start.(*ct.State), seat
}

// followHints plays a scenario by whole plans, shows each with the positions at its ends, and reports whether they won.
func followHints(t *testing.T, scenario teaching.Scenario, seed uint64, show func(plan coach.Plan, before, after *ct.State)) bool {
	t.Helper()
	start, seat := scenarioStart(t, scenario)
	h, dice, opponent := coach.History{Start: start}, splitmix.Stream(seed), botOf(t, scenario.Opponent, bot.Options{Seed: seed})
	for {
		switch s := h.After(len(h.Moves)).(*ct.State); s.ToMove() {
		case game.Nobody:
			return s.Winners().Has(seat)
		case game.Chance:
			h.Moves = append(h.Moves, game.Pick(s, dice.Uint64()))
		case seat:
			plan, err := theCoach.Hint(t.Context(), h)
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range plan.Steps {
				h.Moves = append(h.Moves, bottest.HistoryOf(t, h.After(len(h.Moves)), step.Moves...).Moves...)
			}
			show(plan, s, h.After(len(h.Moves)).(*ct.State))
		default:
			h.Moves = append(h.Moves, opponent.Choose(t.Context(), sightOf(s)))
		}
	}
}

func TestHintsTakeAndKeepAScenariosGoal(t *testing.T) {
	for _, scenario := range ladder {
		for seed := range uint64(2) {
			won := followHints(t, scenario, seed+1, func(plan coach.Plan, before, after *ct.State) {
				goal, _ := before.Rules().Goal()
				side, board := before.ToMove(), before.Rules().Board()
				for space := range goal.Take.All() {
					left := before.UnitsAt(space) & before.OnMap(side) &^ after.UnitsAt(space)
					said := plan.Aim.Key == "hint.aim.goal" && plan.Aim.Args["space"] == board.Name(space)
					if before.Step() == ct.Moving && left != 0 && (said || side == ct.China) {
						t.Errorf("%s, seed %d: %+v marches out of the goal", scenario.ID, seed+1, plan)
					}
					if target, _, _ := before.Fight(); side == ct.China && before.Step() == ct.Advancing && target == space && after.UnitsAt(space) == 0 {
						t.Errorf("%s, seed %d: %+v leaves the goal empty", scenario.ID, seed+1, plan)
					}
				}
				if scenario.ID == "walls" && before.Turn() == 1 && before.Step() == ct.Moving && plan.Aim.Key != "hint.aim.hold" {
					t.Errorf("the walls are manned under the aim %q", plan.Aim.Text)
				}
			})
			if !won {
				t.Errorf("%s, seed %d: the hints lose", scenario.ID, seed+1)
			}
		}
	}
}

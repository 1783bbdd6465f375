package nuclearwar

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	"github.com/sandtable-games/sandtable/internal/canceltest"
	"github.com/sandtable-games/sandtable/internal/coach"
)

var theCoach = bottest.CoachOf(Kit)

// armed has p1 to lay a card behind a Saturn. What p2 hides is filled in.
func armed(t *testing.T, hidden string, moves ...string) coach.History {
	t.Helper()
	return bottest.HistoryOf(t, play(t, "position: {turn: p1, war: true, players: [{population: 30, hand: [w100, anti-s, prop5], queue: [polaris, saturn]}, {"+hidden+"}]}, moves: [draw w10]"), moves...)
}

const unarmed = "population: 30, hand: [prop10], queue: [prop5, prop5]"

func TestTheCoachCopesWithAnyEdition(t *testing.T) {
	for players, text := range map[int]string{
		2: "{extends: dice, warheads: [], carriers: [], anti_missiles: [], propaganda: [{id: talk, copies: 70, amount: 9}]}",
		3: "dice", 4: "{extends: spinner, carrier_waits: true, redeal: true}",
	} {
		bottest.CheckExpert(t, Kit, edition(t, text).Rules.Start(players), 8)
	}
}

func TestTheCoachKeepsSecretsAllThroughAGame(t *testing.T) {
	bottest.CheckSecrecy(t, Kit, edition(t, "dice").Rules.Start(3), 25)
	bottest.CheckSecrecy(t, Kit, edition(t, "{extends: spinner, carrier_waits: true, redeal: true}").Rules.Start(2), 15)
}

func TestACallerMayLeaveAtAnyTime(t *testing.T) {
	before, after := armed(t, unarmed), armed(t, unarmed, "place prop5")
	canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Hint(ctx, before); return err })
	canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Warnings(ctx, before); return err })
	canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Debrief(ctx, after, 0); return err })
	canceltest.Check(t, func(ctx context.Context) error {
		_, err := theCoach.Grade(ctx, after, 0, []string{"place w100"})
		return err
	})
}

func TestAWastedCarrierIsWarnedOf(t *testing.T) {
	warnings, err := theCoach.Warnings(t.Context(), armed(t, unarmed))
	got := map[string]string{}
	for _, w := range warnings {
		if got[w.Before] = w.Says.Key; !slices.Equal(w.Mend, []string{"place w100"}) {
			t.Errorf("the mend for %s is %q", w.Before, w.Mend)
		}
	}
	if want := map[string]string{"place anti-s": "coach.warn.anti_missile", "place prop5": "coach.warn.carrier"}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the warnings are %v, %v", got, err)
	}
}

func TestAPlantedBlunderIsJudgedByWhatThePlayerCouldKnow(t *testing.T) {
	var mistakes [][]coach.Mistake
	for _, hidden := range []string{unarmed, "population: 200, hand: [w50], queue: [b70, w20]"} {
		debrief, err := theCoach.Debrief(t.Context(), armed(t, hidden, "place prop5"), 0)
		if err != nil || len(debrief.Mistakes) != 1 || debrief.Mistakes[0].Better[0] != "place w100" || debrief.Mistakes[0].Why.Says.Key != "coach.why.carrier" {
			t.Fatalf("the debrief is %+v, %v", debrief, err)
		}
		mistakes = append(mistakes, debrief.Mistakes)
	}
	if !reflect.DeepEqual(mistakes[0], mistakes[1]) {
		t.Errorf("what was hidden changes the verdict: %+v", mistakes)
	}
}

func TestAPlanLaysACardAndAimsTheOneTurnedUp(t *testing.T) {
	start := play(t, "position: {turn: p1, war: true, players: [{population: 30, hand: [w10], queue: [w20, prop5], carrier: atlas}, {"+unarmed+"}]}, moves: [draw polaris]")
	plan, err := theCoach.Hint(t.Context(), coach.History{Start: start})
	if err != nil || len(plan.Steps) != 2 || plan.Steps[0].Moves[0] != "place polaris" || plan.Steps[1].Moves[0] != "target p2" {
		t.Fatalf("the plan is %+v, %v", plan, err)
	}
	rest, err := theCoach.Hint(t.Context(), bottest.HistoryOf(t, start, "place polaris"))
	if plan.Steps = plan.Steps[1:]; err != nil || !reflect.DeepEqual(rest, plan) {
		t.Errorf("after its first step the plan is %+v, %v", rest, err)
	}
}

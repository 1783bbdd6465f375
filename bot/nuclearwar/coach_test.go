package nuclearwar

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	"github.com/sandtable-games/sandtable/game"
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
		3: "dice", 4: "{extends: spinner, carrier_waits: true, redeal: true}", 6: "party",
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
	if err != nil || !reflect.DeepEqual(rest.Steps, plan.Steps[1:]) || plan.Aim.Key != "hint.aim.lay_strike" || rest.Aim.Key != "hint.aim.strike" {
		t.Errorf("after its first step the plan is %+v, %v", rest, err)
	}
}

func TestAHintsAimAgreesWithEachOfItsSteps(t *testing.T) {
	// The aims that may head a card laid for each reason, besides those that say only to lay one.
	heads := map[string][]string{
		"hint.arm": {"arm", "persuade_arm", "spare_arm"}, "hint.hope": {"arm", "persuade_arm", "spare_arm"}, "hint.load": {"arm", "persuade_arm", "spare_arm"},
		"hint.persuade": {"persuade", "persuade_arm", "spare_persuade"}, "hint.dump": {"wait", "spare_arm", "spare_persuade"},
	}
	seen := map[string]int{}
	for seed := range uint64(12) {
		h, rng := coach.History{Start: edition(t, "dice").Rules.Start(4)}, rand.New(rand.NewPCG(seed, 0))
		for s, hints := h.After(0), 0; s.ToMove() != game.Nobody && hints < 6; s.Apply(h.Moves[len(h.Moves)-1]) {
			if s.ToMove() != 0 {
				h.Moves = append(h.Moves, game.Pick(s, rng.Uint64()))
				continue
			}
			plan, err := theCoach.Hint(t.Context(), h)
			if hints++; err != nil {
				t.Fatal(err)
			}
			aim := strings.TrimPrefix(plan.Aim.Key, "hint.aim.")
			seen[aim]++
			for i, step := range plan.Steps {
				if fit, lays := heads[step.Reason.Key]; lays && !slices.Contains(fit, aim) && !strings.HasPrefix(aim, "lay_") && aim != "peace" {
					t.Errorf("seed %d: %q heads %q", seed, plan.Aim.Text, step.Reason.Text)
				}
				if next := plan.Steps[min(i+1, len(plan.Steps)-1)]; step.Reason.Key == "hint.arm" && i+1 < len(plan.Steps) &&
					strings.HasPrefix(next.Moves[0], "place") && next.Reason.Key != "hint.load" {
					t.Errorf("seed %d: %q is followed by %q", seed, step.Reason.Text, next.Moves)
				}
			}
			h.Moves = append(h.Moves, bottest.HistoryOf(t, s, plan.Steps[0].Moves[0]).Moves...)
		}
	}
	t.Log(seen)
}

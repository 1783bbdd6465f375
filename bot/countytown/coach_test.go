package countytown

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/canceltest"
	"github.com/sandtable-games/sandtable/internal/coach"
)

var theCoach = bottest.CoachOf(Kit)

func TestTheCoachCopesWithAnyEdition(t *testing.T) {
	editions := maps.Clone(oddEditions)
	editions["own goal"] = "turns: 2, goal: {take: [TW], clear: [F11], eliminate: [police]}"
	for name, changes := range editions {
		t.Run(name, func(t *testing.T) {
			bottest.CheckExpert(t, Kit, startOf(t, "{format: 1, game: county-town, name: odd, extends: reconstruction, "+changes+"}"), 12)
		})
	}
}

func TestACallerMayLeaveAtAnyTime(t *testing.T) {
	for position, moves := range map[string][]string{
		"turn: 6, phase: china-move, units: {new1: TW, new2: TC, bn1: TSE, relief6: J17}": {"move new1 F11", "end"},
		"turn: 6, phase: china-combat, units: {hq: TC, relief1: A1}":                      {"end"},
		"turn: 6, phase: china-combat, units: {new1: F11, puppet2: TW}":                   {"end"},
	} {
		start := positionOf(t, position)
		before, after := bottest.HistoryOf(t, start, moves[:len(moves)-1]...), bottest.HistoryOf(t, start, moves...)
		canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Hint(ctx, before); return err })
		canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Warnings(ctx, before); return err })
		canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Debrief(ctx, after, ct.China); return err })
		canceltest.Check(t, func(ctx context.Context) error { _, err := theCoach.Grade(ctx, after, 0, moves); return err })
	}
}

func TestWarningsAreGivenWhereTheyMatterAndMendsEndThem(t *testing.T) {
	for position, want := range map[string]string{
		"turn: 6, phase: china-move, units: {new1: TW, new2: TC, bn1: TSE, relief6: J17}":                            "coach.warn.gate",
		"turn: 6, phase: china-move, units: {new1: TW, new2: TC, bn1: TSE, relief6: A1}":                             "",
		"turn: 5, phase: china-move, units: {new1: TW, new2: TNW, kmt358: F12, kmt217: G11, cav: J16, raiders: TE}":  "coach.warn.escape",
		"turn: 3, phase: china-move, units: {gun: E12, bn1: F12, bn2: F11, new1: G11, relief1: C13, ija1: TC}":       "coach.warn.gun",
		"turn: 5, phase: china-combat, units: {new1: F11, new2: TC, puppet1: TW}":                                    "coach.warn.attack",
		"turn: 5, phase: china-combat, units: {hq: F11, raiders: TW}":                                                "",
		"turn: 6, phase: japan-combat, units: {raiders: TW, relief1: E10, relief2: E10, guerrilla1: F11, new1: TNE}": "",
	} {
		start := positionOf(t, position)
		warnings, err := theCoach.Warnings(t.Context(), coach.History{Start: start})
		warnings = slices.DeleteFunc(warnings, func(w coach.Warning) bool { return want == "coach.warn.escape" && w.Says.Key == "coach.warn.idle" })
		if err != nil || len(warnings) != min(len(want), 1) || want != "" && warnings[0].Says.Key != want {
			t.Errorf("in {%s} the warnings are %+v, %v; want %q", position, warnings, err, want)
			continue
		}
		for _, w := range warnings {
			left, _ := theCoach.Warnings(t.Context(), bottest.HistoryOf(t, start, w.Mend[0]))
			if len(left) > 0 || len(w.Spaces) == 0 {
				t.Errorf("in {%s}, %+v leaves %+v", position, w, left)
			}
		}
	}
}

func TestMovingNoUnitIsWarnedOfWhereItCostsMuch(t *testing.T) {
	full, setter := startOf(t, "reconstruction"), botOf(t, "normal", bot.Options{Seed: 1})
	for full.Step() != ct.Moving {
		full.Apply(setter.Choose(t.Context(), sightOf(full)))
	}
	raiders, _ := scenarioStart(t, ladder[3])
	walls, _ := scenarioStart(t, ladder[4])
	for name, start := range map[string]*ct.State{"the full game": full, "raiders": raiders, "walls": walls} {
		began := time.Now()
		warnings, err := theCoach.Warnings(t.Context(), coach.History{Start: start})
		if t.Log(name, time.Since(began)); err != nil || len(warnings) == 0 || warnings[0].Says.Key != "coach.warn.idle" || warnings[0].Before != "end" {
			t.Errorf("%s: the warnings are %+v, %v", name, warnings, err)
			continue
		}
		mended := bottest.HistoryOf(t, start, warnings[0].Mend...)
		if plan, err := theCoach.Hint(t.Context(), mended); err != nil || !slices.Equal(plan.Steps[0].Moves, []string{"end"}) {
			t.Errorf("%s: the mend leaves %+v of the hint, %v", name, plan, err)
		}
		if left, err := theCoach.Warnings(t.Context(), mended); err != nil || len(left) > 0 {
			t.Errorf("%s: the mend leaves %+v, %v", name, left, err)
		}
	}
}

func TestAHintSaysWhyItGoesAgainstALesson(t *testing.T) {
	for position, want := range map[string]string{
		"turn: 6, phase: china-combat, units: {bn1: F11, ija1: TW}, disrupted: [ija1]":                 "hint.except.last_turn",
		"turn: 6, phase: japan-combat, units: {raiders: TW, relief1: E10, guerrilla1: F11, new1: TNE}": "hint.except.won",
		"turn: 6, phase: china-combat, units: {new1: F11, puppet2: TW}":                                "",
	} {
		plan, err := theCoach.Hint(t.Context(), coach.History{Start: positionOf(t, position)})
		if err != nil {
			t.Fatal(err)
		}
		if got := plan.Steps[0].Exception; (got == nil) != (want == "") || got != nil && got.Key != want {
			t.Errorf("in {%s} the exception is %v; want %q", position, got, want)
		}
	}
}

func TestAPlantedBlunderIsFoundInAWholeGame(t *testing.T) {
	start := startOf(t, "reconstruction")
	normals := func() [2]bot.Bot {
		return [2]bot.Bot{botOf(t, "normal", bot.Options{Seed: 1}), botOf(t, "normal", bot.Options{Seed: 2})}
	}
	h := coach.History{Start: start, Moves: play(new(*start), normals(), 1)}
	// China leaves all its units where they are in its first movement phase.
	at := 0
	for h.After(at).(*ct.State).Step() != ct.Moving {
		at++
	}
	h.Moves = append(h.Moves[:at], ct.NewMove(ct.End, 0, 0))
	h.Moves = append(h.Moves, play(h.After(at+1).(*ct.State), normals(), 2)...)
	debrief, err := theCoach.Debrief(t.Context(), h, ct.China)
	if err != nil || len(debrief.Mistakes) == 0 || debrief.Mistakes[0].At != at {
		t.Fatalf("the blunder after %d moves is missed: %+v, %v", at, debrief, err)
	}
	mistake := debrief.Mistakes[0]
	said := mistake.Why.Says.Args
	if mistake.Better[0] != fmt.Sprint("move ", said["unit"], " ", said["space"]) || len(mistake.Why.Units) > 3 {
		t.Errorf("the better moves %q do not lead with those of %+v", mistake.Better, mistake.Why)
	}
	if grade, err := theCoach.Grade(t.Context(), h, at, mistake.Better); err != nil || grade.Verdict != "best" {
		t.Errorf("the better moves are graded %+v, %v", grade, err)
	}
	if enemy := h.After(mistake.Sequel.From); enemy.ToMove() != ct.Japan || h.After(mistake.Sequel.To).ToMove() != ct.China {
		t.Errorf("the sequel %+v is not Japan's turn", mistake.Sequel)
	}
	if grade, err := theCoach.Grade(t.Context(), h, at, mistake.Played); err != nil || grade.Accepted || grade.Chance != mistake.PlayedChance {
		t.Errorf("the same blunder again is graded %+v, %v", grade, err)
	}
}

func TestLuckIsSetApartFromDecisions(t *testing.T) {
	// The only attack is the right one. At +5 a 1 only hits the raiders, and a 6 eliminates them.
	start := positionOf(t, "turn: 6, phase: china-combat, units: {new1: G9, new2: G7, raiders: G8}")
	for roll, want := range map[string]float64{"roll 1": -2.0 / 3, "roll 6": 1.0 / 3} {
		h := bottest.HistoryOf(t, start, "attack G8 new2", "join new1", "fight", roll)
		h.Moves = append(h.Moves, play(h.After(4).(*ct.State), [2]bot.Bot{botOf(t, "normal", bot.Options{}), botOf(t, "normal", bot.Options{})}, 1)...)
		debrief, err := theCoach.Debrief(t.Context(), h, ct.China)
		if err != nil || len(debrief.Mistakes) > 0 || math.Abs(debrief.Luck.Net-want) > 0.01 {
			t.Errorf("after %s the debrief is %+v, %v; want no mistake and luck of %.2f", roll, debrief, err, want)
		}
	}
}

func TestPlayingTheHintsWinsAScenarioWithNoWarning(t *testing.T) {
	record, err := game.Catalog{ct.Game}.ReadRecord([]byte(`{game: county-town, edition: {extends: reconstruction, turns: 2, goal: {take: [H13]}},
		position: {phase: china-move, units: {cav: J17, guerrilla1: C13, relief1: A1}}}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	start, err := record.Start()
	if err != nil {
		t.Fatal(err)
	}
	var moves []string
	for h := (coach.History{Start: start}); h.After(len(moves)).ToMove() != game.Nobody; h = bottest.HistoryOf(t, start, moves...) {
		if h.After(len(moves)).ToMove() == ct.Japan {
			moves = append(moves, "end")
			continue
		}
		plan, _ := theCoach.Hint(t.Context(), h)
		warnings, _ := theCoach.Warnings(t.Context(), h)
		if slices.ContainsFunc(warnings, func(w coach.Warning) bool { return w.Before == plan.Steps[0].Moves[0] }) {
			t.Fatalf("after %q the coach warns against its own hint: %+v", moves, warnings)
		}
		moves = append(moves, plan.Steps[0].Moves...)
	}
	if end := bottest.HistoryOf(t, start, moves...).After(len(moves)); !end.Winners().Has(ct.China) {
		t.Errorf("the hints lose by %q", moves)
	}
}

func TestNoScenarioIsCalledLostBeforeItBegins(t *testing.T) {
	for _, scenario := range ladder {
		start, seat := scenarioStart(t, scenario)
		standing, err := theCoach.Standing(t.Context(), coach.History{Start: start}, seat, false)
		if t.Log(scenario.ID, standing.Chance); err != nil || standing.Lost {
			t.Errorf("%s begins at %+v, %v", scenario.ID, standing, err)
		}
	}
}

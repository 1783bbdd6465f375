package countytown

import (
	"errors"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

func TestAnEditionsOwnGoalDecidesTheGame(t *testing.T) {
	const lastPhase = "turn: 6, phase: japan-combat, units: "
	for _, c := range []struct {
		goal    goalDraft
		units   string
		winner  game.Seat
		verdict string
	}{
		{goalDraft{Take: []string{"TW"}}, "{bn1: TW, raiders: TC}", China, "China wins: it holds TW."},
		{goalDraft{Take: []string{"TW"}}, "{bn1: F11}", Japan, "Japan wins: China does not hold TW."},
		{goalDraft{Take: []string{"TW", "TE"}}, "{bn1: TW}", Japan, "Japan wins: China does not hold TE."},
		{goalDraft{Clear: []string{"F11", "F12"}}, "{raiders: TC}", China, "China wins: no enemy is in a flagged space."},
		{goalDraft{Clear: []string{"F11", "F12"}}, "{puppet1: F12}", Japan, "Japan wins: it has a unit in F12."},
		{goalDraft{Eliminate: []string{"police"}}, "{raiders: TC}", China, "China wins: it has eliminated police."},
		{goalDraft{Take: []string{"TW"}, Eliminate: []string{"police"}}, "{bn1: TW, police: A1}", Japan, "Japan wins: police survived."},
		{goalDraft{Take: []string{"TW"}, Eliminate: []string{"police"}}, "{bn1: TW}", China, "China wins: it has met its goal."},
	} {
		d := reference(t)
		d.Goal = &c.goal
		s := replay(t, d, lastPhase+c.units, "end")
		ending := [...]string{China: endingGoalMet, Japan: endingGoalMissed}[c.winner]
		if said := s.Prompt(China).Text; s.Winners() != game.Seats(0).With(c.winner) || said != c.verdict || s.Ending() != ending {
			t.Errorf("%+v with %s: %s, %q; want %q", c.goal, c.units, s.Ending(), said, c.verdict)
		}
	}
}

func TestOnlyAGoalThatCannotBeUndoneEndsTheGameEarly(t *testing.T) {
	const position = "phase: china-combat, units: {bn1: F11, bn2: F11, police: TW, raiders: TC}"
	moves := []string{"attack TW bn1", "join bn2", "fight", "roll 6", "advance bn1", "stay", "end"}
	d := reference(t)
	d.Goal = &goalDraft{Eliminate: []string{"police"}}
	if s := replay(t, d, position, moves...); !s.Winners().Has(China) || s.Turn() != 1 {
		t.Errorf("the game goes on in turn %d with its only target eliminated", s.Turn())
	}
	d.Goal.Take = []string{"TW"}
	s := replay(t, d, position, moves...)
	if said := s.Prompt(Japan).Text; s.Phase() != JapanMove || !strings.Contains(said, "China must not hold TW when turn 6 ends") {
		t.Errorf("Japan may still retake the gate, but is told %q", said)
	}
}

func TestAGoalsFaultsNameTheirPlace(t *testing.T) {
	for written, want := range map[string]string{
		"{}":                            "goal fault.goal_empty",
		"{take: [G12]}":                 "goal.take[0] fault.town_hex",
		"{clear: [TW, A20]}":            "goal.clear[1] fault.off_row",
		"{clear: [TW, tw]}":             "goal.clear[1] fault.listed_twice",
		"{eliminate: [raider]}":         "goal.eliminate[0] fault.unknown_unit",
		"{eliminate: [gun]}":            "goal.eliminate[0] fault.goal_chinese_unit",
		"{eliminate: [police, police]}": "goal.eliminate[1] fault.listed_twice",
		"{take: [A1, A2, A3, A4, A5, A6, A7, A8, A9, B2, B3, B4, B5, B6, B7, B8]}": "goal.take fault.goal_too_many_spaces",
	} {
		_, err := Game.ReadEdition([]byte("extends: reconstruction\ngoal: " + written))
		if faults, _ := errors.AsType[game.Faults](err); len(faults) != 1 || faults[0].Path+" "+faults[0].Key != want {
			t.Errorf("goal: %s gave %v; want %s", written, err, want)
		}
	}
}

func TestAnEditionWithAGoalPassesTheSharedSuite(t *testing.T) {
	edition, err := Game.ReadEdition([]byte("{extends: reconstruction, turns: 2, goal: {take: [TW], clear: [F11], eliminate: [police]}}"))
	if err != nil {
		t.Fatal(err)
	}
	gametest.Run(t, edition, 2, 2)
}

func TestAnEditionWithoutAGoalWritesNone(t *testing.T) {
	d := reference(t)
	s := replay(t, d, "")
	if written := toJSON(t, []any{d, s.rules.Layout(), s.View(China)}); strings.Contains(written, `"goal"`) || strings.Contains(written, `"unmet"`) {
		t.Errorf("a goal is written in %s", written)
	}
}

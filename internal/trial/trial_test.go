package trial

import (
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	townbots "github.com/sandtable-games/sandtable/bot/countytown"
	warbots "github.com/sandtable-games/sandtable/bot/nuclearwar"
)

func TestOnlyGamesThatDoNotEndAreWarnedOf(t *testing.T) {
	const noWeapons = "warheads: [], carriers: [], anti_missiles: [], "
	for _, test := range []struct {
		kit     bot.Kit
		edition string
		want    string
	}{
		{townbots.Kit, "reconstruction", ""},
		{warbots.Kit, "dice", ""},
		{warbots.Kit, "spinner", ""},
		{warbots.Kit, "{extends: dice, population: [{value: 70, copies: 40}]}", ""},
		{warbots.Kit, "{extends: dice, " + noWeapons + "secrets: [], propaganda: [{id: p, copies: 70, amount: 1}]}", "unfinished"},
		{warbots.Kit, "{extends: dice, secrets: [{id: s, copies: 2, effect: gain, amount: 10}]}", "random_unfinished"},
		{warbots.Kit, "{extends: dice, population: [{value: 400, copies: 40}]}", "very_long"},
		{warbots.Kit, "{extends: dice, secrets: [{id: boom, copies: 5, effect: gain, amount: 1000}]}", "unfinished"},
		{warbots.Kit, "{extends: dice, population: [{value: 10000, copies: 40}]}", "unfinished"},
	} {
		edition, err := test.kit.Game.ReadEdition([]byte(test.edition))
		if err != nil {
			t.Fatal(err)
		}
		games, warnings, err := play(t.Context(), test.kit, edition)
		got := ""
		for _, warning := range warnings {
			got += strings.TrimPrefix(warning.Key, "warning.")
		}
		if err != nil || games == 0 || got != test.want {
			t.Errorf("%s: %d games, the warnings %v, the error %v", test.edition, games, warnings, err)
		}
	}
}

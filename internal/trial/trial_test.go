package trial

import (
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
		ends    bool
	}{
		{townbots.Kit, "reconstruction", true},
		{warbots.Kit, "dice", true},
		{warbots.Kit, "spinner", true},
		{warbots.Kit, "{extends: dice, population: [{value: 70, copies: 40}]}", true},
		{warbots.Kit, "{extends: dice, " + noWeapons + "secrets: [], propaganda: [{id: p, copies: 70, amount: 1}]}", false},
		{warbots.Kit, "{extends: dice, secrets: [{id: boom, copies: 5, effect: gain, amount: 1000}]}", false},
		{warbots.Kit, "{extends: dice, population: [{value: 10000, copies: 40}]}", false},
	} {
		edition, err := test.kit.Game.ReadEdition([]byte(test.edition))
		if err != nil {
			t.Fatal(err)
		}
		games, warnings, err := play(t.Context(), test.kit, edition)
		if err != nil || games == 0 || (warnings == nil) != test.ends {
			t.Errorf("%s: %d games, the warnings %v, the error %v", test.edition, games, warnings, err)
		}
	}
}

package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/sim"
)

func TestTheNovicesHabits(t *testing.T) {
	for _, c := range []struct {
		habit, position string
		moves           []string
		novice, easy    string
	}{
		{"forgets the hills", "phase: china-combat, units: {bn1: A4, relief1: A5, raiders: TC}", nil, "attack A5 bn1", "end"},
		{
			"attacks piecemeal", "phase: china-combat, units: {new1: D8, bn1: D10, puppet1: D9, raiders: TC}",
			[]string{"attack D9 new1"}, "fight", "join bn1",
		},
		{
			"forgets the shell in defence", "phase: japan-combat, units: {gun: F11, bn1: F11, ija1: TW, raiders: TC}",
			[]string{"attack F11 ija1", "fight"}, "hold", "shell",
		},
		{
			"lets its gun be eliminated", "phase: japan-combat, units: {gun: F11, bn1: F11, relief1: E10, raiders: TC}, shells: 0",
			[]string{"attack F11 relief1", "fight", "roll 6"}, "disrupt gun", "disrupt bn1",
		},
		{
			"pursues out of a gate", "phase: japan-combat, units: {guerrilla1: F11, bn1: H13, ija1: TW, raiders: TC}, disrupted: [guerrilla1]",
			[]string{"attack F11 ija1", "fight", "roll 6", "disrupt guerrilla1"}, "advance ija1", "stay",
		},
	} {
		s := positionOf(t, c.position, c.moves...)
		for seed := range uint64(5) {
			for level, want := range map[string]string{"novice": c.novice, "easy": c.easy} {
				if got := s.Text(botOf(t, level, bot.Options{Seed: seed}).Choose(t.Context(), sightOf(s))); got != want {
					t.Errorf("%s: %s plays %q, not %q", c.habit, level, got, want)
				}
			}
		}
	}
}

// Seats are rotated, so half of the games have the first bot as China.
func TestTheNoviceIsAFairMatchForEasyAsChinaAndBeatsRandom(t *testing.T) {
	wins := func(first, second string, games int) (asChina, asJapan int) {
		plan := sim.Plan{Kit: Kit, Edition: editionOf(t, "reconstruction"), Bots: []string{first, second}, Games: games, Seed: 7}
		plan.Each = func(o sim.Outcome) error {
			if o.Bots[0] == first && o.Winners.Has(0) {
				asChina++
			} else if o.Bots[1] == first && o.Winners.Has(1) {
				asJapan++
			}
			return nil
		}
		if _, err := sim.Run(t.Context(), plan, nil); err != nil {
			t.Fatal(err)
		}
		return asChina, asJapan
	}
	if asChina, asJapan := wins("easy", "novice", 600); asChina < 105 || asChina > 165 || asJapan < 285 {
		t.Errorf("of 300 games each, easy won %d as China and %d as Japan", asChina, asJapan)
	}
	if asChina, asJapan := wins("novice", "random", 100); asChina+asJapan < 80 {
		t.Errorf("of 50 games each, the novice won %d as China and %d as Japan", asChina, asJapan)
	}
}

package training

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
	"github.com/sandtable-games/sandtable/game"
)

func TestAMatchCreditsTheRightBot(t *testing.T) {
	kit := nuclearwar.Kit
	edition, err := kit.Game.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	for _, players := range []int{2, 4} {
		m := Match{Game: kit.Game, Editions: []*game.Edition{edition, edition}, Players: players, Games: 201, New: kit.Normal, Shipped: bot.Random}
		if r, err := m.Play(1); err != nil || r.Games != 201 || r.New < 2*r.Shipped || r.Shipped == 0 {
			t.Errorf("%d players: %+v, %v", players, r, err)
		}
	}
}

func TestAResultLeavesOutTheGamesThatNobodyWon(t *testing.T) {
	for result, want := range map[Result]string{
		{Games: 110, New: 50, Shipped: 50}: "new 50, shipped 50 of 110 games; new 50.0% (40.4–59.6%)",
		{Games: 10, Shipped: 10}:           "new 0, shipped 10 of 10 games; new 0.0% (0.0–27.8%)",
		{Games: 2}:                         "nobody won any of 2 games",
	} {
		if got := result.String(); got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
}

package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

func TestTheStudyPlaysTheSimulatorsGames(t *testing.T) {
	var out strings.Builder
	if err := run(strings.Fields("--games 3 --recipe-games 0 --seed 5"), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	result, err := sim.Run(t.Context(), sim.Plan{Kit: countytown.Kit, Edition: builtIn(t), Bots: []string{"hard"}, Games: 3, Seed: 5}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{fmt.Sprintf("China wins %d of 3", result.Wins["china"]), fmt.Sprint(result.Endings), "last attack", "positions: forecast"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}

func TestAFixedSetUpIsFollowed(t *testing.T) {
	edition := builtIn(t)
	best, err := bestSetUp(edition, ct.Japan, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	s, b := edition.Rules.Start(2).(*ct.State), recipeBot{bot.Random(bot.Options{}), best.next}
	var placed setUp
	for s.Step() == ct.Placing {
		m := b.Choose(t.Context(), game.SightOf(s, s.ToMove()))
		if s.ToMove() == ct.Japan {
			placed = append(placed, m)
		}
		s.Apply(m)
	}
	if !slices.Equal(placed, best) {
		t.Errorf("Japan placed %v, not %v", placed, best)
	}
}

func builtIn(t *testing.T) *game.Edition {
	t.Helper()
	edition, err := ct.Game.Edition("reconstruction")
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

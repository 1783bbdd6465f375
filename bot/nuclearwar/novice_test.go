package nuclearwar

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

func TestTheNovicesHabits(t *testing.T) {
	const idle = "{population: 40, hand: [], queue: [prop5, prop5]}"
	for _, c := range []struct{ habit, record, move string }{
		{
			"saves the large warhead",
			"position: {turn: p1, war: true, players: [{population: 40, hand: [w100, w10], queue: [prop5, saturn]}, " + idle + "]}, moves: [draw prop5]",
			"place w10",
		},
		{
			"lays a carrier that it cannot load",
			"position: {turn: p1, players: [{population: 40, hand: [prop25, polaris], queue: [prop5, prop5]}, " + idle + "]}, moves: [draw anti-s]",
			"place polaris",
		},
		{
			"saves its anti-missile",
			"position: {turn: p1, players: [{population: 40, hand: [], queue: [w10, prop5], carrier: saturn}, {population: 2, hand: [anti-s], queue: [prop5, prop5]}]}, " +
				"moves: [draw w10, place w10, target p2]",
			"pass",
		},
		{
			"forgets its bomber",
			"position: {turn: p1, players: [{population: 40, hand: [], queue: [w100, prop5], carrier: saturn}, {population: 9, hand: [b70, w20], queue: [prop5, prop5]}]}, " +
				"moves: [draw w10, place w10, target p2, pass, roll 2 2]",
			"done",
		},
	} {
		s := play(t, c.record)
		for seed := range uint64(5) {
			if got := s.Text(choice(t, "novice", bot.Options{Seed: seed}, s)); got != c.move {
				t.Errorf("%s: it plays %q, not %q", c.habit, got, c.move)
			}
		}
	}
}

func TestTheNoviceTakesRevenge(t *testing.T) {
	const armed = "{population: 90, hand: [], queue: [w10, prop5], carrier: polaris}"
	for _, attacker := range []string{"p1", "p2"} {
		novice, err := Kit.New("novice", bot.Options{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		choose := func(turn, moves string) string {
			s := play(t, "position: {turn: "+turn+", war: true, players: ["+armed+", "+armed+", "+armed+"]}, moves: [draw w20, place w20"+moves+"]")
			return s.Text(novice.Choose(t.Context(), game.SightOf(s, 2)))
		}
		choose(attacker, ", target p3")
		if got := choose("p3", ""); got != "target "+attacker {
			t.Errorf("attacked by %s, it plays %q", attacker, got)
		}
	}
}

func TestTheNoviceIsBetweenRandomAndEasy(t *testing.T) {
	wins := func(other string, games int) (own, others int) {
		result, err := sim.Run(t.Context(), sim.Plan{Kit: Kit, Edition: edition(t, "dice"), Bots: []string{"novice", other}, Games: games, Seed: 1}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return int(result.BotWins["novice"]), int(result.BotWins[other])
	}
	if own, _ := wins("random", 1000); own < 750 {
		t.Errorf("it won %d of 1,000 games against random", own)
	}
	if own, easy := wins("easy", 3000); own >= easy {
		t.Errorf("it won %d games, and easy %d", own, easy)
	}
}

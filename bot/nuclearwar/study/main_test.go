package main

import (
	"slices"
	"strings"
	"testing"
)

func measured(t *testing.T, name string, players, games int) *tally {
	t.Helper()
	edition, err := readEdition(name)
	if err != nil {
		t.Fatal(err)
	}
	result, err := measure(edition, players, "normal", games, 1)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestPartyKeepsItsPromises(t *testing.T) {
	const games = 300
	for players := 2; players <= 6; players++ {
		dice, party := measured(t, "dice", players, games), measured(t, "party", players, games)
		atMost := func(what string, got, most float64) {
			if got > most {
				t.Errorf("with %d players, %s is %.3f, which is over %.3f", players, what, got, most)
			}
		}
		atMost("the share of games with an early death", share(party.earlyDeaths, games), 0.05)
		atMost("the share of players cut short", share(party.cutShort, games*players), 0.03)
		atMost("the share of deaths with no retaliation", 1-share(party.retaliations, party.deaths), 0.2)
		atMost("the length against dice", share(party.turns, dice.turns), 4.0/3)
		atMost("the share of games that nobody wins", 1-share(party.won, games), 0.3)
		// So few games leave a seat's share uncertain by some five points.
		atMost("the best seat's edge", share(slices.Max(party.seatWins), party.won)-1/float64(players), 0.07)
		if players == 6 && share(dice.earlyDeaths, games) < 0.9 {
			t.Errorf("the study finds only %d early deaths in dice", dice.earlyDeaths)
		}
	}
}

func TestTheTableHasARowForEachNumberOfPlayers(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"--games", "2"}, &out, &out); err != nil || strings.Count(out.String(), "\nparty ") != 5 {
		t.Errorf("got %v and\n%s", err, &out)
	}
}

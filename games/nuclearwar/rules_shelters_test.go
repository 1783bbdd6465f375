package nuclearwar

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// frail is an opening in which p1 holds a secret that takes 5, and p2 has just 5 to lose.
var frail = "edition: {extends: party, deal: [1]}, players: 2, moves: [deal 10, deal 5, draw steal5, " +
	strings.Repeat("draw w10, ", 8) + strings.Repeat("draw w20, ", 9) + "start p1"

func TestAShelterSparesTheLastMillionAndShowsIt(t *testing.T) {
	s := play(t, frail+"]")
	m, err := game.ParseMove(s, "secret steal5 p2")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "events", jsonOf(t, s.Events(m, game.Spectator, nil)[1:]), `[{"kind":"loss","data":{"seat":"p2","amount":4}},`+
		`{"kind":"shelter","data":{"seat":"p2"}},{"kind":"gain","data":{"seat":"p1","amount":4}}]`)
	s.Apply(m)
	expect(t, "p2, to a spectator", helpFor(s, game.Spectator).Ranges[1], populationRange{1, new(1), 1})
	world, rng := new(State), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		s.Imagine(0, world, rng)
		expect(t, "p2, as p1 imagines it", world.players[1].population, 1)
	}
}

func TestSheltersLastThreeTurnsForEachPlayer(t *testing.T) {
	for players := fewestPlayers; players <= mostPlayers; players++ {
		diedAtOnce := false
		for s := range randomStates(edition(t, "{extends: party, deal: [1, 1, 1, 1, 1]}"), players, 100) {
			open, whole := s.turns <= 3*players, countSeats(s.living) == players
			if s.View(game.Spectator).(*view).Sheltered != open || open && !whole {
				t.Fatalf("in turn %d of %d players, sheltered is %t and %d live", s.turns, players, s.sheltered, countSeats(s.living))
			}
			if aim := helpFor(s, game.Spectator).Aim; open && aim != nil && aim.Targets[0].KillMost != 0 {
				t.Fatalf("a sheltered target is given %+v", aim.Targets[0])
			}
			diedAtOnce = diedAtOnce || s.turns == 3*players+1 && !whole
		}
		if !diedAtOnce && players > fewestPlayers {
			t.Errorf("with %d players, nobody ever died in the first turn without shelters", players)
		}
	}
}

func TestSheltersAreNoUseInAPositionOrAtDoomsday(t *testing.T) {
	s := play(t, `edition: party, position: {turn: p1, players: [{population: 9, queue: [w10, w10]}, {population: 9, queue: [w10, w10]}]},
  moves: [draw kill10, secret kill10 p2]`)
	expect(t, "p2's people", s.players[1].population, 0)

	s = play(t, "edition: {extends: party, doomsday: true, deal: [1]}, players: 2, moves: [deal 25, deal 25, draw saturn, draw w100, "+
		strings.Repeat("draw w10, ", 7)+strings.Repeat("draw w20, ", 9)+`start p1, place saturn, place w100, place w20, place w20,
  draw w10, place w10, draw w20, place w20, draw w10, place w10, target p2, pass, roll 6 6]`)
	expect(t, "ending", s.Ending(), "doomsday")
	expect(t, "survivors", s.living, 0)
}

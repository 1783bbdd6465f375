package nuclearwar

import (
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// skirmish is a position, followed by "moves: [" and a first turn up to where p1 aims.
const skirmish = `position: {turn: p1, players: [
  {population: 30, hand: [prop5], queue: [w20, w10], carrier: atlas},
  {population: 5, hand: [anti-p, b70, w100, w50], queue: [polaris, w10]},
  {population: 30, queue: [prop5, prop5]},
  {population: 0}]}, moves: [`

const (
	aiming      = "draw w10, place w10"
	defending   = aiming + ", target p2"
	retaliating = defending + ", pass, roll 2 2"
)

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct{ moves, move, want string }{
		{"", "place prop5", "p1 must draw a card first (N4)"},
		{"", "draw w100", "no w100 is left in the deck (N1)"},
		{"", "draw w11", `this edition has no card "w11"`},
		{"draw w10", "lay w10", `no move begins with "lay"; the game is waiting for: place CARD`},
		{"draw w10", "place w10 p2", "that move is written: place CARD"},
		{"draw w10", "place w20", "you have no w20 in your hand (N4)"},
		{"draw kill10", "place prop5", "you must play your secret first (N5)"},
		{"draw kill10", "secret kill10", "kill10 needs an opponent (N5)"},
		{"draw kill10", "secret kill10 p1", "choose an opponent, not yourself (N5)"},
		{"draw kill10", "secret prop5 p2", "prop5 is not a secret (N5)"},
		{"draw gain5", "secret gain5 p2", "gain5 is not aimed at anyone (N5)"},
		{aiming, "target p4", "p4 has no people left (N4)"},
		{aiming, "target p5", `there is no seat "p5"; the seats are p1 to p4`},
		{aiming, "pass", "you must choose a target for w20 now (N4)"},
		{defending, "intercept anti-p", "anti-p does not stop atlas (N6)"},
		{defending, "intercept anti-s", "you have no anti-s in your hand (N6)"},
		{defending, "intercept b70", "b70 is not an anti-missile (N6)"},
		{defending + ", pass", "spin dud", "the dice must decide the attack first (N6)"},
		{defending + ", pass", "roll 0 7", `a die shows 1 to 6, not "0" (N6)`},
		{retaliating, "fire b70 w100 p1", "w100 is 100 megatons, and b70 has room for 50 (N7)"},
		{retaliating, "fire w10 b70 p1", "w10 is not a missile or a bomber (N7)"},
		{retaliating, "fire b70 polaris p1", "polaris is not a warhead (N7)"},
		{retaliating, "fire b70 w10 p4", "p4 has no people left (N7)"},
		{retaliating, "drop w10 p1", "you have no bomber in the air (N7)"},
		{retaliating + ", fire b70 w10 p1, pass, roll 2 2", "drop w50 p1", "w50 is 50 megatons, and b70 has room for 40 (N7)"},
	} {
		if _, err := game.ParseMove(play(t, skirmish+c.moves+"]"), c.move); err == nil || err.Error() != c.want {
			t.Errorf("after %q, %q gives %v; want %s", c.moves, c.move, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	var states []*State
	for _, moves := range []string{"", "draw kill10", "draw w10", aiming, defending, defending + ", pass", retaliating} {
		s := play(f, skirmish+moves+"]")
		states = append(states, s)
		f.Add(s.Text(s.Pick(0)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range states {
			if m, err := game.ParseMove(s, text); err == nil && s.Text(m) != game.NormalMove(text) {
				t.Errorf("%q is read as %q", text, s.Text(m))
			}
		}
	})
}

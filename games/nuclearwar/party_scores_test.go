package nuclearwar

import (
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func TestScores(t *testing.T) {
	const (
		weak    = "{population: 1, hand: [atlas, w20], queue: [w10, w10]}"
		strong  = "{population: 50, queue: [w10, w10]}"
		talker  = "{population: 50, queue: [prop25, w10]}"
		striker = "{population: 1, queue: [w100, w10], carrier: saturn}"
	)
	strike := []string{"draw w10", "place w10", "target p2", "pass"}
	for name, c := range map[string]struct {
		edition, players string
		moves            []string
		want             []int
	}{
		"the survivor is last, and adds 2": {"dice", striker + "," + weak, append(strike, "roll 3 4", "done"), []int{4, 1}},
		"propaganda adds 1":                {"dice", talker + "," + weak, strike[:3], []int{5, 1}},
		"a retaliation adds 3": {
			"dice", striker + "," + weak + "," + strong,
			append(strike, "roll 3 4", "fire atlas w20 p1", "pass", "roll 3 4", "done", "done"), []int{2, 4, 5},
		},
		"those who die together score alike": {"spinner", striker + "," + weak + "," + strong, append(strike, "spin triple"), []int{1, 1, 1}},
	} {
		start := play(t, "edition: "+c.edition+", position: {turn: p1, players: ["+c.players+"]}")
		state, moves := start.Clone(), []game.Move{}
		for _, text := range c.moves {
			move, err := game.ParseMove(state, text)
			if err != nil {
				t.Fatalf("%s: %s: %v", name, text, err)
			}
			state.Apply(move)
			moves = append(moves, move)
		}
		if got := start.Scores(moves); state.ToMove() != game.Nobody || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

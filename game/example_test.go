package game_test

import (
	"fmt"
	"log"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Read a record, replay it, and play on from where it ends.
func Example() {
	record, err := game.Catalog{nuclearwar.Game}.ReadRecord([]byte(`
game: nuclear-war
position:
  turn: p1
  players:
    - {population: 30, hand: [], queue: [w20, w10], carrier: atlas}
    - {population: 7, hand: [], queue: [w10, w10]}
moves: [draw w10, place w10]`), nil)
	if err != nil {
		log.Fatal(err)
	}
	state, err := record.Replay(nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, option := range game.Options(state) {
		fmt.Println(game.SeatName(state, state.ToMove()), "may", option.Text)
	}

	move, err := game.ParseMove(state, "target p2")
	if err != nil {
		log.Fatal(err)
	}
	state.Apply(move)
	fmt.Println(game.SeatName(state, state.ToMove()), "answers")
	// Output:
	// p1 may hold
	// p1 may target p2
	// p2 answers
}

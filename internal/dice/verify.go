package dice

import (
	"errors"
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// Verify checks a record's moves of chance against its seed, and returns how many it checked.
func Verify(record *game.Record) (checked int, err error) {
	proof := record.Dice
	switch {
	case proof == nil || proof.Seed == "":
		return 0, errors.New("the record has no seed to check: only a game finished at a table has one")
	case Commitment(proof.Seed) != proof.Commitment:
		return 0, errors.New("the seed is not the one that the table committed to")
	case proof.Unchecked < 0 || proof.Unchecked > len(record.Moves):
		return 0, fmt.Errorf("the record calls %d moves unchecked, but has %d", proof.Unchecked, len(record.Moves))
	}
	state, err := record.Start()
	if err != nil {
		return 0, err
	}
	dice, count := New(proof.Seed, proof.Entropy), 0
	for i, text := range record.Moves {
		move, err := game.ParseMove(state, text)
		if err != nil {
			return checked, fmt.Errorf("move %d %q: %w", i+1, text, err)
		}
		if Mover(state, move) == game.Chance {
			if i >= proof.Unchecked {
				if rolled := dice.Roll(state, count); rolled.Move != move {
					return checked, fmt.Errorf("move %d %q: the dice gave %q", i+1, text, rolled.Text)
				}
				checked++
			}
			count++
		}
		state.Apply(move)
	}
	return checked, nil
}

// Mover returns who makes a legal move: whoever is to move, unless it is a resignation.
func Mover(state game.State, move game.Move) game.Seat {
	if resigner, ok := state.(game.Resigner); ok {
		for seat := range game.Seat(len(state.Seats())) {
			if resigner.Resignation(seat) == move {
				return seat
			}
		}
	}
	return state.ToMove()
}

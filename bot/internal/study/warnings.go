package main

import (
	"context"
	"fmt"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// warnings plays out each move that the player made against a warning, and the warning's mend.
func (s *study) warnings() error {
	var (
		all                    comparison
		asked, given, unmended int
	)
	for m := range s.matches() {
		var one comparison
		state := m.Start.Clone()
		for n, move := range m.Moves {
			if state.ToMove() == m.seat && s.coach.Ends(state, move) {
				warnings, err := s.coach.Warnings(context.Background(), coach.History{Start: m.Start, Moves: m.Moves[:n]})
				if err != nil {
					return err
				}
				asked++
				for _, w := range warnings {
					if w.Before != state.Text(move) {
						continue
					}
					if given++; len(w.Mend) == 0 {
						unmended++
						continue
					}
					seed := m.rng.Uint64()
					one.note(s.winRate(state.Clone, []string{w.Before}, s.normals(), seed), s.winRate(state.Clone, s.mended(state, w), s.normals(), seed))
				}
			}
			state.Apply(move)
		}
		all.add(one)
	}
	fmt.Fprintf(s.out, "%d warnings in %d decisions, %d of them with no mend\n", given, asked, unmended)
	fmt.Fprintf(s.out, "played out by normal: %v\n", &all)
	return nil
}

// mended returns a warning's mend, and the move held back too if the decision would go on, so that the bot adds nothing to it.
func (s *study) mended(state game.State, w coach.Warning) []string {
	state = state.Clone()
	for _, text := range w.Mend {
		m, err := game.ParseMove(state, text)
		if err != nil || s.coach.Ends(state, m) {
			return w.Mend
		}
		state.Apply(m)
	}
	return append(w.Mend, w.Before)
}

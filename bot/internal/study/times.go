package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/internal/coach"
)

// times asks the coach everything at the start of each of the player's decisions, and again before its last move.
func (s *study) times() (err error) {
	ctx, took := context.Background(), map[string][]time.Duration{}
	timed := func(call string, ask func() error) {
		if began := time.Now(); err == nil {
			err = ask()
			took[call] = append(took[call], time.Since(began))
		}
	}
	for m := range s.matches() {
		state, begins := m.Start.Clone(), true
		for n, move := range m.Moves {
			own := state.ToMove() == m.seat
			h, ends := coach.History{Start: m.Start, Moves: m.Moves[:n]}, !own || s.coach.Ends(state, move)
			if own && (begins || ends) {
				timed("hint", func() error { _, err := s.coach.Hint(ctx, h); return err })
				timed("warnings", func() error { _, err := s.coach.Warnings(ctx, h); return err })
				timed("standing", func() error { _, err := s.coach.Standing(ctx, h, m.seat, false); return err })
			}
			state.Apply(move)
			begins = ends
		}
		timed("debrief", func() error { _, err := s.coach.Debrief(ctx, m.History, m.seat); return err })
	}
	for _, call := range []string{"hint", "warnings", "standing", "debrief"} {
		if all := slices.Sorted(slices.Values(took[call])); len(all) > 0 {
			fmt.Fprintf(s.out, "%s, %d times: median %v, longest %v\n", call, len(all), all[len(all)/2].Round(time.Millisecond), all[len(all)-1].Round(time.Millisecond))
		}
	}
	return err
}

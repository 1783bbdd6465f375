package nuclearwar

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func BenchmarkRandomGames(b *testing.B) {
	for _, name := range []string{"dice", "spinner"} {
		b.Run(name, func(b *testing.B) {
			fresh := edition(b, name).Rules.Start(4)
			state, rng, moves := fresh.Clone(), rand.NewPCG(1, 2), 0
			picker := state.(game.Picker)
			b.ReportAllocs()
			for b.Loop() {
				for state.CopyFrom(fresh); state.ToMove() != game.Nobody; moves++ {
					state.Apply(picker.Pick(rng.Uint64()))
				}
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}

// midGame returns four players some turns in, with a card to lay.
func midGame(tb testing.TB) *State {
	tb.Helper()
	s, rng := edition(tb, "dice").Rules.Start(4).(*State), rand.NewPCG(1, 2)
	for s.turns < 20 || s.step != Placing {
		s.Apply(s.Pick(rng.Uint64()))
	}
	return s
}

func BenchmarkCopy(b *testing.B) {
	states := []game.State{midGame(b), midGame(b)}
	b.ReportAllocs()
	for i := 0; b.Loop(); i ^= 1 {
		states[i].CopyFrom(states[i^1])
	}
}

func BenchmarkImagine(b *testing.B) {
	s, rng := midGame(b), rand.New(rand.NewPCG(1, 2))
	b.ReportAllocs()
	for world := s.Clone(); b.Loop(); {
		s.Imagine(s.actor, world, rng)
	}
}

// BenchmarkTell measures what a server does for one seat after one move.
func BenchmarkTell(b *testing.B) {
	s := midGame(b)
	m := s.Pick(0)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := json.Marshal([]any{s.View(s.actor), s.Help(s.actor), s.Prompt(s.actor), s.Events(m, s.actor, nil)}); err != nil {
			b.Fatal(err)
		}
	}
}

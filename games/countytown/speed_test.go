package countytown

import (
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// BenchmarkRandomGames plays as the simulator does: through the interfaces, evenly among all legal moves.
func BenchmarkRandomGames(b *testing.B) {
	start := compile(b, reference(b)).Start(2)
	state, rng, moves := start.Clone(), rand.NewPCG(1, 2), 0
	picker := state.(game.Picker)
	b.ReportAllocs()
	for b.Loop() {
		for state.CopyFrom(start); state.ToMove() != game.Nobody; moves++ {
			state.Apply(picker.Pick(rng.Uint64()))
		}
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}

// benchmarkMovement runs work on the states at which the movement phases of some random games begin.
func benchmarkMovement(b *testing.B, work func(s *State)) {
	rules := compile(b, reference(b))
	var states []State
	for seed := range uint64(50) {
		playRandomly(rules, seed, func(s *State, _ game.Move) {
			if s.step == Moving && s.ready == s.OnMap(s.side) {
				states = append(states, *s)
			}
		})
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		work(&states[i%len(states)])
	}
}

func BenchmarkLegal(b *testing.B) {
	var moves []game.Move
	benchmarkMovement(b, func(s *State) { moves = s.Legal(moves[:0]) })
}

func BenchmarkReach(b *testing.B) { benchmarkMovement(b, func(s *State) { s.Reach(s.ready.first()) }) }

func BenchmarkZone(b *testing.B) { benchmarkMovement(b, func(s *State) { s.Zone(s.side) }) }

func BenchmarkCopy(b *testing.B) {
	var spare game.State = new(State)
	benchmarkMovement(b, func(s *State) { spare.CopyFrom(s) })
}

func BenchmarkHelp(b *testing.B) { benchmarkMovement(b, func(s *State) { s.Help(s.side) }) }

func BenchmarkCompile(b *testing.B) {
	d := reference(b)
	b.ReportAllocs()
	for b.Loop() {
		compile(b, d)
	}
}

func TestPlayingAndCopyingAllocateNothing(t *testing.T) {
	for _, d := range []*draft{reference(t), withEverySwitch(reference(t))} {
		start := compile(t, d).Start(2)
		state, rng, moves := start.Clone(), rand.NewPCG(1, 2), make([]game.Move, 0, 4096)
		// The average is rounded down: many games to a run catch a rare allocation, and many runs excuse the runtime's own.
		allocations := testing.AllocsPerRun(20, func() {
			for range 20 {
				for state.CopyFrom(start); state.ToMove() != game.Nobody; state.Apply(game.Pick(state, rng.Uint64())) {
					moves = state.Legal(moves[:0])
				}
				state.(game.Reporter).Ending()
			}
		})
		if allocations != 0 {
			t.Errorf("20 games made %v allocations", allocations)
		}
	}
}

func withEverySwitch(d *draft) *draft {
	d.Handicap, d.Hits, d.OneHexMove, d.RetreatLength, d.Advance, d.Recovery = "china", "all", true, new(3), "must", "outside_zones"
	return d
}

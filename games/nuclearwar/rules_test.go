package nuclearwar

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

func edition(tb testing.TB, text string) *game.Edition {
	tb.Helper()
	e, err := Game.ReadEdition([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// play replays a record that is given without its format and game.
func play(tb testing.TB, text string) *State {
	tb.Helper()
	state, err := replay(text)
	if err != nil {
		tb.Fatal(err)
	}
	return state.(*State)
}

func replay(text string) (game.State, error) {
	record, err := game.Catalog{Game}.ReadRecord([]byte("{game: nuclear-war, "+text+"}"), nil)
	if err != nil {
		return nil, err
	}
	return record.Replay(nil)
}

func jsonOf(tb testing.TB, value any) string {
	tb.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestCases(t *testing.T) { gametest.Cases(t, Game, "testdata/cases.yaml") }

func TestCorners(t *testing.T) { gametest.Cases(t, Game, "testdata/corners.yaml") }

func TestWholeGames(t *testing.T) { gametest.Games(t, Game, "testdata/games.jsonl") }

func TestSharedSuite(t *testing.T) {
	for _, text := range []string{"dice", "spinner", "party", "{extends: party, deal: [1, 1, 1, 1, 1]}", "{extends: spinner, redeal: true, carrier_waits: true}"} {
		for players := fewestPlayers; players <= mostPlayers; players++ {
			t.Run(fmt.Sprint(text, players), func(t *testing.T) { gametest.Run(t, edition(t, text), players, 2) })
		}
	}
}

func TestPlayingAndCopyingDoNotAllocate(t *testing.T) {
	fresh := edition(t, "{extends: spinner, redeal: true}").Rules.Start(6)
	state, rng, legal := fresh.Clone(), rand.NewPCG(1, 2), make([]game.Move, 0, mostMoves)
	allocations := testing.AllocsPerRun(1, func() {
		for range 200 {
			for state.CopyFrom(fresh); state.ToMove() != game.Nobody; {
				legal = state.Legal(legal[:0])
				state.Apply(game.Pick(state, rng.Uint64()))
			}
		}
	})
	if allocations != 0 {
		t.Errorf("200 games made %v allocations", allocations)
	}
}

func TestPickFollowsTheWeights(t *testing.T) {
	for _, name := range []string{"dice", "spinner"} {
		for s := range randomStates(edition(t, name), 5, 10) {
			legal, total := s.Legal(nil), 0
			for _, m := range legal {
				total += s.Weight(m)
			}
			picked := map[game.Move]int{}
			for ticket, width := uint64(0), math.MaxUint64/uint64(total); ticket < uint64(total); ticket++ {
				picked[s.Pick(ticket*width+width/2)]++
			}
			for _, m := range legal {
				if picked[m] != s.Weight(m) {
					t.Fatalf("%q has %d of %d tickets, not %d", s.Text(m), picked[m], total, s.Weight(m))
				}
			}
		}
	}
}

// randomStates yields every state but the last of some seeded random games.
func randomStates(e *game.Edition, players, games int) func(func(*State) bool) {
	return func(yield func(*State) bool) {
		rng := rand.NewPCG(uint64(players), 7)
		for range games {
			for s := e.Rules.Start(players).(*State); s.step != Over; s.Apply(s.Pick(rng.Uint64())) {
				if !yield(s) {
					return
				}
			}
		}
	}
}

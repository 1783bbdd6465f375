package countytown

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// reference returns the edition that never changes, for a test to alter.
func reference(t testing.TB) *draft {
	t.Helper()
	file, err := os.ReadFile("testdata/county-town-reference.yaml")
	if err != nil {
		t.Fatal(err)
	}
	d, err := Game.ReadDraft(file)
	if err != nil {
		t.Fatal(err)
	}
	return d.(*draft)
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func compile(t failer, d *draft) *Rules {
	t.Helper()
	rules, faults := d.Compile()
	if faults != nil {
		t.Fatalf("%v", faults)
	}
	return rules.(*Rules)
}

func toJSON(t failer, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

// replay returns the state after some moves from a position written in YAML, or from the start for "".
func replay(t testing.TB, edition any, position string, moves ...string) *State {
	t.Helper()
	file := fmt.Sprintf("game: county-town\nedition: %s\nmoves: %s\n", toJSON(t, edition), toJSON(t, append([]string{}, moves...)))
	if position != "" {
		file += "position: {" + position + "}\n"
	}
	record, err := game.Catalog{Game}.ReadRecord([]byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	state, err := record.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*State)
}

// playRandomly visits each state of a random game but the last, with the move that is then made, and returns the last.
func playRandomly(rules *Rules, seed uint64, visit func(s *State, m game.Move)) *State {
	s, rng := rules.Start(2).(*State), rand.NewPCG(seed, 1)
	for s.ToMove() != game.Nobody {
		m := s.Pick(rng.Uint64())
		visit(s, m)
		s.Apply(m)
	}
	return s
}

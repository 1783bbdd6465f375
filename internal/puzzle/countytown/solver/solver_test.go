package solver

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

var edition, _ = ct.Game.Edition("reconstruction")

type written struct {
	Turn      int               `json:"turn"`
	Phase     string            `json:"phase"`
	Shells    int               `json:"shells"`
	Units     map[string]string `json:"units"`
	Disrupted []string          `json:"disrupted"`
}

// state is nil for a position that breaks a rule.
func (w written) state(t *testing.T) *ct.State {
	t.Helper()
	position := edition.Rules.NewPosition()
	data, _ := json.Marshal(w)
	if err := json.Unmarshal(data, position); err != nil {
		t.Fatal(err)
	}
	state, _ := position.Start()
	s, _ := state.(*ct.State)
	return s
}

func solve(t *testing.T, s *ct.State) Bounds {
	t.Helper()
	start, err := Start(s)
	if err != nil {
		t.Fatal(err)
	}
	solver := New(t.Context(), math.MaxInt)
	return solver.Value(&start)
}

// naive plays every legal move to the end of the game, Japan's last turn included, and remembers nothing.
func naive(s ct.State, player game.Seat, budget *int) float64 {
	if *budget--; *budget < 0 || s.ToMove() == game.Nobody {
		if s.Winners().Has(player) {
			return 1
		}
		return 0
	}
	moves, sum, most, least := s.Legal(nil), 0.0, 0.0, 1.0
	for _, m := range slices.Backward(moves) {
		next := s
		next.Apply(m)
		value := naive(next, player, budget)
		sum, most, least = sum+value, max(most, value), min(least, value)
		if s.ToMove() == player && most == 1 || s.ToMove() == 1-player && least == 0 {
			break
		}
	}
	switch s.ToMove() {
	case game.Chance:
		return sum / float64(len(moves))
	case player:
		return most
	}
	return least
}

// smallPosition scatters a few units in and round the town.
func smallPosition(rng *rand.Rand) written {
	town := []string{"TC", "TW", "TNW", "TNE", "TSW"}
	ring := []string{"F11", "F12", "G11", "G13"}
	outside := []string{"E10", "E11", "E12", "F10", "C7", "A1"}
	w := written{Turn: 6, Phase: "china-combat", Shells: rng.IntN(2), Units: map[string]string{}}
	place := func(count int, units []string, spaces ...[]string) {
		for range count {
			all := slices.Concat(spaces...)
			w.Units[units[rng.IntN(len(units))]] = all[rng.IntN(len(all))]
		}
	}
	place(4, []string{"new1", "kmt358", "bn1", "cav", "gun"}, town, town, ring)
	if rng.IntN(4) == 0 {
		w.Phase = "japan-combat"
		place(2, []string{"relief1", "relief3", "relief6"}, ring, ring, outside)
	} else {
		place(2, []string{"raiders", "ija2", "police"}, town, town, ring)
		place(rng.IntN(2), []string{"puppet2"}, ring, outside)
	}
	for _, unit := range []string{"raiders", "ija2", "police", "puppet2", "bn1"} {
		if w.Units[unit] != "" && rng.IntN(3) > 0 {
			w.Disrupted = append(w.Disrupted, unit)
		}
	}
	return w
}

func TestAgreesWithANaiveSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var inDoubt [2]int
	open := 0
	for range 3000 {
		w := smallPosition(rng)
		s := w.state(t)
		if s == nil {
			continue
		}
		budget := 30_000
		want := naive(*s, s.ToMove(), &budget)
		if budget < 0 {
			continue
		}
		got := solve(t, s)
		if want < got.Low.Float()-1e-12 || want > got.High.Float()+1e-12 {
			t.Fatalf("%+v is worth %v, not %v to %v", w, want, got.Low.Float(), got.High.Float())
		}
		if !got.Exact() {
			open++
		} else if got != won && got != lost {
			inDoubt[s.ToMove()]++
		}
	}
	t.Logf("exact and in doubt: %d for China, %d for Japan; left open: %d", inDoubt[ct.China], inDoubt[ct.Japan], open)
	if inDoubt[ct.China] < 100 || inDoubt[ct.Japan] < 30 || open < 5 {
		t.Error("too few positions of some kind were compared")
	}
}

func TestJapansLastTurnCounts(t *testing.T) {
	// At +3 the police, already disrupted, fall to five faces and are driven deeper into the town by one.
	for _, c := range []struct {
		name      string
		more      map[string]string
		low, high float64
	}{
		{"the relief is far away", map[string]string{"relief1": "A1"}, 5, 5},
		{"the relief can walk in", map[string]string{"relief1": "I14"}, 0, 0},
		{"the relief can only attack a gate", map[string]string{"relief1": "H13", "bn1": "TE", "militia1": "H12", "militia2": "G13"}, 0, 5},
	} {
		c.more["new1"], c.more["police"] = "F11", "TW"
		got := solve(t, written{Turn: 6, Phase: "china-combat", Units: c.more, Disrupted: []string{"police"}}.state(t))
		if want := (Bounds{Certain / 6 * Chance(c.low), Certain / 6 * Chance(c.high)}); got != want {
			t.Errorf("%s: %v to %v, want %v to %v sixths", c.name, got.Low.Float(), got.High.Float(), c.low, c.high)
		}
	}
}

func TestGivesUp(t *testing.T) {
	w := written{Turn: 6, Phase: "china-combat", Units: map[string]string{"new1": "F11", "police": "TW"}}
	start, _ := Start(w.state(t))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for want, solver := range map[error]*Solver{ErrTooLarge: New(t.Context(), 3), context.Canceled: New(ended, 1000)} {
		if solver.Value(&start); !errors.Is(solver.Err(), want) {
			t.Errorf("got %v, want %v", solver.Err(), want)
		}
	}
	w.Turn = 5
	if _, err := Start(w.state(t)); err == nil {
		t.Error("a position before the last turn was taken")
	}
}

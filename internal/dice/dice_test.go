package dice

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

const testSeed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

// The expected values come from Python's hashlib, following docs/dice.md.
func TestTheMethodNeverChanges(t *testing.T) {
	if got := Commitment(testSeed); got != "6c86c6aac5fb24bcf5d9939cb7d7d5645ce39418f449e03b262dd4fa14b4b92b" {
		t.Errorf("commitment %s", got)
	}
	dice := New(testSeed, []string{"ab", "cd"})
	for _, c := range []struct {
		count       int
		total, want uint64
	}{
		{0, 40, 0},
		{1, 6, 1},
		{2, 36, 8},
		{123, 100, 90},
		{7, 1, 0},
		{0, 1<<63 + 1, 6749016926729222778}, // Its first attempt is rejected.
	} {
		if got := dice.ticket(c.count, c.total); got != c.want {
			t.Errorf("ticket %d of %d is %d, want %d", c.count, c.total, got, c.want)
		}
	}
}

func newRecord(t *testing.T) (*game.Record, game.State) {
	t.Helper()
	edition, err := nuclearwar.Game.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	proof := &game.Proof{Commitment: Commitment(testSeed), Seed: testSeed, Entropy: []string{"ab"}}
	return &game.Record{Edition: edition, Players: 2, Dice: proof}, edition.Rules.Start(2)
}

func TestRollsFollowTheWeights(t *testing.T) {
	const rolls = 40_000
	_, state := newRecord(t)
	dice, seen, total := New(testSeed, nil), map[game.Move]float64{}, 0.0
	for count := range rolls {
		seen[dice.Roll(state, count).Move]++
	}
	for _, move := range state.Legal(nil) {
		total += float64(state.Weight(move))
	}
	for _, move := range state.Legal(nil) {
		want := rolls * float64(state.Weight(move)) / total
		if math.Abs(seen[move]-want) > 4*math.Sqrt(want) {
			t.Errorf("%s came up %v times, want about %v", state.Text(move), seen[move], want)
		}
	}
}

func TestVerify(t *testing.T) {
	const deals = 20
	changeLast := func(r *game.Record) {
		r.Moves[deals-1] = map[bool]string{true: "deal 2", false: "deal 1"}[r.Moves[deals-1] == "deal 1"]
	}
	for name, c := range map[string]struct {
		change  func(*game.Record)
		checked int
		fault   string
	}{
		"as played":          {func(*game.Record) {}, deals, ""},
		"a branch":           {func(r *game.Record) { r.Dice.Unchecked = 5; slices.Reverse(r.Moves[:5]) }, deals - 5, ""},
		"a changed roll":     {changeLast, deals - 1, "move 20"},
		"another seed":       {func(r *game.Record) { r.Dice.Seed = NewSeed() }, 0, "committed"},
		"other entropy":      {func(r *game.Record) { r.Dice.Entropy = nil }, -1, "the dice gave"},
		"no proof":           {func(r *game.Record) { r.Dice = nil }, 0, "no seed"},
		"an illegal move":    {func(r *game.Record) { r.Moves[0] = "pass" }, 0, "move 1"},
		"too many unchecked": {func(r *game.Record) { r.Dice.Unchecked = deals + 1 }, 0, "unchecked"},
	} {
		record, state := newRecord(t)
		for count := range deals {
			rolled := New(testSeed, record.Dice.Entropy).Roll(state, count)
			record.Moves = append(record.Moves, rolled.Text)
			state.Apply(rolled.Move)
		}
		c.change(record)
		checked, err := Verify(record)
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) || c.checked >= 0 && checked != c.checked {
			t.Errorf("%s: checked %d with %v, want %d with %q", name, checked, err, c.checked, c.fault)
		}
	}
}

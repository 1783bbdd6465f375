package hex_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/hex"
)

func grid() (spaces []hex.Space) {
	for row := range hex.Rows {
		for column := 1; column <= hex.Columns; column++ {
			spaces = append(spaces, hex.At(row, column))
		}
	}
	return spaces
}

func everySpace() []hex.Space {
	spaces := grid()
	for i := range hex.Extras {
		spaces = append(spaces, hex.Extra(i))
	}
	return spaces
}

func TestEverySpaceIsDistinctAndHexesKeepTheirNames(t *testing.T) {
	if got, want := hex.Of(everySpace()...).Count(), hex.Rows*hex.Columns+hex.Extras; got != want {
		t.Fatalf("%d distinct spaces; want %d", got, want)
	}
	for _, space := range everySpace() {
		if space.OnGrid() != slices.Contains(grid(), space) {
			t.Errorf("space %d: OnGrid is %v", space, space.OnGrid())
		}
		if name := space.String(); space.OnGrid() && (hex.Parse(name) != space || hex.Parse(strings.ToLower(name)) != space) {
			t.Errorf("%s does not parse back", name)
		}
	}
	if f11 := hex.Parse("F11"); f11.Row() != 5 || f11.Column() != 11 {
		t.Errorf("F11 is at row %d, column %d", f11.Row(), f11.Column())
	}
}

func TestParseRefusesWhatIsNoHex(t *testing.T) {
	for _, name := range []string{"", "A", "11", "A0", "A01", "A21", "M1", "A+1", "A-1", "A1 ", "AA1", "@1", "é1", "A99999999999999999999"} {
		if got := hex.Parse(name); got != hex.Nowhere {
			t.Errorf("%q parses as %v", name, got)
		}
	}
}

func TestNeighboursAreTheHexesOneApart(t *testing.T) {
	want := [6]hex.Space{hex.Parse("F11"), hex.Parse("F12"), hex.Parse("G13"), hex.Parse("H13"), hex.Parse("H12"), hex.Parse("G11")}
	if got := hex.Parse("G12").Neighbours(); got != want {
		t.Errorf("G12 touches %v; want %v", got, want)
	}
	for _, one := range grid() {
		around := one.Neighbours()
		for _, other := range grid() {
			x1, y1 := one.Centre()
			x2, y2 := other.Centre()
			if oneApart := math.Abs(math.Hypot(x1-x2, y1-y2)-1) < 1e-9; oneApart != slices.Contains(around[:], other) {
				t.Errorf("%v and %v: one apart is %v", one, other, oneApart)
			}
		}
		if one.OnGrid() && hex.Of(one).Spread() != hex.Of(append(around[:], one)...) {
			t.Errorf("%v spreads to %v", one, slices.Collect(hex.Of(one).Spread().All()))
		}
	}
	for i := range hex.Extras {
		if !hex.Of(hex.Extra(i)).Spread().Empty() {
			t.Errorf("extra space %d spreads onto the grid", i)
		}
	}
}

func TestSetsAgreeWithLists(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	some := func() []hex.Space {
		rarity := 1 + rng.IntN(100)
		return slices.DeleteFunc(everySpace(), func(hex.Space) bool { return rng.IntN(rarity) > 0 })
	}
	for range 200 {
		left, right := some(), some()
		a, b := hex.Of(left...), hex.Of(right...)
		for _, space := range everySpace() {
			inA, inB := slices.Contains(left, space), slices.Contains(right, space)
			if a.Has(space) != inA || a.Or(b).Has(space) != (inA || inB) || a.And(b).Has(space) != (inA && inB) || a.Minus(b).Has(space) != (inA && !inB) {
				t.Fatalf("%v and %v disagree on %v", left, right, space)
			}
		}
		slices.Sort(left)
		if a.Meets(b) != slices.ContainsFunc(left, b.Has) || a.Count() != len(left) || !slices.Equal(slices.Collect(a.All()), left) {
			t.Fatalf("%v is met, counted or listed wrongly", left)
		}
		popped, removed := a, a
		for n, space := range left {
			if removed.Remove(space); popped.Empty() || a.Nth(n) != space || popped.Pop() != space || popped != removed {
				t.Fatalf("%v: space %d is not %v", left, n, space)
			}
		}
		if !popped.Empty() {
			t.Fatalf("%v is not empty after all its spaces are taken", left)
		}
	}
}

package weightfile

import (
	"reflect"
	"strings"
	"testing"
)

type sample struct {
	short [2][2]float32
	long  float64
}

func (s *sample) tables(rows ...string) []Table {
	return []Table{
		NewTable("short", rows, Numbered("h", 2), func(row, column int) *float32 { return &s.short[row][column] }),
		NewTable("long", []string{"bias"}, []string{"value"}, func(_, _ int) *float64 { return &s.long }),
	}
}

var (
	stored = sample{[2][2]float32{{0.1, -2e-9}, {3, 4}}, 1.0 / 3}
	origin = Origin{Method: "by a test", Command: "go test", From: &Origin{Method: "a guess"}, Results: []string{"even [2, 3]"}}
)

func written(t *testing.T) string {
	t.Helper()
	data, err := Write(origin, stored.tables("size", "speed"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWeightsAndTheirOriginComeBackExactly(t *testing.T) {
	var got sample
	gotOrigin, err := Read([]byte(written(t)), got.tables("size", "speed"))
	if err != nil || got != stored || !reflect.DeepEqual(gotOrigin, origin) {
		t.Errorf("read %v, %+v, %v", got, gotOrigin, err)
	}
}

func TestWeightsFollowTheirNamesWhenTheCodeIsReordered(t *testing.T) {
	var got sample
	if _, err := Read([]byte(written(t)), got.tables("speed", "size")); err != nil || got.short != [2][2]float32{stored.short[1], stored.short[0]} {
		t.Errorf("read %v, %v", got, err)
	}
}

func TestAMismatchIsRefused(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"speed"`, `"haste"`, `lacks the row "speed"`},
		{`"speed"`, `"range": [1,2], "speed"`, `the code has no row "range"`},
		{`"long"`, `"wide"`, `lacks the table "long"`},
		{`"long"`, `"wide": {}, "long"`, `the code has no table "wide"`},
		{`["h1","h2"]`, `["h2","h1"]`, `the columns are`},
		{`[3,4]`, `[3]`, `"speed" has 1 weights, not 2`},
		{`[3,4]`, `[3,4,5]`, `"speed" has 3 weights, not 2`},
		{`[3,4]`, `[3,null]`, `"speed" has null`},
		{`[3,4]`, `[3,"4"]`, `"speed" has "4"`},
		{`[3,4]`, `[3,1e99]`, `"speed" has 1e99`},
		{`"by a test"`, `""`, `how its weights were made`},
		{`"tables"`, `tables`, `invalid character`},
	} {
		_, err := Read([]byte(strings.Replace(written(t), c.from, c.to, 1)), new(sample).tables("size", "speed"))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v; want it to mention %s", c.to, err, c.want)
		}
	}
}

func TestAFeatureWithNoNameOfItsOwnIsRefused(t *testing.T) {
	for _, name := range []string{"", "size"} {
		if _, err := Read([]byte(written(t)), new(sample).tables("size", name)); err == nil || !strings.Contains(err.Error(), "row 2 no name") {
			t.Errorf("with %q: got %v", name, err)
		}
	}
}

func TestRoundKeepsFourDigits(t *testing.T) {
	s := sample{[2][2]float32{{123.456, -0.000123456}}, 1.0 / 3}
	if Round(s.tables("size", "speed")); s != (sample{[2][2]float32{{123.5, -0.0001235}}, 0.3333}) {
		t.Errorf("got %v", s)
	}
}

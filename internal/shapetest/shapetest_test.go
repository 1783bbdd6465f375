package shapetest

import (
	"reflect"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

type sampleState struct {
	Side   string         `json:"side" set:"Side"`
	Mode   string         `json:"mode,omitempty" enum:"fast,slow"`
	Scores map[string]int `json:"scores" keyset:"Side"`
	Cards  []string       `json:"cards"`
	Hand   []string       `json:"hand" nullable:"true"`
	Last   *sampleRoll    `json:"last"`
}

type sampleRoll struct {
	Dice [2]int `json:"dice"`
}

func TestTheSchemasRefuseWhatTheTypesDoNotPromise(t *testing.T) {
	state := func(change func(*sampleState)) any {
		s := sampleState{Side: "red", Scores: map[string]int{"red": 1, "blue": 2}, Cards: []string{}}
		change(&s)
		return s
	}
	plain := state(func(*sampleState) {})
	schemas, err := describe(
		Config{Game: &game.Game{Name: "sample"}, Sets: map[string][]string{"Side": {"red", "blue"}}},
		&findings{
			samples:    map[string][]any{"State": {plain}},
			eventTypes: map[string]reflect.Type{"roll": reflect.TypeFor[sampleRoll](), "end": nil},
		}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name, schema string
		value        any
		fits         bool
	}{
		{"nulls where allowed", "State", plain, true},
		{"all given", "State", state(func(s *sampleState) { s.Mode, s.Hand, s.Last = "fast", []string{"a"}, &sampleRoll{} }), true},
		{"a null list", "State", state(func(s *sampleState) { s.Cards = nil }), false},
		{"outside a set", "State", state(func(s *sampleState) { s.Side = "green" }), false},
		{"outside an enum", "State", state(func(s *sampleState) { s.Mode = "idle" }), false},
		{"a key missing", "State", state(func(s *sampleState) { delete(s.Scores, "red") }), false},
		{"a key too many", "State", state(func(s *sampleState) { s.Scores["green"] = 0 }), false},
		{"an event", eventSchema, game.Event{Kind: "roll", Data: sampleRoll{}}, true},
		{"an event without data", eventSchema, game.Event{Kind: "end"}, true},
		{"another kind's data", eventSchema, game.Event{Kind: "end", Data: sampleRoll{}}, false},
		{"a short array", eventSchema, game.Event{Kind: "roll", Data: object{"dice": []int{1}}}, false},
		{"an unknown kind", eventSchema, game.Event{Kind: "spin"}, false},
	} {
		if err := validate(schemas, map[string][]any{test.schema: {test.value}}); (err == nil) != test.fits {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}

package game_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/sandtable-games/sandtable/game"
)

func validate(t *testing.T, schema []byte, file string) error {
	t.Helper()
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	compiler := jsonschema.NewCompiler()
	if err == nil {
		err = compiler.AddResource("schema.json", parsed)
	}
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("schema.json").Validate(value)
}

func TestWhatTheProductWritesFitsItsSchemas(t *testing.T) {
	for _, g := range catalog {
		for _, builtIn := range g.BuiltIn {
			edition, err := g.Edition(builtIn.Name)
			if err != nil {
				t.Fatal(err)
			}
			record := &game.Record{Edition: edition, Players: 2, Moves: []string{"end"}}
			for value, schema := range map[json.Marshaler][]byte{edition: g.Schema(), record: catalog.RecordSchema()} {
				written, _ := value.MarshalJSON()
				if err := validate(t, schema, string(written)); err != nil {
					t.Errorf("%s: %v", builtIn.Name, err)
				}
			}
		}
	}
}

func TestTheRecordSchemaTellsGoodFromBad(t *testing.T) {
	for file, good := range map[string]bool{
		`{"game": "nuclear-war", "edition": {"extends": "dice", "rearm": true}, "position": null}`: true,
		`{"game": "county-town", "position": {"phase": "china-move", "units": {"gun": "F11"}}}`:    true,
		`{"game": "nuclear-war", "edition": {"extends": "dice", "raerm": true}}`:                   false,
		`{"game": "nuclear-war", "edition": {"rearm": true}}`:                                      false,
		`{"game": "county-town", "position": {"phase": "tea"}}`:                                    false,
		`{"game": "chess"}`: false,
	} {
		if err := validate(t, catalog.RecordSchema(), file); (err == nil) != good {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

// Package shapetest writes the JSON Schemas of what a game sends to a client, from the game's Go types,
// and holds seeded games to them. The client's TypeScript types are generated from those schemas.
//
// A field is optional with omitempty or omitzero, and any other pointer may be null. These tags say more:
//
//	nullable:"true"  a slice or a map may be null
//	enum:"a,b"       its strings are among these
//	set:"Name"       its strings are among those of a named set
//	keyset:"Name"    a map has exactly the keys of a named set
package shapetest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/sandtable-games/sandtable/game"
)

var update = flag.Bool("update", false, "rewrite the game's schemas in web/src/api/games")

// folder is where the schemas are kept, seen from a game's package.
const folder = "../../web/src/api/games"

// Config says what to play, and what the Go types cannot say themselves.
type Config struct {
	Game *game.Game
	// Sets has the strings of each set that a tag names.
	Sets map[string][]string
	// Records are played on at random, Games times each. Together they must bring about every kind of event.
	Records []string
	Games   int
}

// Run fails if the stored schemas are stale, or if any JSON of the games played does not fit them.
func Run(t *testing.T, config Config) {
	t.Helper()
	found, err := play(config)
	if err != nil {
		t.Fatal(err)
	}
	comments, err := readComments(".")
	if err != nil {
		t.Fatal(err)
	}
	schemas, err := describe(config, found, comments)
	if err != nil {
		t.Fatal(err)
	}
	if err := validate(schemas, found.samples); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, config.Game.Name+".schema.json")
	if *update {
		if err := os.WriteFile(path, schemas, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(path); err != nil || !bytes.Equal(stored, schemas) {
		t.Errorf("%s is stale; run this test with -update, then `npm run api` in web/", path)
	}
}

func validate(schemas []byte, samples map[string][]any) error {
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(schemas))
	if err != nil {
		return err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schemas.json", parsed); err != nil {
		return err
	}
	for name, values := range samples {
		schema, err := compiler.Compile("schemas.json" + refPrefix + name)
		if err != nil {
			return err
		}
		for _, value := range values {
			if err := validateOne(schema, value); err != nil {
				return err
			}
		}
	}
	return nil
}

func validateOne(schema *jsonschema.Schema, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	sent, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := schema.Validate(sent); err != nil {
		return fmt.Errorf("%w\nin %s", err, data)
	}
	return nil
}

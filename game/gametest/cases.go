package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/game"
)

type object = map[string]any

// Cases runs a YAML file of short cases. Its list `cases` holds records, which take `game` and
// `edition` from the file unless they name their own, each with a `name` and what to `expect`:
//
//	to_move, legal, weights, over, winners   are equal
//	state        the keys given are equal; in the maps inside it, only the keys given are compared
//	has, lacks   moves that are, and are not, legal
//	gone         keys that the state's `units` lacks
//	illegal      the number of the move that is refused, counting from 1
func Cases(t *testing.T, g *game.Game, path string) {
	t.Helper()
	var file struct {
		Game, Edition any
		Cases         []object
	}
	data, err := yaml.YAMLToJSON(readFile(t, path))
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil || len(file.Cases) == 0 {
		t.Fatalf("%s holds no cases: %v", path, err)
	}
	for _, written := range file.Cases {
		t.Run(fmt.Sprint(written["name"]), func(t *testing.T) {
			record := object{"game": file.Game, "edition": file.Edition}
			maps.Copy(record, written)
			delete(record, "name")
			delete(record, "expect")
			expect := convert[object](t, written["expect"])
			if len(expect) == 0 {
				t.Fatal("the case expects nothing")
			}
			checkCase(t, readRecord(t, g, path, record), expect)
		})
	}
}

func checkCase(t *testing.T, record *game.Record, expect object) {
	state, err := record.Replay(nil)
	if number, ok := expect["illegal"]; ok {
		if refused, ok := errors.AsType[*game.MoveError](err); !ok || refused.Number != convert[int](t, number) {
			t.Fatalf("got %v; want move %v refused", err, number)
		}
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	report := game.Describe(state, len(record.Moves), game.Referee)
	got := convert[object](t, report)
	for key, want := range expect {
		switch key {
		case "has", "lacks":
			for _, move := range convert[[]string](t, want) {
				if slices.Contains(report.Legal, move) != (key == "has") {
					t.Errorf("legal %s %q: it does not", key, move)
				}
			}
		case "gone":
			units := convert[struct{ Units object }](t, report.State).Units
			for _, unit := range convert[[]string](t, want) {
				if units[unit] != nil {
					t.Errorf("%s is still on the map", unit)
				}
			}
		default:
			checkPart(t, key, got[key], want)
		}
	}
}

// Games runs a file of whole games, one JSON object a line: `record`, `legal_counts` (how many
// moves are legal before each move) and `final` (the report at the end). It skips other games' lines.
func Games(t *testing.T, g *game.Game, path string) {
	t.Helper()
	played := 0
	for i, line := range bytes.Split(bytes.TrimSpace(readFile(t, path)), []byte("\n")) {
		whole := convert[struct {
			Record, Final object
			LegalCounts   []int `json:"legal_counts"`
		}](t, json.RawMessage(line))
		if whole.Record["game"] != g.Name {
			continue
		}
		played++
		t.Run(fmt.Sprintf("line %d", i+1), func(t *testing.T) {
			record := readRecord(t, g, path, whole.Record)
			state, err := record.Replay(func(moves int, state game.State) {
				if got := len(state.Legal(nil)); moves < len(record.Moves) && got != whole.LegalCounts[moves] {
					t.Fatalf("before move %d, %d moves are legal; want %d", moves+1, got, whole.LegalCounts[moves])
				}
			})
			if err != nil {
				t.Fatal(err)
			}
			checkPart(t, "final", convert[any](t, game.Describe(state, len(record.Moves), game.Referee)), whole.Final)
		})
	}
	if played == 0 {
		t.Fatalf("%s holds no game of %s", path, g.Name)
	}
}

func checkPart(t *testing.T, name string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, withKeysOf(got, want)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
}

// withKeysOf returns got with only those keys of its maps that want has.
func withKeysOf(got, want any) any {
	switch want := want.(type) {
	case object:
		if got, ok := got.(object); ok {
			part := object{}
			for key := range want {
				if value, ok := got[key]; ok {
					part[key] = withKeysOf(value, want[key])
				}
			}
			return part
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			part := make([]any, len(got))
			for i := range got {
				part[i] = withKeysOf(got[i], want[i])
			}
			return part
		}
	}
	return got
}

func readRecord(t *testing.T, g *game.Game, casesPath string, written object) *game.Record {
	t.Helper()
	record, err := game.Catalog{g}.ReadRecord(convert[json.RawMessage](t, written), func(path string) ([]byte, error) {
		return os.ReadFile(filepath.Join(filepath.Dir(casesPath), path))
	})
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// convert changes a value's type by way of JSON.
func convert[V any](t *testing.T, value any) (converted V) {
	t.Helper()
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &converted)
	}
	if err != nil {
		t.Fatal(err)
	}
	return converted
}

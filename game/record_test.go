package game_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

var catalog = game.Catalog{nuclearwar.Game, countytown.Game}

func openFixture(path string) ([]byte, error) {
	text, ok := map[string]string{
		"House/Rules.yaml": "extends: spinner\nname: house\nrearm: false",
		"broken.yaml":      "extends: dice\n\nchance: coin",
	}[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

func TestARecordFindsItsEdition(t *testing.T) {
	for edition, want := range map[string]string{
		"":                            `"name":"dice"`,
		"edition:":                    `"name":"dice"`,
		"edition: ＳＰＩＮＮＥＲ":            `"doomsday":true`,
		"edition: House/Rules.yaml":   `"name":"house"`,
		"edition: {extends: spinner}": `"chance":"spinner"`,
		"edition: {extends: dice, deal: [3, 3, 3, 3, 3]}": `"deal":[3,3,3,3,3]`,
	} {
		record, err := catalog.ReadRecord([]byte("game: nuclear-war\nplayers: 2\nposition:\n"+edition), openFixture)
		if err != nil {
			t.Fatalf("%q: %v", edition, err)
		}
		// What is written holds the edition in full.
		written, err := json.Marshal(record)
		if text := string(written); err != nil || !strings.Contains(text, want) || !strings.Contains(text, `"warheads"`) || strings.Contains(text, "extends") {
			t.Errorf("%q: wrote %s, %v; want %s in it", edition, written, err, want)
		}
	}
}

func TestARecordsFaultsSayWhereAndWhy(t *testing.T) {
	const nuclear = "game: nuclear-war\n"
	for text, want := range map[string]string{
		"players: 2":                      `line 1: the key "game" is missing`,
		"gmae: nuclear-war":               `line 1: unknown key "gmae"; the nearest known one is "game"`,
		"game: chess":                     `there is no game "chess"; the games are nuclear-war, county-town`,
		"format: 2\ngame: chess\nodd: 1":  "line 1: format: format 2 is not one that this release reads",
		nuclear + "mvoes: []":             `line 2: unknown key "mvoes"; the nearest known one is "moves"`,
		nuclear:                           "say how many play, from 2 to 6",
		nuclear + "players: 7":            "line 2: players: this edition is for 2 to 6 players, not 7",
		"game: county-town\nplayers: 3":   "not 3",
		nuclear + "edition: dise":         `line 2: edition: "dise" is neither a built-in edition (dice, spinner, party) nor a file`,
		nuclear + "edition: broken.yaml":  "broken.yaml: line 3: chance: expected one of",
		nuclear + "edition: {extends: x}": `line 2: edition.extends: there is no built-in edition "x"`,
		nuclear + "edition:\n  extends: dice\n  doomsdya: true":                     `line 4: edition: unknown key "doomsdya"; the nearest known one is "doomsday"`,
		nuclear + "edition: {game: county-town}":                                    `this edition is for "county-town", not for nuclear-war`,
		nuclear + "moves:\n" + strings.Repeat("- pass\n", 20_001):                   "at most 20000 moves",
		"game: county-town\nposition:\n  phase: china-move\n  units:\n    gun: Z99": "line 5: position.units.gun: ",
	} {
		_, err := catalog.ReadRecord([]byte(text), openFixture)
		if _, ok := errors.AsType[game.Faults](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v; want %s", text, err, want)
		}
	}
}

func TestPathsAreRefusedWithoutAnOpener(t *testing.T) {
	_, err := catalog.ReadRecord([]byte("game: nuclear-war\nplayers: 2\nedition: record_test.go"), nil)
	if err == nil || !strings.Contains(err.Error(), `no built-in edition "record_test.go"`) {
		t.Errorf("got %v", err)
	}
}

func TestAnEditionsFaultsComeAllAtOnce(t *testing.T) {
	_, err := catalog.ReadEdition([]byte("extends: reconstruction\nturns: six\nhills3: [Z9]\nroads: [[A1, C7]]\n"))
	faults, _ := errors.AsType[game.Faults](err)
	if len(faults) != 3 || faults[0].Line != 2 || faults[1].Line != 3 || faults[2].Line != 4 {
		t.Errorf("got:\n%v", err)
	}
}

func TestAnUnknownKeyHidesOnlyTheFaultsThatItCauses(t *testing.T) {
	edition, err := countytown.Game.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	full, err := json.Marshal(edition)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{
		"extends: reconstruction\nshell: 4\nhills3: [Z9]\nroads: [[A1, C7]]": 3,
		"extends: dice\nauthor: Mei\ndeal: [99, 1, 1, 1, 1]":                 2,
		"extends: reconstruction\nroad: [[A1, B2]]\ntable: [[XX]]":           2,
		strings.Replace(string(full), `"rows"`, `"rwos"`, 1):                 1,
		strings.Replace(string(full), `"town"`, `"towm"`, 1):                 1,
	} {
		_, err := catalog.ReadEdition([]byte(text))
		if faults, _ := errors.AsType[game.Faults](err); len(faults) != want {
			t.Errorf("%.80q: want %d faults, got:\n%v", text, want, err)
		}
	}
}

func TestARecordsOwnFaultsHideNoneInItsParts(t *testing.T) {
	for _, text := range []string{
		"game: nuclear-war\nplayer: 3\nedition: {extends: dice, rearm: 2}",
		"game: county-town\nmoves: end\nposition: {phase: china-move, units: {gun: Z99}}",
	} {
		_, err := catalog.ReadRecord([]byte(text), nil)
		if faults, _ := errors.AsType[game.Faults](err); len(faults) != 2 || faults[0].Line != 2 || faults[1].Line != 3 {
			t.Errorf("%q: got:\n%v", text, err)
		}
	}
}

func FuzzRecord(f *testing.F) {
	f.Add("game: nuclear-war\nplayers: 2\nedition: {extends: dice, deal: [1, 1, 1, 1, 1]}\nmoves: [deal 5, deal 1, draw w10]")
	f.Add("game: nuclear-war\nposition: {turn: p1, players: [{population: 3, hand: [w10], queue: [w20, atlas], carrier: b70, load: 10}, {population: 1, queue: [w10, w10]}]}\nmoves: [draw w10, place w10, target p2, pass, roll 3 4, fire a b c]")
	f.Add("game: county-town\nedition: {extends: reconstruction, town: F9, rows: {A: [1, 9]}}\nposition: {phase: china-combat, units: {gun: F11, puppet1: TW}}\nmoves: [attack TW gun, fight, shell, roll 6]")
	f.Add("game: county-town\nposition: {phase: china-move, units: {cav: D4, relief1: C3}, disrupted: [cav]}\nmoves: [move cav C4, end, resign japan]")
	f.Fuzz(func(t *testing.T, text string) {
		record, err := catalog.ReadRecord([]byte(text), nil)
		if err != nil {
			return
		}
		_, refused := record.Replay(nil)
		written, err := record.YAML()
		if err != nil {
			t.Fatal(err)
		}
		again, err := catalog.ReadRecord(written, nil)
		if err != nil {
			t.Fatalf("what was read does not read back: %v\n%s", err, written)
		}
		if _, err := again.Replay(nil); (err == nil) != (refused == nil) {
			t.Fatalf("the record gave %v, and written again, %v", refused, err)
		}
	})
}

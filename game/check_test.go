package game_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func brief(faults game.Faults) string {
	var parts []string
	for _, fault := range faults {
		parts = append(parts, fmt.Sprintf("%s:%d %s %s", fault.File, fault.Line, fault.Path, fault.Key[strings.LastIndex(fault.Key, ".")+1:]))
	}
	return strings.Join(parts, ", ")
}

const twoCountries = "position: {turn: p1, players: [{population: 5, queue: [w10, w10]}, {population: 7, queue: [w10, w10]}]}"

func TestCheckTellsARecordFromAnEdition(t *testing.T) {
	for file, want := range map[string]string{
		"players: 3": "",
		"edition: spinner\nmoves: []\n" + twoCountries:             "",
		"edition: House/Rules.yaml\nplayers: 2":                    "",
		"edition: broken.yaml\nplayers: 2":                         "broken.yaml:3 chance want_choice",
		"edition:\n  extends: dice\n  deal: []\nplayers: 2":        ":4 deal deal_length",
		"players: 9\nmoves: []":                                    ":2 players players_range",
		"players: 2\nmovs: []":                                     ":3  unknown_key",
		"extends: dice\nplayers: 2":                                ":3  unknown_key",
		strings.Replace(twoCountries, "[w10, w10]", "[w10, x]", 1): ":2 position.players[0].queue[1] unknown_card",
	} {
		if got := brief(catalog.Check([]byte("game: nuclear-war\n"+file), openFixture).Faults); got != want {
			t.Errorf("%q has the faults %q, want %q", file, got, want)
		}
	}
}

func TestCheckKeepsThePositionOfAFaultyEdition(t *testing.T) {
	found := catalog.Check([]byte("game: nuclear-war\nedition: {extends: dice, deal: []}\n"+twoCountries), nil)
	position, _ := json.Marshal(found.Position)
	if found.Edition != nil || found.Draft == nil || !strings.Contains(string(position), `"population":7`) {
		t.Errorf("edition %v, draft %v, position %s", found.Edition, found.Draft, position)
	}
}

func TestAFinishedPositionFailsTheCheckButReplays(t *testing.T) {
	file := []byte("game: nuclear-war\nposition: {turn: p1, players: [{population: 5, queue: [w10, w10]}, {population: 0}]}")
	if got := brief(catalog.Check(file, nil).Faults); got != ":2 position position_over" {
		t.Errorf("the faults are %q", got)
	}
	record, err := catalog.ReadRecord(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	if state, err := record.Replay(nil); err != nil || !state.Winners().Has(0) {
		t.Errorf("p1 has not won: %v", err)
	}
}

func TestCheckQuotesWhatItCannotRead(t *testing.T) {
	const unit = "units: [{id: a, group: besieger, faction: ccp, front: %s}]"
	for keys, want := range map[string]string{
		fmt.Sprintf(unit, "9-6"):        `"9-6"`,
		fmt.Sprintf(unit, "[9]"):        `["9"]`,
		fmt.Sprintf(unit, "[9, a lot]"): `"a lot"`,
		"hill3: [A5, B9]":               `["A5","B9"]`,
		"turns: 3, Turns: {n: 4}":       `{"n":"4"}`,
		"turns: 0":                      `null`,
	} {
		edition := "{extends: reconstruction, " + keys + "}"
		for _, file := range []string{edition, "game: county-town\nedition: " + edition} {
			faults := catalog.Check([]byte(file), nil).Faults
			if got, _ := json.Marshal(faults[0].Written); string(got) != want {
				t.Errorf("%s: %v quotes %s, want %s", file, faults[0], got, want)
			}
		}
	}
}

func TestWarnings(t *testing.T) {
	const (
		town    = "extends: reconstruction\n"
		chinese = "{id: a, group: besieger, faction: ccp, front: [1, 1], artillery: true}"
		raiders = "{id: b, group: garrison, faction: ija, front: [1, 1], raiders: true}"
		sound   = town + "units: [" + chinese + ", " + raiders + "]"
		spinner = "extends: spinner\nresults: [{id: a, times: 1, share: 1}"
	)
	change := func(from, to string) string { return strings.Replace(sound, from, to, 1) }
	for file, want := range map[string]string{
		town: "", "extends: dice": "", "extends: spinner": "", sound: "",
		change(", raiders: true", ""):                                            ":2 units no_raiders",
		change(", artillery: true", ""):                                          ":2 units no_gun",
		change("ija", "puppet"):                                                  "",
		change("ccp", "ccp, defence_only: true"):                                 ":2 units no_attackers",
		change("ija", "ija, back: [2, 1]"):                                       ":2 units[1].back stronger_back",
		town + "shells: 0":                                                       ":2 shells no_shells",
		town + "table: [[AE], [AD], [AR], [NE], [DR], [DR]]\ncolumns: [0]":       ":2 table safe_defender",
		spinner + "]":                                                            ":0 doomsday doomsday_result",
		spinner + ", {id: triple, times: 3}]":                                    ":2 results[1] never_comes_up, :0 doomsday doomsday_result",
		"extends: dice\nanti_missiles: [{id: a, copies: 1, stops: []}]":          ":2 anti_missiles[0].stops stops_nothing",
		"extends: dice\nwarheads: [{id: w, copies: 40, megatons: 20, kills: 5}]": ":0 carriers[0].capacity lifts_nothing",
		"extends: dice\ndoomsday: true\nanti_missiles: []\ncarriers: [{id: c, copies: 30, capacity: 50}]": ":0 warheads[3].megatons too_heavy, :2 doomsday doomsday_warhead",
	} {
		found := catalog.Check([]byte(file), nil)
		if got := brief(found.Warnings); got != want || found.Faults != nil {
			t.Errorf("%q has the warnings %q, want %q; faults: %v", file, got, want, found.Faults)
		}
	}
}

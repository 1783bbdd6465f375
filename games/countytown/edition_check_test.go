package countytown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// summary lists each fault's path and key.
func summary(faults game.Faults) string {
	var parts []string
	for _, fault := range faults {
		if strings.Contains(fault.Text, "{{") {
			return "an argument is missing from: " + fault.Text
		}
		_, key, _ := strings.Cut(fault.Key, ".")
		parts = append(parts, fault.Path+" "+key)
	}
	return strings.Join(parts, ", ")
}

func (d *draft) addUnits(count int, group, faction string) {
	for range count {
		d.Units = append(d.Units, unitDraft{ID: fmt.Sprint("u", len(d.Units)), Group: group, Faction: faction})
	}
}

func TestCompileListsEachFaultOnce(t *testing.T) {
	for _, test := range []struct {
		want  string
		spoil func(d *draft)
	}{
		{"turns out_of_range, shells out_of_range", func(d *draft) { d.Turns, d.Shells = 0, maxShells+1 }},
		{"rows.M row_name", func(d *draft) { d.Rows["M"] = [2]int{1, 2} }},
		{"rows.L[1] out_of_range", func(d *draft) { d.Rows["L"] = [2]int{8, 21} }},
		{"rows.A row_backwards", func(d *draft) { d.Rows["A"] = [2]int{14, 1} }},
		{"town not_a_space", func(d *draft) { d.Town = "middle" }},
		{"town town_space", func(d *draft) { d.Town = "TC" }},
		{"town ring_off_map", func(d *draft) { d.Town = "A3" }},
		{"entries[4] listed_twice, entries[5] town_hex", func(d *draft) { d.Entries = append(d.Entries, "A1", "G12") }},
		{"hills3[0] off_row, hills3[1] two_levels, hills3[2] town_space", func(d *draft) { d.Hills3 = []string{"A15", "A4", "TW"} }},
		{"entries[0] off_map", func(d *draft) {
			*d = draft{Turns: 1, Rows: d.Rows, Town: d.Town, Entries: []string{"A1"}, Units: d.Units[:1], Columns: d.Columns, Table: d.Table}
			delete(d.Rows, "A")
		}},
		{"roads[0][1] road_gap_between", func(d *draft) { d.Roads[0] = slices.Delete(d.Roads[0], 1, 2) }},
		{"roads[0][1] road_gap, roads[1] short_road", func(d *draft) { d.Roads = [][]string{{"A1", "A9"}, {"A1"}} }},
		{"roads[0][1] town_hex", func(d *draft) { d.Roads = [][]string{{"F11", "G12", "H13"}} }},
		{"roads too_many", func(d *draft) { d.Roads = slices.Repeat(d.Roads[:1], maxRoads+1) }},
		{"villages too_many", func(d *draft) { d.Villages = slices.Repeat([]string{"A1"}, maxListedSpaces+1) }},
		{"place_names.A1.zh name_too_long, place_names.X not_a_space", func(d *draft) {
			d.PlaceNames = map[string]game.Names{"A1": {Zh: strings.Repeat("山", maxNameLength+1)}, "A20": {En: "Off the map"}, "X": {}}
		}},
		{"units no_units", func(d *draft) { d.Units = nil }},
		{"units too_many", func(d *draft) { d.addUnits(21, "guerrilla", "ccp") }},
		{"units[1].id duplicate_id, units[2].id unit_id, units[3].id unit_id, units[4].id unit_id", func(d *draft) {
			d.Units[1].ID, d.Units[2].ID, d.Units[3].ID, d.Units[4].ID, d.Units[5].ID = "new1", "two words", "", "Big", "一营"
		}},
		{"units[5].group not_a_choice", func(d *draft) { d.Units[5].Group = "navy" }},
		{"units[11].faction wrong_faction", func(d *draft) { d.Units[11].Faction = "ccp" }},
		{"units[0].front[0] out_of_range, units[0].back[1] out_of_range", func(d *draft) { d.Units[0].Front[0], d.Units[0].Back[1] = -1, 21 }},
		{"units[0] needs_at, units[2].at at_taken, units[5].at needless_at", func(d *draft) { d.Units[0].At, d.Units[2].At, d.Units[5].At = "", "I10", "F11" }},
		{"units[0].raiders chinese_raiders, units[11].artillery japanese_gun", func(d *draft) { d.Units[0].Raiders, d.Units[11].Artillery = true, true }},
		{"units setup", func(d *draft) { d.addUnits(7, "besieger", "ccp") }},
		{"units setup", func(d *draft) { d.addUnits(1, "besieger", "kmt") }},
		{"units setup", func(d *draft) { d.addUnits(8, "garrison", "puppet") }},
		{"entries setup", func(d *draft) { d.Units[0].At, d.Units[1].At = "A1", "L8" }},
		{"entries setup", func(d *draft) { d.Entries = []string{"A1", "A14", "F11"} }},
		{"columns no_columns", func(d *draft) { d.Columns = nil }},
		{"columns[3] column_gap", func(d *draft) { d.Columns[3] = 7 }},
		{"table table_rows, table[0] table_width, table[1][2] not_a_choice", func(d *draft) {
			d.Table, d.Table[0], d.Table[1][2] = d.Table[:5], d.Table[0][1:], "EX"
		}},
		{"handicap not_a_choice, retreat_length out_of_range", func(d *draft) { d.Handicap, d.RetreatLength = "both", new(0) }},
	} {
		d := reference(t)
		test.spoil(d)
		if rules, faults := d.Compile(); rules != nil || summary(faults) != test.want {
			t.Errorf(" got %s\nwant %s", summary(faults), test.want)
		}
	}
}

func TestABlankDraftHasFaultsAndNoRules(t *testing.T) {
	if rules, faults := new(draft).Compile(); rules != nil || len(faults) == 0 {
		t.Errorf("got %v, %v", rules, faults)
	}
}

func TestARoadGapNamesTheMissingHex(t *testing.T) {
	d := reference(t)
	d.Roads = [][]string{{"A1", "A3"}}
	_, faults := d.Compile()
	same(t, "the fault", faults.Error(), "roads[0][1]: the road has a gap: A1 does not touch A3; put A2 between them (C1)")
}

func TestPositionFaults(t *testing.T) {
	rules := compile(t, reference(t))
	for want, p := range map[string]position{
		"turn out_of_range, shells out_of_range, phase not_a_choice": {Turn: new(7), Shells: new(-1), Phase: "setup"},
		"units.gnu unknown_unit, units.gun town_hex, units.hq off_row": {
			Phase: "china-move", Units: map[string]string{"gnu": "A1", "gun": "G12", "hq": "A20"},
		},
		"disrupted[0] no_back, disrupted[1] disrupted_off_map": {
			Phase: "china-move", Units: map[string]string{"gun": "A1"}, Disrupted: []string{"gun", "hq"},
		},
		"units.ija1 stack_enemy, units.kmt217 stack_factions, units.new1 stack_full": {
			Phase: "china-move", Units: map[string]string{"bn1": "A1", "ija1": "A1", "kmt217": "A1", "new1": "A1"}, Disrupted: []string{"kmt217"},
		},
	} {
		p.rules = rules
		if state, faults := p.Start(); state != nil || summary(faults) != want {
			t.Errorf(" got %s\nwant %s", summary(faults), want)
		}
	}
}

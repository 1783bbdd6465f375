package countytown

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

func eachBuiltIn(t *testing.T, test func(t *testing.T, name string, r *Rules)) {
	for _, builtIn := range Game.BuiltIn {
		t.Run(builtIn.Name, func(t *testing.T) {
			edition, err := Game.Edition(builtIn.Name)
			if err != nil {
				t.Fatal(err)
			}
			test(t, builtIn.Name, edition.Rules.(*Rules))
		})
	}
}

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestBuiltInEditionsKeepThePublishedFacts(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, _ string, r *Rules) {
		l, regulars := r.Layout().(layout), r.groups[Regular]
		same(t, "turns and shells", []int{l.Turns, l.Shells}, []int{6, 4})
		same(t, "town", l.Town.ID, "G12")
		same(t, "links", l.Links, [][2]string{{"TW", "F11"}, {"TNW", "F12"}, {"TNE", "G13"}, {"TE", "H13"}, {"TSE", "H12"}, {"TSW", "G11"}})
		same(t, "entries", namesOf(inReadingOrder(r.board.Entries)), []string{"A1", "A14", "L8", "L20"})
		same(t, "ccp regiments", r.ids(regulars&r.alliances[CCP]), []string{"new1", "new2"})
		same(t, "kmt regiments", r.ids(regulars&r.alliances[KMT]), []string{"kmt217", "kmt321", "kmt358"})
		for group, want := range []int{Regular: 5, Besieger: 6, Garrison: 7, Guerrilla: 4, Relief: 6} {
			same(t, groupNames[group]+" units", r.groups[group].Count(), want)
		}
		for besieger := range r.groups[Besieger].All() {
			for regiment := range regulars.All() {
				if r.Counter(besieger).Front.Strength >= r.Counter(regiment).Front.Strength {
					t.Errorf("%s is not weaker than %s", r.id(besieger), r.id(regiment))
				}
			}
		}
		only := func(what string, units, among Units, count int) {
			if units.Count() != count || units&^among != 0 {
				t.Errorf("%s: %v", what, r.ids(units))
			}
		}
		only("one gun, a besieger without a back", r.artillery, r.groups[Besieger]&^r.backed, 1)
		only("the raiders, in the garrison", r.raiders, r.groups[Garrison], 1)
		only("two guerrilla units that only defend", r.defenceOnly, r.groups[Guerrilla], 2)
		only("Japanese relief", r.groups[Relief], r.alliances[IJA], 6)
		if !slices.ContainsFunc(r.counters, func(c Counter) bool { return c.Group == Garrison && c.Faction == Puppet && c.Front.Strength == 2 }) {
			t.Error("the garrison has no puppet unit of strength 2")
		}
		same(t, "a 1 in column -2", r.Results(-2)[0], AD)
		same(t, "handicap", l.Switches.Handicap, "none")
	})
}

func TestBuiltInEditionsKeepThePublishedExamples(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, name string, _ *Rules) {
		first := replay(t, name, "phase: china-move, units: {guerrilla1: D4, relief1: C3}")
		if _, err := game.ParseMove(first, "move guerrilla1 D5"); err != nil {
			t.Error(err)
		}
		same(t, "why not C4", refusalOf(t, first, "move guerrilla1 C4").Key, "refusal.zone_to_zone_detour")

		second := replay(t, name, "phase: japan-combat, units: {gun: F11, hq: F11, puppet1: TW}", "attack F11 puppet1", "fight", "shell", "roll 1")
		same(t, "the fight", second.latest.view(), &combatView{Attack: 2, Defence: 3, Column: -2, Die: 1, Result: "AD"})
	})
}

func TestBuiltInEditionsNameEverythingInEachLanguage(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, _ string, r *Rules) {
		check := func(id string, name *game.Names) {
			if name == nil || name.En == "" || name.Zh == "" || name.Ja == "" {
				t.Errorf("%s is named %+v", id, name)
			}
		}
		l := r.Layout().(layout)
		for _, unit := range l.Units {
			check(unit.ID, unit.Name)
		}
		for _, space := range l.Spaces {
			if space.Village || space.Entry {
				check(space.ID, space.Name)
			}
		}
		same(t, "A1", r.placeNames[hex.Parse("A1")].Zh, "山泉")
	})
}

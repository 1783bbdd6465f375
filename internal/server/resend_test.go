package server

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
)

// act makes moves as one action.
func (g guest) act(moves ...string) {
	g.site.t.Helper()
	for i, move := range moves {
		g.call("POST /moves", object{"version": g.version(), "move": move, "continues": i > 0}).is(200)
	}
}

func TestAnActionIsOneUndoAndAPlainUndoIsOneChoice(t *testing.T) {
	s := newSite(t)
	spectator := s.open(object{"seats": []string{"human", "human"}, "record": object{
		"game": "county-town", "position": object{"phase": "japan-combat", "units": object{"gun": "F11", "hq": "F11", "puppet1": "TW"}},
	}})
	china, japan := spectator.sit("china"), spectator.sit("japan")
	japan.act("attack F11 puppet1", "fight")
	japan.undo().is(200, "moves", 1)
	japan.undo().is(200, "moves", 0)

	japan.act("attack F11 puppet1", "fight")
	s.restart()
	undo := object{"version": japan.version(), "action": true}
	japan.call("POST /undo", undo).is(200, "moves", 0)

	japan.act("attack F11 puppet1")
	s.restart()
	japan.call("POST /undo", undo).is(200, "moves", 1)
	china.call("POST /undo", undo).is(409)
}

func TestAnActionNeverReachesIntoAnotherSeatsMoves(t *testing.T) {
	_, china, _ := newSite(t).skirmish()
	china.call("POST /moves", object{"version": china.version(), "move": "move cav D9", "continues": true}).is(200)
	china.call("POST /undo", object{"version": china.version(), "action": true}).is(200, "moves", 0)
}

func TestAResentLineIsSaidOnce(t *testing.T) {
	s := newSite(t)
	spectator, china, japan := s.skirmish()
	hello := object{"text": "hello", "key": "a"}
	china.call("POST /chat", hello).is(200, "n", 1)
	japan.call("POST /chat", hello).is(200, "n", 2)
	for i := range 101 {
		japan.call("POST /chat", object{"text": "hello", "key": strconv.Itoa(i)}).is(200)
	}
	s.restart()
	china.call("POST /chat", hello).is(200, "n", 1, "text", "hello")
	spectator.rich().has("chat.99.n", 103)
	china.call("POST /chat", object{"text": "hello"}).is(200, "n", 104)
	china.call("POST /chat", object{"text": "hello"}).is(200, "n", 105)
}

func TestATableSaysHowItsEditionDiffers(t *testing.T) {
	s := newSite(t)
	for want, edition := range map[string]any{
		"":            "spinner",
		"redeal":      object{"extends": "spinner", "redeal": true},
		"name redeal": object{"extends": "dice", "redeal": true, "name": "Friday"},
		// This is nearer to spinner, but it was made from dice.
		"doomsday interceptor_next must_fire rearm": object{"extends": "dice", "doomsday": true, "interceptor_next": true, "must_fire": true, "rearm": true},
	} {
		view := s.open(object{"game": "nuclear-war", "edition": edition, "seats": []string{"human", "human"}}).rich()
		summary := s.call("POST /api/summaries", object{"tables": []string{view.text("table.id")}}).is(200, "tables.0.edition", view.text("table.edition"))
		var changes any
		if want != "" {
			changes = strings.Fields(want)
		}
		view.has("table.changes", changes)
		summary.has("tables.0.changes", changes)
	}
}

func TestARecordKeepsItsNamesAndHasItsDiceChecked(t *testing.T) {
	s := newSite(t)
	spectator := s.open(object{"game": "county-town", "seats": []string{"human", "bot:easy"}})
	china := spectator
	china.token = spectator.call("POST /seats/china", object{"invite": spectator.invite, "name": "梅：1，2"}).is(200).text("token")
	china.prefer("stand_in", "easy")
	china.awaitEnd()
	spectator.call("GET /record", nil).is(200, "names", nil)
	written := spectator.call("GET /record?names=true", nil).is(200).raw
	s.call("POST /api/replay", object{"file": written, "brief": true}).is(200, "record.names", []string{"梅：1，2", ""}, "dice.valid", true)

	var record object
	if err := json.Unmarshal(written, &record); err != nil {
		t.Fatal(err)
	}
	record["dice"].(object)["seed"] = "00"
	s.call("POST /api/replay", object{"record": record, "brief": true}).is(200, "dice.valid", false)
	record["names"] = []string{"a", "b", "c"}
	s.call("POST /api/replay", object{"record": record}).is(422, "faults.0.path", "names")
}

func TestNoSeedReachesAReleasedProgram(t *testing.T) {
	t.Setenv("SANDTABLE_TEST_SEED", "1")
	s := newSite(t)
	commitment := func() string { return s.open(humans("nuclear-war", 2)).rich().text("table.commitment") }
	if first, second := commitment(), commitment(); first == second {
		t.Error("two tables have the same dice")
	}
}

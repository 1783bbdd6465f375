package server

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
)

func withCoaches(set *setting) { set.calls.Kits = []bot.Kit{nuclearwar.Kit, countytown.Kit} }

// duel is Nuclear War in which p1 may lay w100 on a Saturn or throw a card away. Only p2's secrets are given.
func duel(people int, hand, queue []string) object {
	return object{"game": "nuclear-war", "moves": []string{"draw w10"}, "position": object{"turn": "p1", "war": true, "players": []object{
		{"population": 25, "hand": []string{"w100", "anti-s", "prop5"}, "queue": []string{"polaris", "saturn"}},
		{"population": people, "hand": hand, "queue": queue},
	}}}
}

// lastTurn is County Town in which China has won unless it lets the relief ride in by the east gate.
func lastTurn(moves ...string) object {
	return object{"game": "county-town", "moves": append([]string{}, moves...), "position": object{
		"turn": 6, "phase": "china-move", "units": object{"new1": "TW", "new2": "TC", "kmt358": "TNE", "bn1": "TSE", "relief6": "J17"},
	}}
}

var gateLeftOpen = []string{"end", "end", "move relief6 TE", "end", "end"}

// consenting seats two people who agree to hints at a record's end.
func (s *site) consenting(record object, first, second string) (a, b guest) {
	table := s.open(object{"seats": []string{"human", "human"}, "record": record})
	a, b = table.sit(first), table.sit(second)
	a.prefer("hints", true)
	b.prefer("hints", true)
	return a, b
}

func TestTheCoachTellsNothingThatTheSeatCannotKnow(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	// Each table has a dice seed of its own, too.
	weak, _ := s.consenting(duel(30, []string{"w20", "prop10"}, []string{"prop5", "prop5"}), "p1", "p2")
	strong, _ := s.consenting(duel(90, []string{"atlas", "w50"}, []string{"b70", "w20"}), "p1", "p2")
	for call, field := range map[string]string{"POST /hint": "steps.0", "GET /warnings": "warnings.0", "GET /standing": "chance"} {
		a, b := weak.call(call, nil).is(200), strong.call(call, nil).is(200)
		if !bytes.Equal(a.raw, b.raw) || a.at(field) == nil {
			t.Errorf("%s gives\n%s\n%s", call, a.raw, b.raw)
		}
	}
}

func TestTheCoachNeedsConsentUntilTheEnd(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	table := s.open(object{"seats": []string{"human", "human"}, "record": lastTurn()})
	china := table.sit("china")
	china.prefer("hints", true)
	refused := func(status int, key string) {
		t.Helper()
		for _, call := range []string{"POST /hint", "GET /warnings", "GET /standing"} {
			china.call(call, nil).is(status, "why.key", key)
			table.call(call, nil).is(401)
		}
	}
	refused(409, "problem.not_started")
	japan := table.sit("japan")
	refused(403, "problem.no_consent")
	japan.prefer("hints", true)
	china.call("GET /standing", nil).is(200)
	japan.prefer("hints", false)
	refused(403, "problem.no_consent")
	table.call("GET /debrief?seat=china", nil).is(403, "why.key", "problem.still_hidden")
	china.call("GET /debrief", nil).is(403, "why.key", "problem.still_hidden")
	china.call("POST /retry", object{"at": 0, "moves": []string{"end"}}).is(403, "why.key", "problem.still_hidden")

	china.play(gateLeftOpen[:2]...)
	japan.play(gateLeftOpen[2:]...)
	china.call("GET /standing", nil).is(200, "lost", true, "chance", 0, "turned.at", 0)
	japan.call("GET /standing", nil).is(200, "lost", false, "turned", nil)
	table.call("GET /debrief", nil).is(422, "why.key", "problem.which_seat")
	own := china.call("GET /debrief", nil).is(200, "seat", "china", "mistakes.0.at", 0)
	for _, same := range []heard{
		table.call("GET /debrief?seat=china", nil), s.call("POST /api/replay/debrief", object{"record": lastTurn(gateLeftOpen...), "seat": "china"}),
	} {
		if !bytes.Equal(own.raw, same.raw) {
			t.Errorf("one game is debriefed as\n%s\n%s", own.raw, same.raw)
		}
	}
	japan.call("GET /debrief", nil).is(200, "seat", "japan", "mistakes", []any{}, "summary.key", "coach.summary.clean")
	china.call("POST /retry", object{"at": 0, "moves": own.at("mistakes.0.better")}).is(200, "verdict", "best", "accepted", true)
}

func TestEveryCallThatSearchesCountsAsAnAnalysis(t *testing.T) {
	t.Parallel()
	s := newSite(t, withLimits(func(l *Limits) { l.AnalysesPerMinute = 1 }))
	table := s.open(object{"seats": []string{"human", "human"}, "record": lastTurn()})
	table.call("GET /standing", nil).is(401)
	for _, answer := range []heard{
		table.call("POST /hint", nil), table.call("GET /warnings", nil), table.call("GET /standing", nil), table.call("GET /debrief", nil),
		table.call("POST /retry", object{"at": 0, "moves": []string{}}),
		s.call("POST /api/replay/debrief", object{"seat": "china"}), s.call("POST /api/replay/retry", object{"at": 0, "moves": []string{}}),
		s.call("GET /api/games/county-town/puzzles/any", nil), s.call("POST /api/games/county-town/puzzles/any/grade", object{"moves": []string{}}),
	} {
		answer.is(429, "why.key", "problem.too_many_analyses")
	}
}

// TestAProgramThatKnowsNoPlansCanFollowHints reads only the fields that a hint had in the first release.
func TestAProgramThatKnowsNoPlansCanFollowHints(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	china, japan := s.consenting(object{"game": "county-town", "position": object{"turn": 6, "phase": "china-move", "units": object{
		"new1": "D9", "bn1": "E10", "gun": "E10", "raiders": "TW", "relief1": "B14",
	}}}, "china", "japan")
	for view := china.call("GET ", nil); view.at("over") != true; view = china.call("GET ", nil) {
		mover := map[string]guest{"china": china, "japan": japan}[view.text("to_move")]
		hint := mover.call("POST /hint", nil).is(200, "version", view.at("version"))
		if len(hint.list("moves")) == 0 || !strings.HasSuffix(hint.text("reason.text"), ".") {
			t.Fatalf("the hint is %s", hint.raw)
		}
		for _, move := range hint.list("moves") {
			mover.play(move.(string))
		}
	}
}

func TestAnOpenGateIsWarnedOfAndThenExplained(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	china, _ := s.consenting(lastTurn(), "china", "japan")
	warned := china.call("GET /warnings", nil).is(200, "warnings.0.before", "end", "warnings.0.says.key", "coach.warn.gate",
		"warnings.0.spaces", []string{"TE"}, "warnings.0.units", []string{"relief6"})
	mend := warned.text("warnings.0.mend.0")
	china.play(mend)
	china.call("GET /warnings", nil).is(200, "warnings", []any{})

	record := lastTurn(gateLeftOpen...)
	s.call("POST /api/replay/debrief", object{"record": record, "seat": "china"}).is(200,
		"mistakes.0.played", []string{"end"}, "mistakes.0.played_chance", 0, "mistakes.0.why.says.key", "coach.why.gate",
		"mistakes.0.sequel.from", 2, "mistakes.0.sequel.to", 5, "mistakes.0.sequel.says.key", "coach.sequel.entered", "luck.net", 0)
	retry := func(at int, moves ...string) heard {
		return s.call("POST /api/replay/retry", object{"record": record, "at": at, "moves": append([]string{}, moves...)})
	}
	retry(0, mend, "end", "end").is(200, "accepted", true, "used", 2)
	retry(0, mend).is(200, "verdict", "unfinished", "accepted", false)
	retry(0, "move new1 F11", "end").is(200, "verdict", "no_better", "accepted", false, "why.says.key", "coach.why.gate")
	retry(0, "move new1 A1", "end").is(422)
	retry(0, "resign china").is(422)
	for _, at := range []int{3, 5, math.MaxInt} {
		retry(at, "end").is(422, "why.key", "problem.no_decision")
	}
	retry(-1, "end").is(422)
	retry(0).is(200, "verdict", "unfinished", "used", 0)
	retry(0, slices.Repeat([]string{"end"}, 201)...).is(422)
	for _, nonsense := range []string{"", "roll 6", strings.Repeat("move ", 100_000)} {
		if answer := retry(0, nonsense).is(422, "move", 1); len(answer.raw) > 2000 {
			t.Errorf("the refusal of %.20q has %d bytes", nonsense, len(answer.raw))
		}
	}
	for _, seat := range []string{"", "referee", "spectator", "chance", "p1"} {
		s.call("POST /api/replay/debrief", object{"record": record, "seat": seat}).is(422, "why.key", "problem.which_seat")
	}
}

func TestAPlanHoldsWhileItIsFollowed(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	china, _ := s.consenting(object{"game": "county-town", "position": object{"turn": 5, "phase": "china-move", "units": object{
		"new1": "D9", "bn1": "E10", "bn2": "H11", "cav": "I14", "militia1": "E13", "raiders": "TC", "puppet1": "TW", "relief1": "B14",
	}}}, "china", "japan")
	ask := func() (hint heard, moves []string) {
		hint = china.call("POST /hint", nil).is(200)
		for step := range hint.list("steps") {
			for _, move := range hint.list(fmt.Sprintf("steps.%d.moves", step)) {
				moves = append(moves, move.(string))
			}
		}
		return hint.has("moves", hint.at("steps.0.moves"), "reason", hint.at("steps.0.reason")), moves
	}
	// The player's own first move is one that no plan would make.
	china.play("move militia1 E14")
	first, plan := ask()
	if len(plan) < 3 || plan[len(plan)-1] != "end" || first.at("then.0") == nil {
		t.Fatalf("the plan is %s", first.raw)
	}
	s.restart()
	for len(plan) > 1 {
		china.play(plan[0])
		plan = plan[1:]
		if hint, left := ask(); !slices.Equal(left, plan) {
			t.Fatalf("%q is left of the plan, but the hint is %q", plan, left)
		} else {
			hint.has("aim", first.at("aim"), "then", first.at("then"))
		}
	}
	china.play("end")
	china.call("POST /hint", nil).is(200, "moves", first.at("then.0.moves"))
}

func TestNuclearWarHidesWhereItTurnedUntilTheEnd(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	p1, _ := s.consenting(object{"game": "nuclear-war", "position": object{"turn": "p1", "war": true, "players": []object{
		{"population": 1, "hand": []string{"w100", "anti-s"}, "queue": []string{"prop5", "prop5"}},
		{"population": 90, "hand": []string{"w20"}, "queue": []string{"w50", "w10"}, "carrier": "saturn"},
	}}, "moves": []string{"draw w10", "place anti-s", "draw w10", "place w10", "target p1", "pass", "roll 3 4"}}, "p1", "p2")
	p1.call("GET /standing", nil).is(200, "lost", true, "turned", nil)
	p1.play("done")
	p1.call("GET /standing", nil).is(200, "lost", true, "turned.at", 1)
	p1.call("GET /debrief", nil).is(200, "mistakes.0.played", []string{"place anti-s"}, "mistakes.0.sequel.says.key", "coach.sequel.killed")
}

func TestAGameWithNoCoachGetsAGeneralOne(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	china, _ := s.consenting(lastTurn(), "china", "japan")
	china.call("GET /warnings", nil).is(200, "warnings", []any{})
	china.call("GET /standing", nil).is(200, "lost", false)
	// Japan could have ridden into the town, and stayed out.
	record := lastTurn("end", "end", "end", "end")
	debrief := s.call("POST /api/replay/debrief", object{"record": record, "seat": "japan"}).
		is(200, "mistakes.0.at", 2, "mistakes.0.better", []string{"move relief6 TE"}, "mistakes.0.why.says.key", "coach.why.general")
	s.call("POST /api/replay/retry", object{"record": record, "at": 2, "moves": debrief.at("mistakes.0.better")}).is(200, "accepted", true)
}

func TestADebriefLeavesOutWhatAStandInDecided(t *testing.T) {
	t.Parallel()
	s := newSite(t, withCoaches)
	// Japan moves first, since China's random moves may leave it no choice.
	record := lastTurn()
	record["position"] = with(record["position"].(object), "turn", 5, "phase", "japan-move")
	china := s.open(object{"seats": []string{"human", "bot:easy"}, "record": record}).sit("china")
	china.prefer("stand_in", "random")
	china.awaitEnd()
	for range 2 {
		china.call("GET /debrief", nil).is(200, "decisions", 0, "mistakes", []any{})
		s.restart()
	}
	if japan := china.call("GET /debrief?seat=japan", nil).is(200); japan.number("decisions") == 0 {
		t.Errorf("a bot's own seat is not judged: %s", japan.raw)
	}
}

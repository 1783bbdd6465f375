package server

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
)

func (h heard) time(path string) time.Time { return must(time.Parse(time.RFC3339, h.text(path))) }

// with returns a set-up with more pairs of a key and a value.
func with(setup object, pairs ...any) object {
	for i := 0; i < len(pairs); i += 2 {
		setup[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return setup
}

func (s *site) twoAt(setup object) (spectator, china, japan guest) {
	s.t.Helper()
	spectator = s.open(setup)
	return spectator, spectator.sit("china"), spectator.sit("japan")
}

// endTurn ends phases until the other side is to move.
func (g guest) endTurn() {
	g.site.t.Helper()
	for view := g.view(); len(view.list("legal")) > 0; {
		view = g.play("end")
	}
}

func (g guest) lastNote(kind, seat string) {
	g.site.t.Helper()
	view := g.rich()
	last := fmt.Sprint("table.notes.", len(view.list("table.notes"))-1)
	view.has(last+".kind", kind, last+".seat", seat)
}

func TestATurnLimitCoversTheTurnAndCannotBeReset(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.twoAt(with(skirmish(), "turn_limit", 600))
	first := china.rich().has("table.turn_limit", 600)
	deadline := first.text("table.deadline")
	if given := first.time("table.deadline").Sub(first.time("table.clock_starts")); given != 10*time.Minute {
		t.Fatalf("the turn has %v after its allowance", given)
	}
	s.passTime(5 * time.Minute)
	china.play("end")
	china.rich().has("table.deadline", deadline)
	china.play("end")
	if left := japan.rich().time("table.deadline").Sub(japan.rich().time("table.now")); left <= 10*time.Minute {
		t.Fatalf("the next player has %v, with no allowance", left)
	}
	china.undo().is(200)
	china.prefer("forced", true)
	s.restart()
	china.rich().has("table.deadline", deadline)

	china.endTurn()
	s.passTime(6 * time.Minute)
	china.undo().is(409, "why.key", "problem.time_is_up")
}

func TestAfterTwoTimeOutsABotKeepsTheSeat(t *testing.T) {
	s := newSite(t)
	spectator, china, japan := s.twoAt(with(outOfReach(), "turn_limit", 600))
	s.passTime(11 * time.Minute)
	china.send(1, "end").is(409)
	japan.awaitTurnOf("japan")
	spectator.rich().has("table.notes", []object{{"n": 1, "kind": "timeout", "seat": "china", "moves": 0}}, "table.seats.0.stand_in", nil)
	spectator.call("GET /history", nil).is(200, "steps.0.bot", true)

	japan.endTurn()
	s.passTime(11 * time.Minute)
	s.eventually("a bot keeps the seat", func() bool { return spectator.rich().at("table.seats.0.away") == true })
	s.restart()
	spectator.lastNote("kept", "china")
	china.call("PUT /preferences?rich=true", object{"stand_in": ""}).is(200, "table.seats.0.away", nil, "table.seats.0.stand_in", nil)
	spectator.lastNote("returned", "china")
}

func TestDowntimeCountsAgainstNoClock(t *testing.T) {
	var down atomic.Pointer[match.Downtime]
	down.Store(new(match.Downtime))
	s := newSite(t, func(set *setting) { set.calls.Downtime = func() match.Downtime { return *down.Load() } })
	_, byTurn, _ := s.twoAt(with(skirmish(), "turn_limit", 600))
	_, byDecision, _ := s.twoAt(with(skirmish(), "time_limit", 600))
	_, _, waiting := s.twoAt(with(skirmish(), "pace", "live"))
	before := []time.Time{byTurn.rich().time("table.deadline"), byDecision.rich().time("table.deadline")}

	from := time.Now().Add(time.Minute)
	down.Store(&match.Downtime{{from.UnixMilli(), from.Add(time.Hour).UnixMilli()}})
	s.passTime(time.Hour + time.Minute)
	s.restart()
	for i, china := range []guest{byTurn.via(s), byDecision.via(s)} {
		if later := china.rich().has("moves", 0).time("table.deadline").Sub(before[i]); later != time.Hour {
			t.Errorf("the deadline is %v later", later)
		}
	}
	waiting.call("POST /claim", nil).is(409, "why.key", "problem.not_absent")
	s.passTime(10 * time.Minute)
	s.eventually("the clocks run out with nobody connected", func() bool { return s.calls.Tables.Stats().Moves >= 2 })
}

func TestAStandInWaitsForAnOwnerWhoMeansToComeBack(t *testing.T) {
	s := newSite(t)
	alone := s.open(with(skirmish("human", "bot:easy"), "turn_limit", 600)).sit("china")
	s.passTime(4 * time.Minute)
	alone.call("PUT /preferences?rich=true", object{"stand_in": "easy", "returning": true}).is(200, "table.held", true)
	s.passTime(time.Hour)
	s.restart()
	if due := must(s.store.Due(t.Context(), time.Time{}, time.Now().Add(48*time.Hour))); len(due) > 0 {
		t.Fatal("a held table is due")
	}
	back := alone.call("PUT /preferences?rich=true", object{"stand_in": ""}).is(200, "moves", 0, "table.held", nil)
	if left := back.time("table.deadline").Sub(back.time("table.now")); left < 5*time.Minute || left > 6*time.Minute {
		t.Errorf("they come back to %v", left)
	}

	_, china, japan := s.skirmish()
	china.call("PUT /preferences", object{"stand_in": "easy", "returning": true}).is(200)
	japan.awaitTurnOf("japan")
	japan.call("PUT /preferences?rich=true", object{"stand_in": "easy", "returning": true}).is(200, "table.held", true)

	// Somebody who is out of the game is not waiting for it.
	country := object{"population": 90, "hand": []string{"w10", "atlas"}, "queue": []string{"polaris", "w10"}}
	table := s.open(object{"seats": []string{"human", "bot:easy", "human"}, "record": object{
		"game": "nuclear-war", "position": object{"turn": "p1", "players": []object{country, country, {"population": 0}}}, "moves": []string{"draw w20"},
	}})
	p1 := table.sit("p1")
	table.sit("p3")
	p1.call("PUT /preferences?rich=true", object{"stand_in": "easy", "returning": true}).is(200, "table.held", true)
	p1.call("POST /proposals", object{"kind": "abandon"}).is(200, "table.proposals.0.waiting", []string{"p3"})
}

func TestChangingBotsStallsNoTurn(t *testing.T) {
	slow, began, _ := ponderer()
	s := newSite(t, slow)
	_, china, japan := s.twoAt(with(skirmish(), "turn_limit", 600))
	china.prefer("stand_in", "hard")
	<-began
	s.passTime(11 * time.Minute)
	china.call("PUT /preferences", object{"stand_in": "easy"}).is(409, "why.key", "problem.time_is_up")
	china.prefer("stand_in", "")
	japan.awaitTurnOf("japan")
}

func TestAPauseStopsTheClockAndResetsNothing(t *testing.T) {
	var down atomic.Pointer[match.Downtime]
	down.Store(new(match.Downtime))
	s := newSite(t, func(set *setting) { set.calls.Downtime = func() match.Downtime { return *down.Load() } })
	_, china, japan := s.twoAt(with(skirmish(), "turn_limit", 600))
	left := func(view heard) time.Duration {
		return view.time("table.deadline").Sub(view.time("table.now")).Round(time.Minute)
	}
	// The server is down for an hour before the first pause, and for an hour within it.
	at := func(after time.Duration) int64 { return time.Now().Add(after).UnixMilli() }
	down.Store(&match.Downtime{{at(time.Minute), at(61 * time.Minute)}, {at(2 * time.Hour), at(3 * time.Hour)}})
	s.passTime(time.Hour)
	for _, want := range []time.Duration{7 * time.Minute, 4 * time.Minute, time.Minute} {
		s.passTime(3 * time.Minute)
		japan.answer(china.propose("pause"), true).is(200, "table.paused", true)
		s.passTime(24 * time.Hour)
		china.call("DELETE /pause", nil).is(200)
		s.restart()
		if got := left(china.rich()); got != want {
			t.Fatalf("%v is left after the pause, want %v", got, want)
		}
	}
	s.passTime(2 * time.Minute)
	japan.awaitTurnOf("japan")
}

func TestAPauseWithAStandInNeitherGivesTimeNorTakesIt(t *testing.T) {
	s := newSite(t)
	china := s.open(with(skirmish("human", "bot:easy"), "turn_limit", 600)).sit("china")
	leave := func() { china.call("PUT /preferences", object{"stand_in": "easy", "returning": true}).is(200) }
	pause := func() { china.call("POST /proposals", object{"kind": "pause"}).is(200, "table.paused", true) }
	resume := func() { china.call("DELETE /pause", nil).is(200) }
	comeBack := func() { china.prefer("stand_in", "") }
	anHour := func() { s.passTime(time.Hour) }
	s.passTime(4 * time.Minute)
	for _, steps := range [][]func(){{pause, leave, anHour, comeBack, resume}, {pause, anHour, resume, leave, anHour, anHour, comeBack}} {
		for _, step := range steps {
			step()
		}
		view := china.rich()
		if left := view.time("table.deadline").Sub(view.time("table.now")).Round(time.Minute); left != 6*time.Minute {
			t.Fatalf("%v is left", left)
		}
	}
}

func TestTakingBackTwoTurnsResetsNoLimit(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.twoAt(with(skirmish(), "turn_limit", 600))
	china.endTurn()
	japan.endTurn()
	for japan.rich().at("can_undo") == true {
		japan.undo().is(200)
	}
	china.rich().has("to_move", "japan", "can_undo", false)
	china.undo().is(409, "why.key", "problem.time_is_up")
}

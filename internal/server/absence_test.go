package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// longAbsence is past a live table's wait, however that is rounded.
const longAbsence = 6 * time.Minute

// threeAtCards is a live game of Nuclear War in which p1 is to lay a card.
func (s *site) threeAtCards() (spectator, p1, p2, p3 guest) {
	s.t.Helper()
	country := object{"population": 90, "hand": []string{"w10", "atlas", "prop5"}, "queue": []string{"polaris", "w10"}}
	spectator = s.open(with(humans("nuclear-war", 3), "pace", "live", "record", object{
		"game": "nuclear-war", "position": object{"turn": "p1", "players": []object{country, country, country}}, "moves": []string{"draw w100"},
	}))
	return spectator, spectator.sit("p1"), spectator.sit("p2"), spectator.sit("p3")
}

func (g guest) answer(n int, agree bool) heard {
	g.site.t.Helper()
	return g.call(fmt.Sprint("PUT /proposals/", n), object{"agree": agree})
}

func (g guest) propose(kind string) int {
	g.site.t.Helper()
	return g.call("POST /proposals", object{"kind": kind}).is(200).number("table.proposals.0.n")
}

func TestTheOthersSeatABotForAnAbsentPlayer(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, p3 := s.threeAtCards()
	view := p2.rich()
	if wait := view.time("table.absent_at").Sub(view.time("table.now")); wait < 4*time.Minute || wait > longAbsence {
		t.Fatalf("the wait is %v", wait)
	}
	p2.call("POST /seats/p1/stand-in", nil).is(409, "why.key", "problem.not_absent")
	s.passTime(longAbsence)
	spectator.call("POST /seats/p1/stand-in", nil).is(401)
	p2.call("POST /seats/p3/stand-in", nil).is(409)
	p2.call("POST /claim", nil).is(422, "why.key", "problem.not_for_two")
	p2.call("POST /seats/p1/stand-in", nil).is(200, "table.seats.0.away", true)
	p3.call("POST /seats/p1/stand-in", nil).is(200, "table.notes.1", nil)
	s.eventually("the bot moves", func() bool { return spectator.view().number("moves") > 1 })
	s.restart()
	p1.call("PUT /preferences?rich=true", object{"stand_in": ""}).is(200, "table.seats.0.away", nil, "table.seats.0.absent_at", nil)

	_, _, slow := s.skirmish()
	_, _, timed := s.twoAt(with(skirmish(), "pace", "live", "turn_limit", 3600))
	s.passTime(longAbsence)
	slow.call("POST /seats/china/stand-in", nil).is(409, "why.key", "problem.not_absent")
	timed.call("POST /seats/china/stand-in", nil).is(409, "why.key", "problem.clock_decides")

	// A limit on each decision would never give the seat to a bot.
	_, _, japan := s.twoAt(with(skirmish(), "pace", "live", "time_limit", 3600))
	s.passTime(longAbsence)
	japan.call("POST /seats/china/stand-in", nil).is(409, "why.key", "problem.clock_decides")
	s.passTime(time.Hour)
	s.eventually("time runs out", func() bool { return japan.view().number("moves") > 0 })
	japan.call("POST /seats/china/stand-in", nil).is(200, "table.seats.0.away", true)
	japan.awaitTurnOf("japan")
	japan.prefer("stand_in", "easy")
	japan.awaitEnd()
}

func TestAGameForTwoIsClaimed(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.twoAt(with(skirmish(), "pace", "live"))
	cards := s.open(with(standoff(), "pace", "live"))
	p1, p2 := cards.sit("p1"), cards.sit("p2")
	watching := cards.follow(nil)
	s.passTime(longAbsence)
	china.call("POST /claim", nil).is(409)
	for range 2 {
		japan.call("POST /claim", nil).is(200, "over", true, "winners", []string{"japan"}, "prompt.key", "prompt.claimed")
		p2.call("POST /claim", nil).is(200, "over", true, "winners", []string{"p2"}, "to_move", nil)
	}
	watching.until("over", true).has("winners", []string{"p2"})
	s.restart()
	japan.call("GET /record", nil).is(200, "moves", []string{"resign china"})
	p1.view().has("legal", []string{})
	p1.send(p1.version(), "place prop25").is(403, "why.key", "problem.game_over")
	p1.call("POST /claim", nil).is(403)
	for _, call := range []string{"/record", "/verify", "/chances", "/debrief", "/history", "/standing"} {
		p2.call("GET "+call, nil).is(200)
	}
	s.call("POST /api/summaries", object{"tables": []string{cards.id}}).is(200, "tables.0.winners", []string{"p2"})
}

func TestAllAgreeToPauseOrAbandon(t *testing.T) {
	s := newSite(t)
	spectator, china, japan := s.twoAt(with(skirmish(), "turn_limit", 600))
	spectator.call("POST /proposals", object{"kind": "pause"}).is(401)
	n := china.propose("pause")
	china.call("POST /proposals", object{"kind": "pause"}).is(200, "table.paused", nil, "table.proposals.0.waiting", []string{"japan"})
	japan.answer(n, false).is(200, "table.proposals", nil)
	japan.answer(n, true).is(200, "table.paused", nil)
	china.call("POST /proposals", object{"kind": "pause"}).is(409, "why.key", "problem.just_declined")

	china.answer(japan.propose("pause"), true).is(200, "table.paused", true, "table.deadline", nil)
	china.send(china.version(), "end").is(409, "why.key", "problem.paused")
	s.passTime(24 * time.Hour)
	s.restart()
	for range 2 {
		resumed := japan.call("DELETE /pause", nil).is(200, "table.paused", nil, "moves", 0, "table.notes.3", nil)
		if left := resumed.time("table.deadline").Sub(resumed.time("table.now")); left < 9*time.Minute {
			t.Fatalf("%v is left after the pause", left)
		}
	}
	china.play("end")
	china.propose("abandon")
	japan.call("POST /proposals", object{"kind": "abandon"}).is(200, "over", true, "winners", []string{}, "table.ending", "abandoned")
	s.restart()
	spectator.rich().has("over", true, "prompt.key", "prompt.abandoned")

	_, _, p2, p3 := s.threeAtCards()
	p3.answer(p2.propose("abandon"), true).is(200, "over", false, "table.proposals.0.waiting", []string{"p1"})
	s.passTime(longAbsence)
	p2.call("POST /seats/p1/stand-in", nil).is(200, "over", false, "table.proposals", nil)

	_, china, _ = s.skirmish()
	china.answer(china.propose("pause"), false).is(200, "table.proposals", nil, "table.notes", nil)
	china.call("POST /proposals", object{"kind": "pause"}).is(409, "why.key", "problem.just_declined")
}

func TestALostSeatIsGivenBackAndReclaimed(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, p3 := s.threeAtCards()
	request := object{"invite": spectator.invite, "claim": "a secret of the new browser's"}
	spectator.call("POST /seats/p1/request", request).is(409, "why.key", "problem.not_absent")
	s.passTime(longAbsence)
	spectator.call("POST /seats/p1/request", object{"invite": "wrong"}).is(403)
	here := p1.follow(object{"rich": true})
	here.next()
	spectator.call("POST /seats/p1/request", request).is(409, "why.key", "problem.owner_is_here")
	_ = here.ws.CloseNow()
	s.eventually("the owner has gone", func() bool { return p2.rich().at("table.seats.0.connected") == false })

	impostor := spectator.call("POST /seats/p1/request", object{"invite": spectator.invite}).is(200)
	p2.answer(impostor.number("n"), true).is(200)
	asked := spectator.call("POST /seats/p1/request", request).is(200)
	spectator.call("POST /seats/p1/request", request).is(200, "n", asked.number("n"), "token", asked.text("token"))
	asker := spectator
	asker.token = asked.text("token")
	p3.answer(impostor.number("n"), true).is(200, "table.proposals.0.check", asked.text("check"), "table.proposals.0.waiting", []string{"p2", "p3"})
	p2.answer(asked.number("n"), true).is(200).lacks(asker.token)
	asker.call("GET ", nil).is(401).lacks("w100")
	p3.answer(asked.number("n"), true).is(200, "table.proposals", nil)

	s.restart()
	spectator.lastNote("given", "p1")
	live := asker.follow(object{"rich": true})
	live.next().has("seat", "p1")
	p1.call("GET ", nil).is(401, "why.key", "problem.seat_given_away")
	for range 2 {
		p1.call("POST /reclaim", nil).is(200, "seat", "p1")
	}
	live.until("problem.why.key", "problem.bad_token")
	live.closedWith(websocket.StatusPolicyViolation)
	asker.call("POST /reclaim", nil).is(401)
	for range 60 {
		p2.prefer("stand_in", "easy")
		p2.prefer("stand_in", "")
	}
	spectator.rich().has("table.notes.0.kind", "given", "table.notes.1.kind", "reclaimed")
}

func TestAHandIsGivenAwayOnlyByTwoOtherPeople(t *testing.T) {
	s := newSite(t)
	cards := s.open(with(standoff(), "pace", "live"))
	cards.sit("p1")
	cards.sit("p2")
	shared := s.open(with(humans("nuclear-war", 3), "pace", "live"))
	for _, seat := range []string{"p1", "p2", "p3"} {
		shared.call("POST /seats/"+seat, object{"invite": shared.invite, "device": "one screen"}).is(200)
	}
	open, china, japan := s.twoAt(with(skirmish(), "pace", "live"))
	s.passTime(longAbsence)
	cards.call("POST /seats/p1/request", object{"invite": cards.invite}).is(409, "why.key", "problem.too_few_to_agree")
	shared.call("POST /seats/"+shared.view().text("to_move")+"/request", object{"invite": shared.invite}).is(409, "why.key", "problem.too_few_to_agree")

	china.answer(open.call("POST /seats/china/request", object{"invite": open.invite}).is(200).number("n"), false).is(200, "table.proposals", nil)
	japan.answer(open.call("POST /seats/china/request", object{"invite": open.invite}).is(200).number("n"), true).is(200)
	china.call("GET ", nil).is(401)
	japan.call("POST /claim", nil).is(409, "why.key", "problem.not_absent")
}

package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// slowTiming leaves a test all the time that it needs between two cues.
var slowTiming = object{"events": object{"attack": 30_000, "intercept": 30_000, "roll": 30_000}, "beat": 30_000, "flight": 30_000, "throw": 30_000}

// launchAt is a live party in which p1 is about to name a target, and p2 has these people and cards.
func launchAt(population int, hand []string, seats ...string) object {
	if seats == nil {
		seats = []string{"human", "human", "human"}
	}
	return object{"seats": seats, "pace": "live", "party": slowTiming, "record": object{
		"game": "nuclear-war", "moves": []string{"draw atlas", "place atlas"},
		"position": object{"turn": "p1", "players": []object{
			{"population": 1, "hand": []string{"prop25", "w20"}, "queue": []string{"w100", "w10"}, "carrier": "saturn"},
			{"population": population, "hand": hand, "queue": []string{"w50", "b70"}},
			{"population": 90, "hand": []string{"prop5"}, "queue": []string{"prop25", "w10"}},
		}},
	}}
}

func (s *site) threeAt(setup object) (spectator, p1, p2, p3 guest) {
	s.t.Helper()
	spectator = s.open(setup)
	return spectator, spectator.sit("p1"), spectator.sit("p2"), spectator.sit("p3")
}

func (h heard) lastCue(field string) int {
	return h.number(fmt.Sprint("table.party.cues.", len(h.list("table.party.cues"))-1, ".", field))
}

func TestEveryTargetHasTheSameFlight(t *testing.T) {
	s := newSite(t)
	var seen []string
	for _, hand := range [][]string{{"w10"}, {"anti-s"}} {
		spectator, p1, p2, _ := s.threeAt(launchAt(900, hand))
		p2.call("PUT /preferences", object{"forced": true, "always_pass": true}).is(200)
		p1.play("target p2")
		launched := spectator.rich().has("to_move", "p2", "table.party.in_step", true)
		if flight := int(launched.time("table.party.flight_ends").UnixMilli()) - launched.lastCue("to"); flight != 30_000 {
			t.Fatalf("the flight takes %d ms after the launch has been shown", flight)
		}
		p2.rich().has("prompt.key", "prompt.flight")
		s.passTime(time.Minute)
		s.eventually("the hit is taken", func() bool { return spectator.view().at("state.last_roll") != nil })
		hit := spectator.rich().has("table.party.flight_ends", nil, "table.notes", nil)
		seen = append(seen, canonical([]any{launched.at("version"), hit.at("version"), hit.at("revision"), hit.lastCue("n")}))
	}
	if seen[0] != seen[1] {
		t.Errorf("the hand shows: %q", seen)
	}
}

func TestAnyTargetMayAskForTime(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, p3 := s.threeAt(launchAt(900, []string{"w10"}))
	asked := object{"version": p1.play("target p2").number("version")}
	p3.call("POST /time", asked).is(403)
	revision := p2.call("POST /time", asked).is(200, "table.party.time_asked", true, "table.party.flight_ends", nil).number("revision")
	p2.call("POST /time", asked).is(200, "revision", revision)
	p1.rich().has("can_undo", false)
	p1.undo().is(422, "why.key", "problem.nothing_to_undo")
	s.passTime(time.Hour)
	s.restart()
	live := spectator.follow(object{"rich": true, "compact": true})
	live.next().has("to_move", "p2", "table.party.time_asked", true)
	p2.play("pass")
	live.until("version", spectator.version()).has("table.party.in_step", true, "table.party.time_asked", nil)
	p2.call("POST /time", asked).is(409, "why.key", "problem.stale")
}

func TestATargetAtASharedScreenIsWaitedFor(t *testing.T) {
	s := newSite(t)
	spectator := s.open(launchAt(900, []string{"w10"}))
	p1 := spectator.sit("p1")
	for _, seat := range []string{"p2", "p3"} {
		spectator.call("POST /seats/"+seat, object{"invite": spectator.invite, "device": "one phone"}).is(200)
	}
	p1.play("target p2")
	spectator.rich().has("to_move", "p2", "table.party.flight_ends", nil)
}

func TestABotWaitsForTheScreensWhateverItHolds(t *testing.T) {
	s := newSite(t)
	for _, hand := range [][]string{{"w10"}, {"anti-s"}} {
		spectator := s.open(launchAt(900, hand, "human", "bot:easy", "human"))
		p1, _ := spectator.sit("p1"), spectator.sit("p3")
		p1.play("target p2")
		s.restart()
		launched := spectator.rich().has("to_move", "p2")
		s.passTime(time.UnixMilli(int64(launched.lastCue("to"))).Sub(launched.time("table.now")) + 28_500*time.Millisecond)
		s.eventually("the bot answers", func() bool { return spectator.version() > launched.number("version") })
		// On a slow machine it may be late, but it is never early.
		if answer := spectator.rich().number("table.party.cues.0.from"); answer < launched.lastCue("to")+30_000 {
			t.Errorf("with %s the answer is shown %d ms after the launch", hand, answer-launched.lastCue("to"))
		}
	}
}

func TestAThrowOnlyRevealsTheRoll(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, _ := s.threeAt(launchAt(900, []string{"w10"}))
	p1.play("target p2")
	s.passTime(31 * time.Second)
	p2.play("pass")
	waiting := spectator.rich().has("table.party.cues.0.thrower", "p1")
	throw := object{"n": waiting.number("table.party.cues.0.n")}
	p2.call("POST /throw", throw).is(200, "revision", waiting.number("revision"))
	for range 2 {
		thrown := p1.call("POST /throw", throw).is(200, "version", waiting.number("version"), "revision", waiting.number("revision")+1,
			"state.last_roll", waiting.at("state.last_roll"), "table.party.cues.0.thrower", nil)
		if thrown.lastCue("from") > int(thrown.time("table.now").UnixMilli()) || thrown.lastCue("to")-thrown.lastCue("from") != 30_000 {
			t.Fatalf("the roll is not on show: %s", canonical(thrown.at("table")))
		}
		s.restart()
	}
}

func TestAPartyNeedsItsGameAndASoundTiming(t *testing.T) {
	s := newSite(t)
	s.call("POST /api/tables", with(skirmish(), "party", slowTiming)).is(422, "why.key", "problem.no_party")
	for _, timing := range []object{{"flight": 100}, {"flight": 4000, "beat": -1}, {"flight": 4000, "events": object{"roll": 30_001}}} {
		s.call("POST /api/tables", with(humans("nuclear-war", 2), "party", timing)).is(422, "why.key", "problem.bad_timing")
	}
	_, china, _ := s.skirmish()
	china.rich().has("table.screen_key", nil)
	china.call("POST /remarks", object{"kind": "threat", "target": "japan"}).is(422, "why.key", "problem.no_party")
}

func TestRemarksAreCheckedAndChangeNoGame(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, p3 := s.threeAt(launchAt(1, []string{"w10"}))
	version := spectator.version()
	spectator.call("POST /remarks", object{"kind": "threat", "target": "p2"}).is(401)
	for range 2 {
		p1.call("POST /remarks", object{"kind": "threat", "target": "p2", "key": "once"}).is(200, "remarks.0.seat", "p1", "remarks.1", nil)
	}
	for _, wrong := range []object{{"kind": "threat"}, {"kind": "plea", "target": "p1"}, {"kind": "peace", "target": "<b>"}, {"kind": "show"}, {"kind": "threat", "target": "p2", "cards": []string{"w20"}}} {
		p1.call("POST /remarks", wrong).is(422, "why.key", "problem.bad_remark")
	}
	// A card in the queue is not in the hand.
	for _, bluff := range [][]string{{"anti-s"}, {"w20", "w20"}, {"w10"}} {
		p1.call("POST /remarks", object{"kind": "show", "cards": bluff}).is(422, "why.key", "problem.not_held")
	}
	p1.call("POST /remarks", object{"kind": "show", "cards": []string{"w20"}}).is(200)
	p2.call("POST /remarks", object{"kind": "bet_winner", "target": "p3"}).is(403, "why.key", "problem.not_out")
	s.restart()
	spectator.rich().has("version", version, "remarks.1.cards", []string{"w20"}, "state.players.0.hand", nil).lacks("prop25")

	status := 200
	for tries := 0; status == 200 && tries < 100; tries++ {
		status = p3.call("POST /remarks", object{"kind": "plea", "target": "p1"}).status
	}
	if status != 409 {
		t.Errorf("a flood of stamps ends with the status %d", status)
	}
}

// killByPropaganda is a table at which p1 puts p2 out with the next move, and p3 then p1.
func killByPropaganda() object {
	country := func(population int) object {
		return object{"population": population, "hand": []string{"w10"}, "queue": []string{"prop25", "w10"}}
	}
	victim := object{"population": 1, "hand": []string{"w100"}, "queue": []string{"w50", "b70"}}
	return object{"seats": []string{"human", "human", "human"}, "record": object{
		"game": "nuclear-war", "moves": []string{"draw atlas", "place atlas"}, "edition": object{"extends": "dice", "secrets": []object{}},
		"position": object{"turn": "p1", "players": []object{country(1), victim, country(90)}},
	}}
}

func TestTheDeadBetAndChooseHeadlinesAndSeeNoMore(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2, _ := s.threeAt(killByPropaganda())
	p1.play("target p2")
	for _, remark := range []object{
		{"kind": "bet_death", "target": "p3"}, {"kind": "bet_death", "target": "p1"}, {"kind": "bet_winner", "target": "p3"},
		{"kind": "headline", "about": 3, "choice": 1}, {"kind": "headline", "about": 3, "choice": 2},
	} {
		p2.call("POST /remarks", remark).is(200)
	}
	p2.call("POST /remarks", object{"kind": "headline", "about": 99}).is(422)
	s.restart()
	anyones := spectator.rich().has("remarks.0.target", "p1", "remarks.1.kind", "bet_winner", "remarks.2.choice", 2, "remarks.3", nil)
	p2.rich().has("remarks", anyones.at("remarks"), "state.players.0", anyones.at("state.players.0"), "state.players.2", anyones.at("state.players.2"))
}

func TestRematchesKeepAScoreUntilThePodium(t *testing.T) {
	s := newSite(t)
	_, p1, p2, p3 := s.threeAt(killByPropaganda())
	first, people := p1.id, []guest{p1, p2, p3}
	p1.call("POST /podium", nil).is(409, "why.key", "problem.game_goes_on")
	screenKey := p1.rich().has("table.evening", nil).text("table.screen_key")
	playOut := func() {
		people[0].play("target p2")
		people[2].play("place w10", "target p1")
	}
	rematch := func() {
		for i, g := range people {
			people[i].id = g.call("POST /rematch?reserve=true", nil).is(200).text("id")
			people[i].token = g.call("POST /rematch/seat", object{}).is(200).text("token")
		}
		people = slices.Concat(people[2:], people[:2])
	}
	playOut()
	p2.rich().has("table.evening", object{"first": first, "game": 1, "scores": []int{0, 0, 0}, "points": []int{3, 1, 6}})
	rematch()
	people[0].rich().has("table.evening", object{"first": first, "game": 2, "scores": []int{6, 3, 1}}, "table.screen_key", screenKey)
	playOut()
	for range 2 {
		people[1].call("POST /podium", nil).is(200, "table.evening.ended", true, "table.evening.points", []int{3, 1, 6})
		s.restart()
	}
	rematch()
	people[0].rich().has("table.evening", nil)
}

func TestAScoreGoesWithItsPlayer(t *testing.T) {
	s := newSite(t)
	_, p1, _, p3 := s.threeAt(with(killByPropaganda(), "party", slowTiming))
	p1.play("target p2")
	p1.call("POST /rematch", nil).is(409, "why.key", "problem.game_goes_on")
	p3.play("place w10", "target p1")
	next := guest{site: s, id: p3.call("POST /rematch?reserve=true", nil).is(200).text("id")}
	next.token = p3.call("POST /rematch/seat", object{}).is(200, "seat", "p1").text("token")
	next.call("DELETE /seats/p3", nil).is(200)
	next.call("PUT /seat", object{"seat": "p3"}).is(200, "table.evening.scores", []int{1, 3, 6})
	// A slow friend whose seat was opened to others keeps their points, and a stranger gets none.
	next.call("DELETE /seats/p2", nil).is(200)
	p1.call("POST /rematch/seat", object{}).is(200, "seat", "p2")
	guest{site: s, id: next.id, invite: next.rich().text("table.invite")}.sit("p1").rich().has("table.evening.scores", []int{0, 3, 6})
}

func TestAPartyGoesOnForItsDeadWhenTheLivingHaveLeft(t *testing.T) {
	s := newSite(t)
	spectator, p1, _, p3 := s.threeAt(with(killByPropaganda(), "pace", "live", "party", object{"flight": 2000}))
	p1.play("target p2")
	for _, living := range []guest{p1, p3} {
		living.call("PUT /preferences?rich=true", object{"stand_in": "easy", "returning": true}).is(200, "table.held", nil)
	}
	s.eventually("the game ends", func() bool {
		s.passTime(100 * time.Millisecond)
		return spectator.view().at("over") == true
	})
}

func TestNobodyBetsOnADeathThatIsOnShow(t *testing.T) {
	s := newSite(t)
	timing := object{"flight": 2000, "events": object{"death": 30_000}}
	_, p1, p2, p3 := s.threeAt(with(killByPropaganda(), "pace", "live", "party", timing))
	p1.play("target p2")
	p3.play("place w10", "target p1")
	p2.call("POST /remarks", object{"kind": "bet_winner", "target": "p3"}).is(200)
	s.passTime(30 * time.Second)
	p2.call("POST /remarks", object{"kind": "bet_death", "target": "p1"}).is(403, "why.key", "problem.game_over")
}

func TestOnlyAPlayersBigScreenGetsTheCode(t *testing.T) {
	s := newSite(t, withLimits(func(*Limits) {}))
	spectator := s.open(humans("nuclear-war", 2))
	p1 := spectator.sit("p1")
	key := p1.rich().text("table.screen_key")
	spectator.rich().lacks(key)
	for _, wrong := range []string{"", spectator.invite} {
		spectator.call("POST /code", object{"screen_key": wrong}).is(403).lacks(spectator.invite)
	}
	spectator.follow(object{"rich": true, "screen_key": "a guess"}).next().has("table.big_screen", nil)
	spectator.follow(object{"rich": true, "screen_key": key}).next().has("seat", nil, "table.big_screen", true, "table.spectators", 1).lacks(key, spectator.invite)

	code := spectator.call("POST /code", object{"screen_key": key}).is(200, "invite", spectator.invite).text("code")
	s.restart()
	spectator.call("POST /code", object{"screen_key": key}).is(200, "code", code)
	s.call("POST /api/join", object{"code": " " + strings.ToLower(strings.ReplaceAll(code, "-", "ー"))}).is(200, "id", spectator.id, "invite", spectator.invite)
	spectator.sit("p2")
	s.call("POST /api/join", object{"code": code}).is(404, "why.key", "problem.bad_join_code")
	spectator.call("POST /code", object{"screen_key": key}).is(409, "why.key", "problem.has_started")
	status := 404
	for tries := 0; status == 404 && tries < 100; tries++ {
		status = s.call("POST /api/join", object{"code": "000000"}).status
	}
	if status != 429 {
		t.Errorf("guessing ends with the status %d", status)
	}
}

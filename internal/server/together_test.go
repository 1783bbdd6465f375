package server

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"
)

func TestAClaimCanBeRetried(t *testing.T) {
	s := newSite(t)
	spectator := s.open(humans("county-town", 2))
	claim := object{"invite": spectator.invite, "name": "阿明", "claim": "a secret of the browser's", "device": "the kitchen's"}
	token := spectator.call("POST /seats/china", claim).is(200).text("token")
	s.restart()
	spectator.call("POST /seats/china", claim).is(200, "token", token)
	spectator.call("POST /seats/japan", claim).is(200).lacks(token)
	claim["claim"] = "some other browser's secret"
	spectator.call("POST /seats/china", claim).is(409)
	spectator.rich().has("table.seats.0.name", "阿明", "table.seats.0.screen", "china", "table.seats.1.screen", "china").lacks("kitchen")

	stored := string(bytes.Join(must(s.store.Read(context.Background(), spectator.id, 0)), nil)) + s.log.String() + string(s.call("GET /metrics", nil).raw)
	if strings.Contains(stored, token) || strings.Contains(stored, "secret") {
		t.Error("a token or a claim was kept")
	}
}

func TestABotCanFillAnOpenSeat(t *testing.T) {
	s := newSite(t)
	spectator := s.open(humans("nuclear-war", 3))
	p1 := spectator.sit("p1")
	spectator.call("PUT /bots/p2", object{"bot": "easy"}).is(403)
	spectator.call("PUT /bots/p2", object{"bot": "easy", "invite": spectator.invite}).is(200, "table.seats.1.kind", "bot", "table.started", false)
	spectator.call("POST /seats/p2", object{"invite": spectator.invite}).is(409)
	p1.call("PUT /bots/p3", object{"bot": "hard"}).is(200, "table.seats.2.bot", "hard", "table.started", true)
}

func TestNamesAndChatStayText(t *testing.T) {
	s := newSite(t)
	spectator := s.open(humans("county-town", 2))
	spectator.call("POST /seats/china", object{"invite": spectator.invite, "name": strings.Repeat("名", 41)}).is(422, "why.args.limit", 40)
	spectator.call("POST /seats/china", object{"invite": spectator.invite, "name": strings.Repeat("名", 40)}).is(200)
	japan := spectator.sit("japan")
	version := japan.version()
	japan.call("POST /chat", object{"text": " <img src=x>\n\u202e'; --\x00"}).is(200, "text", "<img src=x> '; --", "n", 1)
	japan.call("POST /chat", object{"text": " "}).is(422)
	japan.call("POST /chat", object{"text": strings.Repeat("話", 501)}).is(422)
	for range 100 {
		japan.call("POST /chat", object{"text": strings.Repeat("話", 500)}).is(200)
	}
	s.restart()
	spectator.rich().has("version", version, "chat.0.n", 2, "chat.99.n", 101, "chat.99.seat", "japan", "chat.100", nil)
}

func TestARematchRotatesTheSeats(t *testing.T) {
	s := newSite(t)
	spectator := s.open(object{"game": "nuclear-war", "edition": "spinner", "seats": []string{"human", "human", "bot:easy"}, "time_limit": 600})
	p1 := spectator.sit("p1")
	p1.call("POST /rematch", nil).is(409)
	p2 := spectator.sit("p2")
	offer := p1.call("POST /rematch", nil).is(200, "seat", "p2")
	p2.call("POST /rematch", nil).is(200, "id", offer.text("id"), "seat", "p3")
	p2.rich().has("table.rematch.invite", offer.text("invite"))
	spectator.rich().has("table.rematch", object{"id": offer.text("id")})

	next := guest{site: s, id: offer.text("id"), invite: offer.text("invite")}
	next.sit("p2").rich().has("table.seats.0.bot", "easy", "table.edition", "spinner", "table.time_limit", 600).
		lacks(spectator.rich().text("table.commitment"))
}

func TestHintsNeedEveryonesConsent(t *testing.T) {
	s := newSite(t)
	_, p1, p2 := s.standoff()
	p1.prefer("hints", true)
	p1.call("POST /hint", nil).is(403)
	p2.prefer("hints", true)
	p2.call("POST /hint", nil).is(403, "why.key", "problem.not_your_move")
	hint := p1.call("POST /hint", nil).is(200, "version", p1.version(), "reason.key", "hint.playouts")
	if !slices.Contains(p1.view().list("legal"), hint.at("moves.0")) {
		t.Errorf("the hint is not legal: %s", hint.raw)
	}
	s.open(skirmish("human", "bot:easy")).sit("china").rich().has("table.hints_allowed", true)
}

func TestSummaries(t *testing.T) {
	s := newSite(t)
	running, _, _ := s.standoff()
	waiting := s.open(humans("county-town", 2))
	s.call("POST /api/summaries", object{"tables": []string{running.id, "gone", waiting.id}}).
		is(200, "tables.0.to_move", "p1", "tables.0.seats.1.name", "Player p2", "tables.1.id", waiting.id, "tables.1.started", false, "tables.2", nil).
		lacks(running.invite, "prop25")
}

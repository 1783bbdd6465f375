package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"
)

func TestPeopleMoveRenameLeaveAndAreRemoved(t *testing.T) {
	s := newSite(t)
	spectator := s.open(object{"game": "nuclear-war", "seats": []string{"human", "human", "human", "bot:easy"}})
	maker, other := spectator.sit("p2"), spectator.sit("p1")
	live := other.follow(object{"rich": true, "compact": true})
	other.call("POST /chat", object{"text": "mine"}).is(200)
	other.call("PUT /seat", object{"seat": "p2"}).is(409)
	other.call("PUT /seat", object{}).is(422)
	for range 2 {
		other.call("PUT /seat", object{"seat": "p4"}).is(200, "seat", "p4", "table.seats.0.bot", "easy", "chat.0.seat", "p4", "table.maker", "p2")
	}
	live.until("seat", "p4").has("table.seats.3.connected", true, "table.seats.0.connected", false)
	other.call("PUT /seat", object{"name": strings.Repeat("名", 41)}).is(422)
	joined := other.call("PUT /seat", object{"name": "美"}).is(200, "table.seats.3.name", "美").number("table.seats.3.joined")

	other.call("DELETE /seats/p1", nil).is(403, "why.key", "problem.not_the_maker")
	remove := fmt.Sprint("DELETE /seats/p4?joined=", joined)
	maker.call(remove, nil).is(200, "table.seats.3.kind", "open", "chat", []object{})
	live.until("problem.why.key", "problem.bad_token")
	next := spectator.sit("p4")
	maker.call(remove, nil).is(200, "table.seats.3.kind", "human")

	maker.call("DELETE /seat", nil).is(200, "seat", nil, "table.maker", "p4", "table.invite", nil)
	s.restart()
	maker.call("GET ", nil).is(401)
	spectator.sit("p2")
	spectator.sit("p3")
	next.call("DELETE /seat", nil).is(409, "why.key", "problem.has_started")
	next.call("PUT /seat", object{"name": "late"}).is(409)
}

func TestARematchKeepsEachPlayersSeat(t *testing.T) {
	s := newSite(t)
	_, p1, p2, p3 := s.threeAtCards()
	p2.call("POST /rematch/seat", object{}).is(409, "why.key", "problem.no_rematch")
	offer := p1.call("POST /rematch?reserve=true", nil).is(200)
	next := guest{site: s, id: offer.text("id"), invite: offer.text("invite")}
	next.rich().has("table.seats.0.reserved_for", "p3", "table.live", true)
	next.call("POST /seats/p1", object{"invite": next.invite}).is(409, "why.key", "problem.seat_reserved")
	next.call("PUT /bots/p1", object{"invite": next.invite, "bot": "easy"}).is(409)
	s.call("POST /api/summaries", object{"tables": []string{p3.id}}).is(200, "tables.0.rematch", next.id)

	next.token = p1.call("POST /rematch/seat", object{"name": "One"}).is(200, "seat", "p2").text("token")
	p1.call("POST /rematch/seat", object{"device": "a second one"}).is(200, "seat", "p2", "token", next.token)
	// A program that knows nothing of reserving goes by its own answer.
	own := p2.call("POST /rematch", nil).is(200, "seat", "p3").text("invite")
	next.call("POST /seats/p1", object{"invite": next.rich().text("table.invite")}).is(409, "why.key", "problem.seat_reserved")
	next.call("POST /seats/p3", object{"invite": own}).is(200)
	s.restart()
	next.call("DELETE /seats/p1", nil).is(200, "table.seats.0.reserved_for", nil)
	next.call("PUT /bots/p1", object{"bot": "easy"}).is(200, "table.started", true)
	p3.call("POST /rematch/seat", object{}).is(409, "why.key", "problem.seat_taken")
}

func TestAllTheChatCanBeRead(t *testing.T) {
	s := newSite(t)
	spectator, china, _ := s.skirmish()
	for i := range 130 {
		china.call("POST /chat", object{"text": fmt.Sprint("line ", i+1)}).is(200)
	}
	spectator.rich().has("chat.0.n", 31)
	spectator.call("GET /chat?before=31", nil).is(200, "lines.0.text", "line 1", "lines.29.n", 30, "lines.30", nil)
	s.call("POST /api/summaries", object{"tables": []string{china.id}}).is(200, "tables.0.chat", 130)
}

func TestAnInvitationHasAPreviewAndCanBeChecked(t *testing.T) {
	s := newSite(t, func(set *setting) {
		set.server.Client = fstest.MapFS{"index.html": {Data: []byte("<head></head>")}}
		set.server.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	spectator, _, _ := s.standoff()
	spectator.call("POST /invitation", object{"invite": spectator.invite}).is(200, "valid", true)
	spectator.call("POST /invitation", object{"invite": spectator.invite[:10]}).is(200, "valid", false)

	chained := []string{"X-Forwarded-Host", "games.example.org, inner.example.org", "X-Forwarded-Proto", "https, http"}
	page := s.call("GET /t/"+spectator.id, nil, chained...).is(200).lacks("Player", "nuclear", spectator.id)
	if !strings.Contains(string(page.raw), `og:image" content="https://games.example.org/icon-512.png"`) {
		t.Errorf("the page is %s", page.raw)
	}
	s.call("GET /t/x", nil, "X-Forwarded-Host", `"><script>`).is(200).lacks("<script>")
	s.call("POST /api/tables", standoff(), append(chained, "Origin", "https://games.example.org")...).is(http.StatusCreated)
}

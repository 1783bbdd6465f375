package server

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/push/pushtest"
)

// phone is a browser behind a push service.
type phone struct {
	*pushtest.Service
	site *site
}

func siteWithPhones(t *testing.T, location string, count int) (s *site, phones []phone) {
	var hosts []string
	for range count {
		phones = append(phones, phone{Service: pushtest.Start(t)})
		hosts = append(hosts, phones[len(phones)-1].URL)
	}
	option := func(set *setting) { set.push.Hosts = hosts }
	if location == "" {
		s = newSite(t, option)
	} else {
		s = siteOn(t, location, option)
	}
	for i := range phones {
		phones[i].site = s
	}
	return s, phones
}

func (p phone) subscription() object {
	return object{"endpoint": p.Endpoint, "expirationTime": nil, "keys": object{"p256dh": p.P256dh, "auth": p.Auth}}
}

func (p phone) hears(kind string) heard {
	p.site.t.Helper()
	select {
	case message := <-p.Messages:
		p.site.call("GET /api/push", nil).is(200, "key", message.SenderKey)
		return hear(p.site.t, []byte(message.Payload)).has("kind", kind)
	case <-time.After(patience):
		p.site.t.Fatal("no notice came")
		return heard{}
	}
}

// nextDue returns how long it is until some table is due, to the minute, or -1.
func (s *site) nextDue() int {
	now := s.calls.Tables.Now()
	for minutes := range 61 {
		if len(must(s.store.Due(s.t.Context(), time.Time{}, now.Add(time.Duration(minutes)*time.Minute)))) > 0 {
			return minutes
		}
	}
	return -1
}

// hearsNoMore waits until the database holds nothing more to send.
func (p phone) hearsNoMore() {
	p.site.t.Helper()
	p.site.eventually("nothing is due", func() bool { return p.site.nextDue() < 0 })
	if len(p.Messages) > 0 {
		p.site.t.Fatalf("one more notice came: %s", (<-p.Messages).Payload)
	}
}

func (g guest) awaitPush(state string) {
	g.site.t.Helper()
	g.site.eventually("notices are "+state, func() bool { return g.rich().text("push") == state })
}

func TestATurnThatStandsIsAnnouncedOnce(t *testing.T) {
	s, phones := siteWithPhones(t, "", 1)
	spectator, china, japan := s.skirmish()
	spectator.call("POST /push", phones[0].subscription()).is(401)
	japan.call("POST /push", phones[0].subscription()).is(200, "subscribed", true)
	china.play("end")
	for range 3 {
		china.play("end")
		china.undo().is(200)
	}
	s.passTime(time.Minute)
	phones[0].hearsNoMore()

	china.play("end")
	s.restart()
	s.passTime(time.Minute)
	phones[0].hears("turn").has("table", japan.id, "game", "county-town", "seat", "japan")
	s.restart()
	japan.call("POST /push", phones[0].subscription()).is(200)
	japan.rich().has("push", "on").lacks(phones[0].Endpoint, phones[0].Auth)
	phones[0].hearsNoMore()

	japan.call("DELETE /push", nil).is(200, "subscribed", false)
	japan.rich().has("push", nil)
	japan.call("POST /push", phone{Service: pushtest.Start(t)}.subscription()).is(422, "why.key", "problem.bad_push")
}

func TestANoticeOutlastsRefusalsAndAnEndedSubscription(t *testing.T) {
	s, phones := siteWithPhones(t, "", 2)
	old, renewed := phones[0], phones[1]
	_, china, japan := s.skirmish()
	japan.call("POST /push", old.subscription()).is(200)
	old.Refusals <- pushtest.Refusal{Status: http.StatusTooManyRequests, RetryAfter: "590"}
	old.Refusals <- pushtest.Refusal{Status: http.StatusGone}
	china.endTurn()
	s.passTime(time.Minute)
	japan.awaitPush("unreachable")
	if minutes := s.nextDue(); minutes != 10 && minutes != 9 {
		t.Fatalf("the next try is in %d minutes", minutes)
	}
	s.restart()
	s.passTime(10 * time.Minute)
	japan.awaitPush("gone")
	old.hearsNoMore()

	china.call("PUT /push", object{"subscription": renewed.subscription()}).is(200, "subscribed", false)
	japan.call("PUT /push", object{"subscription": renewed.subscription()}).is(200, "subscribed", true)
	renewed.hears("turn")
	japan.call("PUT /push", object{"subscription": old.subscription(), "old": "another device's"}).is(200, "subscribed", false)
	japan.call("PUT /push", object{"subscription": old.subscription(), "old": renewed.Endpoint}).is(200, "subscribed", true)
	old.hearsNoMore()

	old.Refusals <- pushtest.Refusal{Status: http.StatusForbidden}
	china.propose("abandon")
	japan.awaitPush("refused")
	old.hearsNoMore()
}

func TestPlayersAreToldOfTimeOutsAndRematches(t *testing.T) {
	s, phones := siteWithPhones(t, "", 1)
	_, china, japan := s.twoAt(with(outOfReach(), "turn_limit", 7200))
	china.call("POST /push", phones[0].subscription()).is(200)
	s.passTime(3 * time.Hour)
	phones[0].hears("timeout")
	japan.awaitTurnOf("japan")
	japan.endTurn()
	s.passTime(time.Minute)
	phones[0].hears("turn")
	s.passTime(3 * time.Hour)
	phones[0].hears("replaced")
	japan.awaitTurnOf("japan")
	japan.play("resign japan")

	next := guest{site: s, id: japan.call("POST /rematch?reserve=true", nil).is(200).text("id")}
	phones[0].hears("rematch").has("table", china.id)
	china.call("POST /rematch/seat", object{}).is(200)
	next.token = japan.call("POST /rematch/seat", object{}).is(200, "seat", "china").text("token")
	next.endTurn()
	s.passTime(time.Minute)
	phones[0].hears("turn").has("table", next.id)
}

func TestTwoServersSendANoticeOnce(t *testing.T) {
	address := postgresAddress(t)
	s, phones := siteWithPhones(t, address, 1)
	other := siteOn(t, address, s.options...)
	const tables = 8
	for range tables {
		_, china, japan := s.skirmish()
		japan.call("POST /push", phones[0].subscription()).is(200)
		china.endTurn()
	}
	other.passTime(20 * time.Second)
	s.passTime(20 * time.Second)
	told := map[string]bool{}
	for range tables {
		told[fmt.Sprint(phones[0].hears("turn").at("table"))] = true
	}
	if phones[0].hearsNoMore(); len(told) != tables {
		t.Errorf("%d of %d tables were told", len(told), tables)
	}
}

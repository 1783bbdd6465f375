package server

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/upkeep"
)

// browser keeps the server's cookie, and nothing else.
type browser struct {
	site   *site
	cookie *http.Cookie
}

func (s *site) newBrowser() *browser { return &browser{s, &http.Cookie{Name: "none"}} }

func (b *browser) call(line string, body any) heard {
	b.site.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	h := b.site.call(method+" /api/player"+path, body, "Cookie", b.cookie.Name+"="+b.cookie.Value)
	if set := h.header.Get("Set-Cookie"); set != "" {
		b.cookie = must(http.ParseSetCookie(set))
	}
	return h
}

func (b *browser) sync(news object) heard {
	b.site.t.Helper()
	return b.call("POST ", news).is(200)
}

func (b *browser) join(g guest) heard {
	b.site.t.Helper()
	return b.sync(object{"tables": []object{{"id": g.id, "seats": []object{{"seat": "any", "token": g.token}}}}})
}

func (b *browser) redeem(code, claim string) heard {
	b.site.t.Helper()
	return b.call("POST /redeem", object{"code": code, "claim": claim + "'s random secret"})
}

// everythingStored returns a table's log and all the items.
func (s *site) everythingStored(table string) string {
	all := must(s.store.Read(s.t.Context(), table, 0))
	for _, kind := range []string{"player", "revoked_player", "player_code", "listing"} {
		for _, item := range must(s.store.Items(s.t.Context(), kind, time.Time{}, 1000)) {
			all = append(all, []byte(item.Name), item.Value)
		}
	}
	return string(bytes.Join(all, nil)) + s.log.String()
}

func TestACookieFetchesSeatsAndProgress(t *testing.T) {
	s := newSite(t)
	spectator, p1, _ := s.standoff()
	own := s.newBrowser()
	first := own.sync(object{})
	if c := own.cookie; !c.HttpOnly || c.Path != "/api/player" || c.SameSite != http.SameSiteStrictMode || c.MaxAge < 365*24*3600 {
		t.Errorf("the cookie is %v", c)
	}
	id := first.text("id")
	saved := own.sync(object{"id": id, "revision": 1, "progress": object{"name": "阿明"}}).has("revision", 2)
	own.sync(object{"id": id, "revision": 1, "progress": object{"name": "stale"}}).has("progress.name", "阿明")
	own.sync(object{"id": id, "revision": saved.number("revision")}).has("unchanged", true, "progress", nil)
	own.call("POST ", object{"progress": strings.Repeat("x", 300_000)}).is(422, "why.key", "problem.too_much_progress")
	own.join(guest{id: p1.id, token: "a guess"}).has("tables", nil)
	own.join(p1)

	s.restart()
	own.sync(object{}).has("id", id, "tables.0.seats", []object{{"seat": "p1", "token": p1.token}}, "progress.name", "阿明")
	s.newBrowser().sync(object{"id": id}).lacks(p1.token, "阿明", id)
	cookie := []string{"Cookie", own.cookie.Name + "=" + own.cookie.Value}
	s.call("GET /api/tables/"+p1.id+"?rich=true", nil, cookie...).is(200, "seat", nil).lacks("prop25")
	s.call("POST /api/tables/"+p1.id+"/moves", object{"version": 1, "move": "place prop25"}, cookie...).is(401)
	s.call("POST /api/player", object{}, append(cookie, "Sec-Fetch-Site", "cross-site")...).is(403).lacks(p1.token)
	heard{t: t, raw: []byte(s.everythingStored(spectator.id))}.lacks(own.cookie.Value, p1.token, "阿明")

	own.sync(object{"id": id, "hide": []string{p1.id}}).has("tables.0.hidden", true).lacks(p1.token)
	for range 3 {
		s.passTime(300 * 24 * time.Hour)
		own.sync(object{}).has("id", id)
	}
}

func TestACodeMovesAPlayerOnceAndSoon(t *testing.T) {
	s := newSite(t)
	_, p1, _ := s.standoff()
	own, other := s.newBrowser(), s.newBrowser()
	own.call("POST /code", nil).is(403)
	own.join(p1)
	code := own.call("POST /code", nil).is(200).text("code")
	heard{t: t, raw: []byte(s.everythingStored(p1.id))}.lacks(own.cookie.Value, strings.ReplaceAll(code, "-", ""))
	wide := strings.Map(func(r rune) rune { return r + 'ａ' - 'a' }, strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(code)))
	other.redeem(" "+wide+"\n", "the other").is(200)
	other.redeem(code, "the other").is(200)
	other.sync(object{}).has("tables.0.seats.0.token", p1.token)
	s.newBrowser().redeem(code, "a third").is(422, "why.key", "problem.bad_code")

	code = own.call("POST /code", nil).is(200).text("code")
	s.passTime(11 * time.Minute)
	s.newBrowser().redeem(code, "a third").is(422)

	guesser := newSite(t, func(set *setting) { set.server.Limits.NoRates = false }).newBrowser()
	refused := 0
	for range 30 {
		if guesser.redeem("0000-0000-0000", "a guesser").status == http.StatusTooManyRequests {
			refused++
		}
	}
	if refused == 0 {
		t.Error("guesses are not limited")
	}
}

func TestRevokingEndsTheOldKeyAndItsTokens(t *testing.T) {
	address := postgresAddress(t)
	s, other := siteOn(t, address), siteOn(t, address)
	_, p1, _ := s.standoff()
	own := s.newBrowser()
	id := own.join(p1).text("id")
	thief, rival := &browser{other, own.cookie}, &browser{other, own.cookie}
	code := thief.call("POST /code", nil).is(200).text("code")
	spying := p1.via(other).follow(object{"rich": true})
	spying.next()

	(&browser{s, own.cookie}).call("POST /key", nil).is(200) // Its answer is lost.
	own.sync(object{}).has("id", id)
	rival.call("POST /key", nil).is(200)
	own.call("POST /key", nil).is(200)
	renewed := p1
	renewed.token = own.sync(object{}).has("id", id).lacks(p1.token).text("tables.0.seats.0.token")
	renewed.via(other).rich().has("seat", "p1")
	p1.call("GET ", nil).is(401)
	spying.until("problem.why.key", "problem.bad_token")
	for _, b := range []*browser{thief, rival} {
		b.call("POST /code", nil).is(403)
		b.sync(object{}).has("revoked", true, "tables", nil)
	}
	s.newBrowser().redeem(code, "the thief").is(422)
	own.sync(object{}).has("tables.0.seats.0.token", renewed.token)
}

func TestAPlayerDeletesWhatIsKept(t *testing.T) {
	for name, location := range map[string]string{"SQLite": storetest.SQLite(t), "PostgreSQL": postgresAddress(t)} {
		t.Run(name, func(t *testing.T) {
			s, phones := siteWithPhones(t, location, 1)
			spectator, china, japan := s.skirmish()
			china.call("POST /chat", object{"text": "my address"}).is(200)
			china.call("POST /push", phones[0].subscription()).is(200)
			japan.call("POST /chat", object{"text": "stays"}).is(200)
			alone := s.open(skirmish("human", "bot:easy")).sit("china")
			left := s.open(humans("nuclear-war", 3))
			left.sit("p2")
			left = left.sit("p1")
			own := s.newBrowser()
			for _, seat := range []guest{china, alone, left} {
				own.join(seat)
			}
			left.call("DELETE /seat", nil).is(200)
			own.join(left).has("tables.2.seats", []object{})
			own.sync(object{"id": own.sync(object{}).text("id"), "hide": []string{left.id}})
			second := &browser{s, own.cookie}

			own.call("DELETE ", nil).is(200)
			own.call("DELETE ", nil).is(200)
			japan.awaitTurnOf("japan")
			for range 2 {
				spectator.rich().has("table.seats.0.name", "", "table.seats.0.left", true, "chat.0.text", "stays", "chat.1", nil)
				china.call("GET ", nil).is(401)
				alone.call("GET ", nil).is(404)
				s.restart()
			}
			heard{t: t, raw: []byte(s.everythingStored(china.id) + s.everythingStored(left.id))}.lacks("Player china", "Player p1", "my address", phones[0].Endpoint)
			left.token = ""
			left.rich().has("table.seats.1.name", "Player p2")
			if kept := must(s.store.Items(t.Context(), "player", time.Time{}, 10)); len(kept) > 0 {
				t.Error("the profile is still kept")
			}
			second.sync(object{}).has("revoked", true)
			second.sync(object{"anew": true}).has("revoked", nil, "revision", 1)
		})
	}
}

func TestDeletingAPlayerSparesWhatOthersStillHave(t *testing.T) {
	s := newSite(t)
	spectator, owner, japan := s.twoAt(with(skirmish(), "pace", "live"))
	s.passTime(longAbsence)
	asked, asker := spectator.call("POST /seats/china/request", object{"invite": spectator.invite}).is(200), spectator
	asker.token = asked.text("token")
	japan.answer(asked.number("n"), true).is(200)
	both := s.newBrowser()
	both.join(asker)
	both.join(owner).has("tables.0.seats.1.token", asker.token)

	next := guest{site: s, id: japan.call("POST /rematch?reserve=true", nil).is(200).text("id")}
	next.token = japan.call("POST /rematch/seat", object{}).is(200).text("token")
	for _, seats := range [][]guest{{asker}, {japan, next}} {
		leaver := s.newBrowser()
		for _, seat := range seats {
			leaver.join(seat)
		}
		leaver.call("DELETE ", nil).is(200)
	}
	owner.call("POST /reclaim", nil).is(200, "seat", "china", "table.seats.0.left", nil)
	owner.call("POST /rematch/seat", object{}).is(200, "seat", "japan")
}

func TestOldTablesExpire(t *testing.T) {
	const day = 24 * time.Hour
	s := newSite(t)
	finished, china, _ := s.skirmish()
	china.play("resign china")
	abandoned, _, _ := s.skirmish()
	unstarted := s.open(with(skirmish(), "listed", true)).sit("china")
	timed, _, _ := s.twoAt(with(skirmish(), "turn_limit", 100*24*3600))
	paused, first, second := s.skirmish()
	second.answer(first.propose("pause"), true).is(200)
	played, mover, _ := s.skirmish()
	s.passTime(20 * day)
	mover.play("end")
	s.passTime(20 * day)

	tables := upkeep.Tables{Store: s.store.Store, Games: s.calls.Games}
	if count := must(tables.Expire(t.Context(), s.calls.Tables, 30*day)); count != 3 {
		t.Errorf("%d tables expired", count)
	}
	for status, guests := range map[int][]guest{404: {finished, abandoned, unstarted}, 200: {timed, paused, played}} {
		for _, g := range guests {
			g.call("GET ", nil).is(status)
		}
	}
}

func TestDeletingAPlayerReachesTablesThatLeftTheirList(t *testing.T) {
	s := newSite(t)
	first, china, _ := s.skirmish()
	own := s.newBrowser()
	own.join(china)
	var oldest []guest
	for range 13 {
		var tables []object
		for range 50 {
			seat := s.open(skirmish()).sit("china")
			oldest = append(oldest, seat)
			tables = append(tables, object{"id": seat.id, "seats": []object{{"seat": "china", "token": seat.token}}})
		}
		own.sync(object{"tables": tables})
	}
	own.sync(object{}).has("tables.499.id", oldest[649].id, "tables.500", nil).lacks(china.token)
	own.call("DELETE ", nil).is(200)
	first.rich().has("table.seats.0.name", "", "table.seats.0.left", true)
	for _, seat := range oldest {
		seat.call("GET ", nil).is(404)
	}
}

func TestDeletingAPlayerErasesTheDeviceThatAskedForTheSeat(t *testing.T) {
	s := newSite(t)
	spectator, _, japan := s.twoAt(with(skirmish(), "pace", "live"))
	s.passTime(longAbsence)
	asked, asker := spectator.call("POST /seats/china/request", object{"invite": spectator.invite, "device": "a new phone"}).is(200), spectator
	asker.token = asked.text("token")
	japan.answer(asked.number("n"), true).is(200)
	const withDevice = `"kind":"request_seat","seat":0,"text":`
	if !strings.Contains(s.everythingStored(asker.id), withDevice) {
		t.Fatal("the request was stored without a device")
	}
	own := s.newBrowser()
	own.join(asker)
	own.call("DELETE ", nil).is(200)
	heard{t: t, raw: []byte(s.everythingStored(asker.id))}.lacks(withDevice)
	s.restart()
	spectator.rich().has("table.seats.0.left", true)
}

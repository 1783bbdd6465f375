package server

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func postgresAddress(t testing.TB) string { return storetest.Postgres(t).URL }

func (s *site) awaitLobby(ids ...string) heard {
	s.t.Helper()
	var lobby heard
	s.eventually(fmt.Sprint("the lobby has ", ids), func() bool {
		lobby = s.call("GET /api/lobby", nil).is(200)
		return slices.EqualFunc(lobby.list("tables"), ids, func(listing any, id string) bool { return listing.(object)["id"] == id })
	})
	return lobby
}

func TestTheLobbyShowsOpenTablesAsTheyComeAndGo(t *testing.T) {
	s := newSite(t)
	private := s.open(humans("county-town", 2)).sit("china")
	private.call("POST /seats/japan", object{}).is(403)
	slow := s.open(with(humans("nuclear-war", 3), "listed", true)).sit("p1")
	s.awaitLobby(slow.id).has("tables.0.pace", "slow", "tables.0.maker", "Player p1", "tables.0.open", 2).lacks(slow.invite)

	live := s.open(with(humans("county-town", 2), "listed", true, "pace", "live")).sit("china")
	waiting := live.follow(object{"rich": true})
	s.awaitLobby(live.id, slow.id)
	_ = waiting.ws.CloseNow()
	s.awaitLobby(slow.id)

	stranger := object{"device": "a stranger's", "claim": "a stranger's own secret"}
	slow.call("POST /seats/p2", stranger).is(200)
	slow.call(fmt.Sprint("DELETE /seats/p2?joined=", slow.rich().number("table.seats.1.joined")), nil).is(200)
	slow.call("POST /seats/p3", stranger).is(403, "why.key", "problem.was_removed")
	slow.call("POST /seats/p3", object{"device": stranger["device"], "invite": slow.invite}).is(403)
	slow.call("PUT /listing", object{"listed": false}).is(200, "table.listed", nil)
	slow.call("POST /seats/p3", object{}).is(403)
	private.call("PUT /listing", object{"listed": true}).is(200, "table.listed", true)
	s.restart()
	s.awaitLobby(private.id)
	for range 2 {
		private.call("POST /seats/japan", stranger).is(200)
	}
	s.awaitLobby()

	slow.call("PUT /listing", object{"listed": true}).is(200)
	s.awaitLobby(slow.id)
	s.options = append(s.options, func(set *setting) { set.calls.Lobby = false })
	s.restart()
	s.awaitLobby().has("off", true)
	slow.call("POST /seats/p3", object{}).is(403, "why.key", "problem.no_lobby")
	s.call("POST /api/lobby/find", object{"game": "county-town", "pace": "live"}).is(403)
	s.call("POST /api/tables", with(humans("county-town", 2), "listed", true)).is(403)
	slow.sit("p3")
}

func TestAListingLapsesWhenItsServerFallsSilent(t *testing.T) {
	address := postgresAddress(t)
	s, other := siteOn(t, address), siteOn(t, address)
	live := s.open(with(humans("county-town", 2), "listed", true, "pace", "live")).sit("china")
	live.follow(object{"rich": true})
	other.awaitLobby(live.id)
	other.passTime(2 * time.Minute)
	other.awaitLobby()
}

// together makes a call on each server at once.
func together(sites []*site, call func(*site) heard) []heard {
	answers := make([]heard, len(sites))
	var callers sync.WaitGroup
	for i, s := range sites {
		callers.Go(func() { answers[i] = call(s) })
	}
	callers.Wait()
	return answers
}

func TestStrangersOnTwoServersMeetAndShareOutTheLastSeat(t *testing.T) {
	address := postgresAddress(t)
	sites := []*site{siteOn(t, address), siteOn(t, address)}
	search := object{"game": "county-town", "pace": "live"}
	for range 10 {
		found := together(sites, func(s *site) heard { return s.call("POST /api/lobby/find", search) })
		table := guest{site: sites[0], id: found[0].is(200).text("id")}
		found[1].is(200, "id", table.id)
		table.call("POST /seats/china", object{}).is(200)
		sat := together(sites, func(s *site) heard { return table.via(s).call("POST /seats/japan", object{}) })
		slices.SortFunc(sat, func(a, b heard) int { return a.status - b.status })
		sat[0].is(200)
		sat[1].is(409, "why.key", "problem.seat_taken")
	}

	s := sites[0]
	own := s.open(with(humans("county-town", 2), "listed", true)).sit("china")
	s.awaitLobby(own.id)
	search = object{"game": "county-town", "pace": "slow", "own": []string{own.id}}
	s.call("POST /api/lobby/find", search).is(200, "id", own.id)
	custom := s.open(with(skirmish(), "listed", true)).sit("china")
	s.awaitLobby(own.id, custom.id)
	theirs := s.open(with(humans("county-town", 2), "listed", true)).sit("japan")
	s.awaitLobby(own.id, custom.id, theirs.id)
	s.call("POST /api/lobby/find", search).is(200, "id", theirs.id)
	s.call("POST /api/lobby/find", object{"game": "chess", "pace": "slow"}).is(422)
}

func TestASearchNamesTheEditionOfTheTableThatItOpens(t *testing.T) {
	s := newSite(t)
	s.call("POST /api/lobby/find", object{"game": "nuclear-war", "pace": "live", "edition": "../party"}).is(422)
	found := s.call("POST /api/lobby/find", object{"game": "nuclear-war", "pace": "live", "edition": "party"}).is(200)
	guest{site: s, id: found.text("id")}.rich().has("table.edition", "party")
}

// BenchmarkHomePage times the lobby and "your games" beside ever more stored tables and players.
func BenchmarkHomePage(b *testing.B) {
	for name, locate := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": postgresAddress} {
		location := locate(b)
		s := siteOn(b, location, func(set *setting) { set.calls.Idle = time.Millisecond })
		visitor, ids := s.newBrowser(), []string{}
		for range 20 {
			seat := s.open(with(humans("nuclear-war", 2), "listed", true)).sit("p1")
			visitor.join(seat)
			ids = append(ids, seat.id)
		}
		s.awaitLobby(ids...)
		stored := 0
		for _, size := range []int{10_000, 100_000} {
			opening := must(s.store.Read(b.Context(), ids[0], 0))
			var writers sync.WaitGroup
			for writer := range 100 {
				writers.Go(func() {
					for n := stored + writer; n < size; n += 100 {
						must(0, s.store.Append(b.Context(), fmt.Sprintf("%016d", n), 0, opening, time.Time{}))
					}
				})
			}
			writers.Wait()
			storetest.Exec(b, location, fmt.Sprintf(`
				WITH RECURSIVE numbers (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d)
				INSERT INTO items SELECT 'player', CAST(n AS TEXT), 1, expires, value
				FROM numbers, (SELECT expires, value FROM items WHERE kind = 'listing' LIMIT 1) AS sample`, stored, size))
			stored = size
			b.Run(fmt.Sprintf("%s/lobby/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					s.call("GET /api/lobby", nil).is(200, "tables.19.open", 1)
				}
			})
			b.Run(fmt.Sprintf("%s/your-games/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					visitor.sync(object{}).has("tables.19.id", ids[19])
					for _, id := range ids {
						s.calls.Tables.Forget(id) // Each is read from the database, as after a night away.
					}
					s.call("POST /api/summaries", object{"tables": ids}).is(200, "tables.19.id", ids[19])
				}
			})
		}
	}
}

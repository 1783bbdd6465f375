//go:build unix

package systemtest

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/push/pushtest"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

var newRelease = flag.String("release", "", "have TestWriteRelease store this tree's files under this name, such as v0.2.0")

func TestWriteRelease(t *testing.T) {
	if *newRelease == "" {
		t.Skip("needs -release")
	}
	folder := filepath.Join(releases, *newRelease)
	check(t, os.Mkdir(folder, 0o755)) // an earlier release's files are never written again
	in := func(name string) string { return filepath.Join(folder, name) }
	write := func(name string, data []byte) { check(t, os.WriteFile(in(name), data, 0o644)) }

	db := storetest.SQLite(t)
	kept, records := furnish(t, db)
	write("sqlite.json", kept)
	write("sqlite.db", readFile(t, db))

	address := storetest.Postgres(t).URL
	kept, _ = furnish(t, address)
	write("postgres.json", kept)
	postgresTool(t, "pg_dump", "--no-owner", "--no-privileges", "--file="+in("postgres.sql"), address)

	for name, record := range records {
		write(name+".record.json", record)
		write(name+".record.json.replayed", []byte(run(t, 0, "", "replay", in(name+".record.json"), "--json")))
	}
	for _, edition := range [][2]string{{cards.game, "dice"}, {cards.game, "spinner"}, {cards.game, "party"}, {wargame.game, "reconstruction"}} {
		write(edition[0]+"-"+edition[1]+".edition.yaml", []byte(run(t, 0, "", "edition", "show", edition[0], edition[1])))
	}
}

// furnish fills a database with every kind of table and of change, and returns its keepsake and some records.
func furnish(t *testing.T, db string) (keepsakeJSON []byte, records map[string][]byte) {
	service := pushtest.Start(t)
	server := serve(t, db, "--push-host", service.URL, "--absent-live", "1ms")
	post := func(table *rig.Table, seat, call string, body, answer any) {
		check(t, server.Call(http.MethodPost, table.Path(call), table.Tokens[seat], body, answer))
	}
	var tables []*rig.Table
	open := func(setup rig.Setup, seats ...string) *rig.Table {
		table, err := server.NewTable(setup, seats...)
		check(t, err)
		tables = append(tables, table)
		return table
	}
	records = map[string][]byte{}
	for _, k := range kinds {
		first := k.seats[0]
		timed := k.setup()
		timed.TimeLimit = 3600 // only here: a running game's limit would have passed when it is next opened
		finished := open(timed, k.seats...)
		check(t, server.Call(http.MethodPut, finished.Path("/preferences"), finished.Tokens[first], map[string]bool{"forced": true, "hints": true}, nil))
		playWithBots(t, server.Client, finished, toTheEnd)
		post(finished, first, "/push", subscription(service), nil)
		post(finished, first, "/chat", map[string]string{"text": "好棋！もう一局 <b>", "key": "first"}, nil)
		var record json.RawMessage
		check(t, server.Call(http.MethodGet, finished.Path("/record?names=true"), "", nil, &record))
		records[k.game+"-finished"] = record

		halfway := decode[map[string]any](t, record)
		moves := halfway["moves"].([]any)
		halfway["moves"] = moves[:len(moves)/2]
		delete(halfway, "dice")
		branch := &rig.Table{Tokens: map[string]string{}}
		check(t, server.Call(http.MethodPost, "/api/tables", "", map[string]any{"record": halfway, "seats": k.setup().Seats}, branch))
		check(t, server.Sit(branch, first)) // the other seat stays open
		tables = append(tables, branch)
		records[k.game+"-running"] = encode(t, halfway)

		withBot := open(k.setup("human", "bot:random"), first)
		playWithBots(t, server.Client, withBot, 15)
		post(withBot, first, "/rematch", nil, nil)
	}

	undone := joinMatch(t, server.Client, open(wargame.setup(), wargame.seats...))
	undone.play(t, server.Client, 2)
	post(undone.Table, undone.seat, "/undo", map[string]int{"version": undone.seen.Version}, &undone.seen)
	_, err := server.Move(undone.Table, undone.seat, rig.Move{Version: undone.seen.Version, Move: strings.ToUpper(undone.seen.Legal[0])})
	check(t, err)

	acted := joinMatch(t, server.Client, open(wargame.setup(), wargame.seats...))
	acted.play(t, server.Client, 1)
	for i := range 3 {
		post(acted.Table, acted.seat, "/moves", map[string]any{"version": acted.seen.Version, "move": acted.seen.Legal[0], "continues": i > 0}, &acted.seen)
	}

	tables = append(tables, furnishRooms(t, server.Client)...)
	tables = append(tables, furnishParty(t, server.Client))
	kept := keepsake{Push: pushKey(t, server.Client)}
	jar, address := withJar(t, server)
	var player struct {
		ID       string `json:"id"`
		Revision int    `json:"revision"`
	}
	check(t, server.Call(http.MethodPost, "/api/player", "", heldSeat(acted.Table, acted.seat), &player))
	news := map[string]any{"id": player.ID, "revision": player.Revision, "progress": map[string]any{"name": "阿明", "learned": []string{"county-town/move"}}}
	check(t, server.Call(http.MethodPost, "/api/player", "", news, &kept.Player))
	kept.Cookie = jar.Cookies(address)[0]
	for _, table := range tables {
		sights := map[string]any{}
		for _, seat := range append(slices.Collect(maps.Keys(table.Tokens)), "spectator") {
			sights[seat] = sight(t, server.Client, table, seat)
		}
		kept.Tables = append(kept.Tables, keptTable{table, sights})
	}
	check(t, server.Stop())
	return encode(t, kept), records
}

// furnishRooms makes tables with the changes that are about people and not about the game.
func furnishRooms(t *testing.T, client rig.Client) (tables []*rig.Table) {
	type object = map[string]any
	var table *rig.Table
	call := func(seat, line string, body any) (answer struct {
		Token string
		N     int
	}) {
		method, path, _ := strings.Cut(line, " ")
		eventually(t, func() error { return client.Call(method, table.Path(path), table.Tokens[seat], body, &answer) })
		return answer
	}
	open := func(k kind, seats ...string) {
		table = &rig.Table{Tokens: map[string]string{}}
		check(t, client.Call(http.MethodPost, "/api/tables", "", object{"game": k.game, "seats": k.setup().Seats, "pace": "live", "listed": true}, table))
		for _, seat := range seats {
			check(t, client.Sit(table, seat))
		}
		tables = append(tables, table)
	}

	open(crowded, "p1", "p2", "p3")
	call("p1", "PUT /listing", object{"listed": false})
	call("p1", "PUT /seat", object{"name": "美"})
	call("p2", "DELETE /seat", nil)
	call("p3", "PUT /seat", object{"seat": "p2"})
	table.Tokens["p2"] = table.Tokens["p3"]
	delete(table.Tokens, "p3")

	open(wargame, wargame.seats...)
	asked := call("", "POST /seats/china/request", object{"invite": table.Invite})
	call("japan", fmt.Sprint("PUT /proposals/", asked.N), object{"agree": true})
	call("china", "POST /reclaim", nil)
	call("china", "POST /proposals", object{"kind": "pause"})
	call("japan", "POST /proposals", object{"kind": "pause"})
	call("japan", "POST /proposals", object{"kind": "abandon"})

	open(wargame, wargame.seats...)
	call("japan", "POST /claim", nil)
	call("japan", "POST /rematch?reserve=true", nil)

	open(cards, cards.seats...)
	call("p1", "POST /proposals", object{"kind": "abandon"})
	call("p2", "POST /proposals", object{"kind": "abandon"})
	return tables
}

// furnishParty plays a game night to its podium, with every kind of entry that one has.
func furnishParty(t *testing.T, client rig.Client) *rig.Table {
	type object = map[string]any
	table := &rig.Table{Tokens: map[string]string{}}
	post := func(seat, call string, body any) {
		check(t, client.Call(http.MethodPost, table.Path(call), table.Tokens[seat], body, nil))
	}
	move := func(seat, text string) (version int) {
		view, err := client.View(table, seat)
		check(t, err)
		view, err = client.Move(table, seat, rig.Move{Version: view.Version, Move: text})
		check(t, err)
		return view.Version
	}
	record := object{"game": cards.game, "edition": "party", "moves": []string{"draw w10", "place w10"}, "position": object{"turn": "p1", "players": []object{
		{"population": 50, "hand": []string{"atlas"}, "queue": []string{"w100", "w10"}, "carrier": "saturn"},
		{"population": 1, "hand": []string{"prop5"}, "queue": []string{"prop5", "prop5"}},
	}}}
	timing := object{"events": object{"roll": 2500}, "beat": 450, "flight": 30_000, "throw": 30_000}
	check(t, client.Call(http.MethodPost, "/api/tables", "", object{"record": record, "seats": cards.setup().Seats, "pace": "live", "party": timing}, table))
	check(t, client.Sit(table, "p1"))
	check(t, client.Sit(table, "p2"))
	post("p1", "/remarks", object{"kind": "threat", "target": "p2", "key": "first"})
	post("p1", "/remarks", object{"kind": "show", "cards": []string{"atlas"}})
	post("p2", "/time", object{"version": move("p1", "target p2")})
	move("p2", "pass")
	post("p1", "/throw", object{"n": 5})
	playWithBots(t, client, table, toTheEnd)
	post("p1", "/rematch?reserve=true", nil)
	post("p2", "/podium", nil)
	return table
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	check(t, err)
	return append(data, '\n')
}

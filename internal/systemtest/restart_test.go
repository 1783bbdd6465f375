//go:build unix

package systemtest

import (
	"database/sql"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/coder/websocket"
	_ "modernc.org/sqlite"

	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

func TestShutdownIsGraceful(t *testing.T) {
	db := storetest.SQLite(t)
	server := serve(t, db)
	matches := newMatches(t, server.Client, 8)
	watcher := follow(t, server.Client, matches[0].Table, "p1")
	underLoad(t, server.Client, matches, 100, func() { check(t, server.Stop()) })
	if err := <-watcher.ended; websocket.CloseStatus(err) == -1 {
		t.Errorf("the live connection was cut without a word: %v", err)
	}
	if _, err := os.Stat(db + "-wal"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the database was not left as one file: %v", err)
	}
	server = serve(t, db)
	for _, m := range matches {
		if m.wantIntact(t, server.Client) {
			t.Errorf("table %s: a move was saved and not answered", m.ID)
		}
	}
}

// awaitPlay wants each table's log to grow after begin. It asks no server, which would wake the table.
func awaitPlay(t *testing.T, tables []*rig.Table, length func(id string) int, begin func()) {
	t.Helper()
	before := map[string]int{}
	for _, table := range tables {
		before[table.ID] = length(table.ID)
	}
	begin()
	for id, was := range before {
		eventually(t, func() error {
			if length(id) < was+2 {
				return errors.New("nobody moves at table " + id)
			}
			return nil
		})
	}
}

// unattended starts a game between bots, and one whose people let their time run out.
func unattended(t *testing.T, client rig.Client) []*rig.Table {
	t.Helper()
	timed := crowded.setup()
	timed.TimeLimit = 1
	people, err := client.NewTable(timed, crowded.seats...)
	check(t, err)
	bots, err := client.NewTable(crowded.setup(slices.Repeat([]string{"bot:hard"}, len(crowded.seats))...))
	check(t, err)
	return []*rig.Table{people, bots}
}

func TestBotsAndTimeLimitsResumeUnasked(t *testing.T) {
	db := storetest.SQLite(t)
	server := serve(t, db)
	tables := unattended(t, server.Client)
	server.Kill()

	file, err := sql.Open("sqlite", "file:"+db+"?mode=ro&_pragma=busy_timeout(60000)")
	check(t, err)
	defer file.Close()
	lengths := func(id string) (length int) {
		check(t, file.QueryRow(`SELECT length FROM tables WHERE id = ?`, id).Scan(&length))
		return length
	}
	awaitPlay(t, tables, lengths, func() { serve(t, db) })
}

func testAnotherServerTakesOver(t *testing.T, address string) {
	first := serve(t, address)
	serve(t, address)
	tables := unattended(t, first.Client)
	first.Kill()

	logs, err := store.Open(t.Context(), address)
	check(t, err)
	defer logs.Close()
	awaitPlay(t, tables, func(id string) int {
		entries, err := logs.Read(t.Context(), id, 0)
		check(t, err)
		return len(entries)
	}, func() {})
}

func TestASecondServerOnOneFileIsRefused(t *testing.T) {
	db := storetest.SQLite(t)
	server := serve(t, db)
	m := newMatch(t, server.Client, crowded)
	run(t, 1, "another Sandtable server is using this database", serveArgs(db)...)
	m.play(t, server.Client, 3)
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	db := storetest.SQLite(t)
	check(t, serve(t, db).Stop())
	file, err := sql.Open("sqlite", db)
	check(t, err)
	_, err = file.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	check(t, errors.Join(err, file.Close()))
	before := readFile(t, db)
	run(t, 1, "newer release", serveArgs(db)...)
	wantSame(t, "the file", readFile(t, db), before)
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

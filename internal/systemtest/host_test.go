//go:build unix

package systemtest

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

func TestTheHostListsStopsAndDeletesTablesWhileServing(t *testing.T) {
	t.Parallel()
	for name, db := range map[string]string{"SQLite": storetest.SQLite(t), "PostgreSQL": storetest.Postgres(t).URL} {
		t.Run(name, func(t *testing.T) {
			run(t, 1, "", "tables", "list", "--db", db)
			server := serve(t, db)
			kept, m := newMatch(t, server.Client, wargame), newMatch(t, server.Client, cards)
			waiting, err := server.NewTable(cards.setup(), "p1")
			check(t, err)
			run(t, 0, `"玩家 china"`, "tables", "list", "--db", db)
			live, err := server.Live(t.Context(), m.Table, "p1", false)
			check(t, err)
			defer func() { _ = live.CloseNow() }()
			hear := func(words string) {
				ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
				defer cancel()
				for frame := []byte{}; !strings.Contains(string(frame), words); check(t, err) {
					_, frame, err = live.Read(ctx)
				}
			}

			run(t, 0, "Stopped", "tables", "stop", m.ID, "--db", db)
			run(t, 0, "already over", "tables", "stop", m.ID, "--db", db)
			hear(`"over":true`)
			wantRecorded(t, server.Client, m.Table, nil)
			run(t, 0, fmt.Sprintf(`[{"id":%q,"state":"stopped"`, m.ID), "tables", "list", "--json", "--limit", "1", "--db", db)
			run(t, 0, "Stopped", "tables", "stop", waiting.ID, "--db", db)
			wantSame(t, "sitting at a stopped table", rig.Status(server.Sit(waiting, "p2")), http.StatusForbidden)

			run(t, 0, "Deleted", "tables", "delete", m.ID, "--db", db)
			hear("problem.no_table")
			_, err = server.View(m.Table, "")
			wantSame(t, "a deleted table", rig.Status(err), http.StatusNotFound)
			run(t, 1, "no table", "tables", "delete", m.ID, "--db", db)
			run(t, 1, "no table", "tables", "stop", m.ID, "--db", db)
			wantDeletedFromTheLobby(t, server, db)
			kept.play(t, server.Client, 2)
			run(t, 0, "Saved", "backup", filepath.Join(t.TempDir(), "backup.db"), "--db", db)
		})
	}
}

// wantDeletedFromTheLobby deletes a listed table under its maker, whose leaving must not list it again.
func wantDeletedFromTheLobby(t *testing.T, server *rig.Server, db string) {
	listed := &rig.Table{Tokens: map[string]string{}}
	check(t, server.Call(http.MethodPost, "/api/tables", "", map[string]any{"game": cards.game, "seats": cards.setup().Seats, "listed": true}, listed))
	check(t, server.Sit(listed, "p1"))
	live, err := server.Live(t.Context(), listed, "p1", false)
	check(t, err)
	defer func() { _ = live.CloseNow() }()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		for err := error(nil); err == nil; {
			_, _, err = live.Read(t.Context())
		}
	}()
	lobbyHas := func(want int) error {
		var lobby struct{ Tables []any }
		if err := server.Call(http.MethodGet, "/api/lobby", "", nil, &lobby); err != nil || len(lobby.Tables) != want {
			return errors.Join(fmt.Errorf("the lobby has %v", lobby.Tables), err)
		}
		return nil
	}
	eventually(t, func() error { return lobbyHas(1) })
	run(t, 0, "", "tables", "list", "--db", db) // The listing has settled by the time that this ends.
	run(t, 0, "Deleted", "tables", "delete", listed.ID, "--db", db)
	<-closed
	check(t, lobbyHas(0))
}

// room is the part of a rich view that these tests read.
type room struct {
	Table struct {
		Deadline  time.Time
		Proposals []struct{ N int }
		Paused    bool
	}
}

func TestAKillLosesNoPlayerListingAgreementOrTime(t *testing.T) {
	t.Parallel()
	db := storetest.SQLite(t)
	server := serve(t, db)
	jar, err := cookiejar.New(nil)
	check(t, err)
	call := func(method, path, token string, body, answer any) {
		t.Helper()
		server.HTTP.Jar = jar
		check(t, server.Call(method, path, token, body, answer))
	}
	open := func(key string, value any, seats ...string) *rig.Table {
		table := &rig.Table{Tokens: map[string]string{}}
		call(http.MethodPost, "/api/tables", "", map[string]any{"game": wargame.game, "seats": wargame.setup().Seats, key: value}, table)
		for _, seat := range seats {
			check(t, server.Sit(table, seat))
		}
		return table
	}
	timed, listed := open("turn_limit", 3600, wargame.seats...), open("listed", true, "china")
	inLobby := func() error {
		var lobby struct{ Tables []struct{ ID string } }
		if call(http.MethodGet, "/api/lobby", "", nil, &lobby); len(lobby.Tables) != 1 || lobby.Tables[0].ID != listed.ID {
			return errors.New("the table is not in the lobby")
		}
		return nil
	}
	eventually(t, inLobby)
	var before, after room
	var player, again map[string]any
	var code struct{ Code string }
	call(http.MethodPost, "/api/player", "", heldSeat(timed, "china"), &player)
	call(http.MethodPost, "/api/player/code", "", nil, &code)
	call(http.MethodPost, timed.Path("/proposals"), timed.Tokens["china"], map[string]string{"kind": "pause"}, &before)

	server.Kill()
	time.Sleep(time.Second)
	server = serve(t, db)
	check(t, inLobby())
	call(http.MethodGet, timed.Path("?rich=true"), "", nil, &after)
	if given := after.Table.Deadline.Sub(before.Table.Deadline); given < time.Second {
		t.Errorf("the clock was put back by only %v", given)
	}
	call(http.MethodPut, timed.Path(fmt.Sprint("/proposals/", before.Table.Proposals[0].N)), timed.Tokens["japan"], map[string]bool{"agree": true}, &after)
	wantSame(t, "the pause", after.Table.Paused, true)
	jar, _ = cookiejar.New(nil)
	call(http.MethodPost, "/api/player/redeem", "", map[string]string{"code": code.Code, "claim": "a secret of the new browser's"}, nil)
	call(http.MethodPost, "/api/player", "", map[string]any{}, &again)
	wantSame(t, "the player", again, player)
}

// heldSeat is the news with which a browser joins a seat to its player.
func heldSeat(table *rig.Table, seat string) any {
	return map[string]any{"tables": []any{map[string]any{"id": table.ID, "seats": []any{map[string]string{"seat": seat, "token": table.Tokens[seat]}}}}}
}

// killWhen starts a server, and kills it once it is stuck.
func killWhen(t *testing.T, db string, stuck func() error) {
	t.Helper()
	server := rig.Command(program, serveArgs(db)...)
	check(t, server.Start())
	defer func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}()
	eventually(t, stuck)
}

// The migration is held at its last statement, which notes the new version, when it has made all else.
func TestAKillInTheMiddleOfAMigrationLosesNothing(t *testing.T) {
	t.Parallel()
	in := func(name string) string { return filepath.Join(releases, "v0.1.0", name) }
	t.Run("SQLite", func(t *testing.T) {
		db := storetest.SQLite(t)
		check(t, os.WriteFile(db, readFile(t, in("sqlite.db")), 0o600))
		run(t, 1, "earlier release", "tables", "list", "--db", db)
		// The trigger writes until the uncommitted pages spill into the write-ahead log, and then never ends.
		storetest.Exec(t, db, `CREATE TRIGGER stall AFTER INSERT ON goose_db_version BEGIN
			INSERT INTO settings VALUES ('filler', zeroblob(8000000));
			SELECT count(*) FROM (WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers) SELECT n FROM numbers); END`)
		killWhen(t, db, func() error {
			if log, err := os.Stat(db + "-wal"); err != nil || log.Size() < 1<<20 {
				return errors.New("the migration has not written yet")
			}
			return nil
		})
		storetest.Exec(t, db, `DROP TRIGGER stall`)
		file, err := sql.Open("sqlite", db)
		check(t, err)
		var made int
		check(t, errors.Join(file.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = 'items'`).Scan(&made), file.Close()))
		wantSame(t, "tables left by the migration", made, 0)
		wantOpensAndPlaysOn(t, db, in("sqlite.json"))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		address := storetest.Postgres(t).URL
		postgresTool(t, "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file="+in("postgres.sql"), address)
		holder, err := pgx.Connect(t.Context(), address)
		check(t, err)
		_, err = holder.Exec(t.Context(), `BEGIN; LOCK TABLE goose_db_version IN SHARE MODE`)
		check(t, err)
		killWhen(t, address, func() error {
			var waiting int
			return holder.QueryRow(t.Context(), `SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'goose_db_version'::regclass`).Scan(&waiting)
		})
		check(t, holder.Close(t.Context()))
		wantOpensAndPlaysOn(t, address, in("postgres.json"))
	})
}

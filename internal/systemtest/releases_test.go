//go:build unix

package systemtest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// releases has a folder of what each release wrote. Its README says how to add one.
const releases = "testdata/releases"

// A keepsake is what the players of a stored database held and saw.
type keepsake struct {
	Push   map[string]any `json:"push"`
	Tables []keptTable    `json:"tables"`
	// Cookie is a player's, and Player is what it fetched. The first release has neither.
	Cookie *http.Cookie `json:"cookie,omitempty"`
	Player any          `json:"player,omitempty"`
}

type keptTable struct {
	*rig.Table
	Sights map[string]any `json:"sights"` // by seat
}

// sight returns all that a seat can ask about a table, but for wording and the clock.
func sight(t *testing.T, client rig.Client, table *rig.Table, seat string) any {
	t.Helper()
	var view map[string]any
	check(t, client.Call(http.MethodGet, table.Path("?rich=true"), table.Tokens[seat], nil, &view))
	delete(view, "prompt")
	delete(view, "help")
	delete(view["table"].(map[string]any), "now")
	delete(view["table"].(map[string]any), "absent_at")
	return view
}

// within reports where got lacks something of want. A later release may add fields.
func within(path string, want, got any) error {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for key, value := range want {
				if err := within(path+"."+key, value, got[key]); err != nil {
					return err
				}
			}
			return nil
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i, value := range want {
				if err := within(fmt.Sprint(path, ".", i), value, got[i]); err != nil {
					return err
				}
			}
			return nil
		}
	default:
		if got == want {
			return nil
		}
	}
	return fmt.Errorf("%s was %v and is now %v", path, want, got)
}

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	check(t, json.Unmarshal(data, &value))
	return value
}

// playWithBots makes up to so many random moves for a table's people, and returns when one is to move again or the game is over.
func playWithBots(t *testing.T, client rig.Client, table *rig.Table, moves int) {
	t.Helper()
	for seat := ""; ; moves-- {
		var view rig.View
		eventually(t, func() (err error) {
			if view, err = client.View(table, seat); err == nil && view.ToMove != seat && table.Tokens[view.ToMove] != "" {
				seat = view.ToMove
				view, err = client.View(table, seat)
			}
			if err == nil && !view.Over && len(view.Legal) == 0 {
				return fmt.Errorf("table %s waits for %s", table.ID, view.ToMove)
			}
			return err
		})
		if view.Over || moves == 0 {
			return
		}
		_, err := client.Move(table, seat, rig.Move{Version: view.Version, Move: view.Legal[rand.IntN(len(view.Legal))]})
		check(t, err)
	}
}

const toTheEnd = -1

func wantOpensAndPlaysOn(t *testing.T, db, keepsakeFile string) {
	kept := decode[keepsake](t, readFile(t, keepsakeFile))
	if kept.Cookie != nil {
		storetest.Exec(t, db, `UPDATE items SET expires = 9000000000000 WHERE kind = 'player'`) // as if it had been used since
	}
	server := serve(t, db)
	if kept.Cookie != nil {
		var player any
		jar, address := withJar(t, server)
		jar.SetCookies(address, []*http.Cookie{kept.Cookie})
		check(t, server.Call(http.MethodPost, "/api/player", "", map[string]any{}, &player))
		check(t, within("the player", kept.Player, player))
	}
	wantSame(t, "the push key", pushKey(t, server.Client), kept.Push)
	for _, table := range kept.Tables {
		for seat, saw := range table.Sights {
			check(t, within(table.ID+" as "+seat, saw, sight(t, server.Client, table.Table, seat)))
		}
	}
	for _, table := range kept.Tables {
		var view struct {
			Table struct {
				Paused bool
				Seats  []struct{ Seat, Kind string }
			}
		}
		check(t, server.Call(http.MethodGet, table.Path("?rich=true"), "", nil, &view))
		for _, seat := range view.Table.Seats {
			if seat.Kind == "open" {
				check(t, server.Sit(table.Table, seat.Seat))
			}
		}
		if view.Table.Paused {
			check(t, server.Call(http.MethodDelete, table.Path("/pause"), table.Tokens[view.Table.Seats[0].Seat], nil, nil))
		}
		playWithBots(t, server.Client, table.Table, toTheEnd)
		wantRecorded(t, server.Client, table.Table, nil)
	}
}

// withJar makes a server's client keep cookies, and returns the address that the player's is for.
func withJar(t *testing.T, server *rig.Server) (*cookiejar.Jar, *url.URL) {
	jar, err := cookiejar.New(nil)
	check(t, err)
	address, err := url.Parse(server.URL + "/api/player")
	check(t, err)
	server.HTTP.Jar = jar
	return jar, address
}

func glob(t *testing.T, pattern ...string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(pattern...))
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", filepath.Join(pattern...))
	}
	return paths
}

func TestWhatEachReleaseWroteStillWorks(t *testing.T) {
	for _, folder := range glob(t, releases, "v*") {
		in := func(name string) string { return filepath.Join(folder, name) }
		t.Run(filepath.Base(folder)+"/SQLite", func(t *testing.T) {
			db := storetest.SQLite(t)
			check(t, os.WriteFile(db, readFile(t, in("sqlite.db")), 0o600))
			wantOpensAndPlaysOn(t, db, in("sqlite.json"))
		})
		t.Run(filepath.Base(folder)+"/PostgreSQL", func(t *testing.T) {
			address := storetest.Postgres(t).URL
			postgresTool(t, "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file="+in("postgres.sql"), address)
			wantOpensAndPlaysOn(t, address, in("postgres.json"))
		})
		t.Run(filepath.Base(folder)+"/files", func(t *testing.T) { wantFilesPlayOn(t, folder) })
	}
}

func wantFilesPlayOn(t *testing.T, folder string) {
	server := serve(t, storetest.SQLite(t))
	for _, file := range glob(t, folder, "*.record.json") {
		was := decode[map[string]any](t, readFile(t, file+".replayed"))
		check(t, within(file, was, decode[any](t, []byte(run(t, 0, "", "replay", file, "--json")))))
		if was["over"] == true {
			run(t, 0, "", "verify", file)
			continue
		}
		var table rig.Table
		check(t, server.Call(http.MethodPost, "/api/tables", "",
			map[string]any{"record": json.RawMessage(readFile(t, file)), "seats": []string{"bot:random", "bot:random"}}, &table))
		playWithBots(t, server.Client, &table, toTheEnd)
	}
	for _, k := range kinds {
		for _, file := range glob(t, folder, k.game+"*.edition.yaml") {
			run(t, 0, "", "edition", "check", file)
			run(t, 0, `"games":5`, "sim", k.game, "--edition", file, "--bots", "random", "--games", "5", "--json")
		}
	}
}

func postgresTool(t *testing.T, tool string, args ...string) {
	t.Helper()
	if output, err := exec.Command(storetest.Program(t, tool), args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, output)
	}
}

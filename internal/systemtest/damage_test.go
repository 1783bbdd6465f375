//go:build unix

package systemtest

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// firstDatabase is in WAL mode, as the first release's backups of PostgreSQL are.
const firstDatabase = releases + "/v0.1.0/sqlite.db"

func writeFile(t *testing.T, path string, data []byte) string {
	t.Helper()
	check(t, os.WriteFile(path, data, 0o644))
	return path
}

func wantAbsent(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("%s is there (%v)", path, err)
	}
}

func testACutFileIsRefused(t *testing.T, address string) {
	whole, fresh := readFile(t, firstDatabase), storetest.SQLite(t)
	cut := writeFile(t, storetest.SQLite(t), whole[:len(whole)-1])
	for _, args := range [][]string{
		{"restore", cut, "--db", fresh, "--skip-unreadable"}, {"restore", cut, "--db", address}, {"copy", cut, address}, {"backup", fresh, "--db", cut},
	} {
		run(t, 1, "the file is cut short: it has 122879 of its 122880 bytes", args...)
		wantAbsent(t, fresh)
	}
}

func testAnUnreadableTable(t *testing.T, cluster *storetest.Cluster) {
	const seat, damagedSeat = `"seat":{"seat":1,"token":"CDI47`, `"seat":{"seat":3,"token":"CDI47`
	damaged := &rig.Table{ID: "4x4a4p64kw25dgag"} // It has a time limit.
	named := `table "` + damaged.ID + `" is unreadable: entry 2: it names seat 3`
	file := writeFile(t, storetest.SQLite(t), bytes.ReplaceAll(readFile(t, firstDatabase), []byte(seat), []byte(damagedSeat)))
	storetest.Exec(t, file, `UPDATE tables SET due = 1`)
	wantTheRest := func(db string, status int) {
		t.Helper()
		server := serve(t, db)
		for _, kept := range decode[keepsake](t, readFile(t, releases+"/v0.1.0/sqlite.json")).Tables {
			want := http.StatusOK
			if kept.ID == damaged.ID {
				want = status
			}
			_, err := server.View(kept.Table, "")
			wantSame(t, "the answer for "+kept.ID, rig.Status(err), want)
		}
		check(t, server.Stop())
	}

	fresh, restored, copied := storetest.SQLite(t), cluster.NewDatabase(), cluster.NewDatabase()
	for db, args := range map[string][]string{
		fresh: {"restore", file, "--db", fresh}, restored: {"restore", file, "--db", restored}, copied: {"copy", file, copied},
	} {
		if output := run(t, 1, named, args...); !strings.Contains(output, "(1 of 9), so nothing was changed; --skip-unreadable") {
			t.Errorf("the refusal does not tell the way on:\n%s", output)
		}
		run(t, 0, named, append(args, "--skip-unreadable")...)
		wantTheRest(db, http.StatusNotFound)
	}

	backup := storetest.SQLite(t)
	run(t, 3, named, "backup", backup, "--db", file)
	run(t, 0, "Restored", "restore", backup, "--db", storetest.SQLite(t))
	wantTheRest(backup, http.StatusNotFound)
	wantTheRest(file, http.StatusInternalServerError)

	storetest.Exec(t, copied, `DELETE FROM entries WHERE seq = 5 AND table_number = (SELECT number FROM tables WHERE id = 'd7xrzqbghs26qweq')`)
	run(t, 3, `table "d7xrzqbghs26qweq" is unreadable: the log is damaged: entry 5 is missing`, "backup", storetest.SQLite(t), "--db", copied)
}

func testAReadOnlyFolder(t *testing.T, cluster *storetest.Cluster) {
	shelf, desk := storetest.OpenFolder(t), storetest.OpenFolder(t)
	ownCopy := filepath.Join(desk, "sandtable") // The user may not enter the folder that it was built in.
	check(t, os.WriteFile(ownCopy, readFile(t, program), 0o755))
	unprivileged := func(args ...string) (string, error) {
		output, err := storetest.Unprivileged(t, rig.Command(ownCopy, args...)).CombinedOutput()
		return string(output), err
	}

	address := cluster.NewDatabase()
	first := writeFile(t, filepath.Join(shelf, "first.db"), readFile(t, firstDatabase))
	served := writeFile(t, filepath.Join(shelf, "served.db"), readFile(t, firstDatabase))
	ofSQLite, ofPostgres := filepath.Join(shelf, "sqlite.db"), filepath.Join(shelf, "postgres.db")
	check(t, serve(t, served).Stop())
	run(t, 0, "Saved", "backup", ofSQLite, "--db", first)
	run(t, 0, "Restored", "restore", first, "--db", address)
	run(t, 0, "Saved", "backup", ofPostgres, "--db", address)
	files := glob(t, shelf, "*")
	for _, file := range files {
		check(t, os.Chmod(file, 0o444))
	}
	check(t, os.Chmod(shelf, 0o555))
	if output, err := unprivileged("backup", filepath.Join(shelf, "new.db"), "--db", first); err == nil || !strings.Contains(output, "cannot write in") {
		t.Fatalf("the folder is not read-only: %v\n%s", err, output)
	}

	for _, file := range []string{first, served, ofSQLite, ofPostgres} {
		name := filepath.Join(desk, filepath.Base(file))
		for _, args := range [][]string{
			{"restore", file, "--db", name}, {"backup", name + ".again", "--db", file},
			{"restore", file, "--db", cluster.NewDatabase()}, {"copy", file, cluster.NewDatabase()},
		} {
			if output, err := unprivileged(args...); err != nil {
				t.Errorf("%s of %s: %v\n%s", args[0], file, err, output)
			}
		}
	}
	wantSame(t, "the folder", glob(t, shelf, "*"), files)
	wantOpensAndPlaysOn(t, filepath.Join(desk, "postgres.db"), releases+"/v0.1.0/sqlite.json")
}

func TestBackupsInTrouble(t *testing.T) {
	cluster := storetest.Postgres(t)
	t.Run("a cut file is refused", func(t *testing.T) { testACutFileIsRefused(t, cluster.NewDatabase()) })
	t.Run("an unreadable table", func(t *testing.T) { testAnUnreadableTable(t, cluster) })
	t.Run("a read-only folder", func(t *testing.T) { testAReadOnlyFolder(t, cluster) })
}

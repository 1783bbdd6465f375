package store

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

const fromTheFuture = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`

func TestEveryCommitIsSynced(t *testing.T) {
	var level int
	db := open(t, storetest.SQLite(t)).db.(*sqliteDB)
	check(t, db.conn.QueryRowContext(t.Context(), `PRAGMA synchronous`).Scan(&level))
	if level != 2 {
		t.Errorf("synchronous is %d, want 2 (FULL)", level)
	}
}

func TestAFullFileRefusesAppendsUntilThereIsRoom(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	db, large := s.db.(*sqliteDB), strings.Repeat("x", 100_000)
	check(t, s.Append(t.Context(), "a", 0, entries("one"), never))
	check(t, db.exec(t.Context(), `PRAGMA max_page_count = 1`))
	wantError(t, s.Append(t.Context(), "a", 1, entries("two", large), never), ErrFull)
	wantLog(t, s, "a", 0, "one")
	check(t, db.exec(t.Context(), `PRAGMA max_page_count = 1000`))
	check(t, s.Append(t.Context(), "a", 1, entries("two", large), never))
	wantLog(t, s, "a", 0, "one", "two", large)
}

func TestOneServerToAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "100% 沙盘 #1.db")
	first := open(t, path)
	names := []string{path}
	if link := storetest.SQLite(t); os.Symlink(path, link) == nil {
		names = append(names, link)
	}
	for _, name := range names {
		_, err := Open(t.Context(), name)
		wantError(t, err, ErrInUse)
	}
	check(t, first.Append(t.Context(), "a", 0, entries("one"), never))
	check(t, first.Close())
	wantLog(t, open(t, path), "a", 0, "one")
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	newer, foreign, text := storetest.SQLite(t), storetest.SQLite(t), storetest.SQLite(t)
	check(t, open(t, newer).Close())
	for path, statement := range map[string]string{newer: fromTheFuture, foreign: `CREATE TABLE recipes (name)`} {
		storetest.Exec(t, path, statement)
	}
	check(t, os.WriteFile(text, []byte("format: 1\n"), 0o600))

	for path, want := range map[string]error{newer: ErrNewer, foreign: errForeign, text: errForeign} {
		before, err := os.ReadFile(path)
		check(t, err)
		_, err = Open(t.Context(), path)
		wantError(t, err, want)
		wantError(t, backUp(t, path, storetest.SQLite(t)), want)
		if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
			t.Errorf("%v: the file changed (%v)", want, err)
		}
	}
}

func TestAMistypedAddressShowsNoPassword(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, location := range []string{
		"postgress://u:PW@db.test/x", "postgres:/u:PW@db.test/x", "host=db.test password=PW",
		"postgres://u:PW%@db.test/x", "postgres://u:PW/@db.test/x", "postgres://u:1/PW@db.test/x",
		"postgres://u:a@PW@db.test/x", "postgres://u:PW@db.test:port/x", "postgres://db.test/x?password=PW&sslmode=odd",
	} {
		_, err := Open(t.Context(), strings.ReplaceAll(location, "PW", storetest.Password))
		wantMessage(t, err, "postgres://")
	}
}

func TestBothDatabasesHaveEveryMigration(t *testing.T) {
	for _, folder := range []string{"sqlite", "postgres"} {
		if files, err := fs.ReadDir(migrations, "migrations/"+folder); len(files) != schemaVersion {
			t.Errorf("%s has %d migrations, want %d (%v)", folder, len(files), schemaVersion, err)
		}
	}
}

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

const sampleTables = transferBatch + 1

// anyLog passes every log, so that what is found is the store's own doing.
func anyLog(string, [][]byte) error { return nil }

var strict, skipping = Options{Check: anyLog}, Options{Check: anyLog, SkipUnreadable: true}

// backUp makes a backup of a database in which no table is unreadable.
func backUp(t *testing.T, location, file string) error {
	t.Helper()
	outcome, err := Backup(t.Context(), location, file, anyLog)
	wantUnreadable(t, outcome)
	return err
}

func wantUnreadable(t *testing.T, outcome Outcome, want ...string) {
	t.Helper()
	if !slices.EqualFunc(outcome.Unreadable, want, func(got Unreadable, id string) bool { return got.Table == id }) {
		t.Fatalf("the unreadable tables are %v, want %q", outcome.Unreadable, want)
	}
}

func fillSample(t *testing.T, s *Store) {
	t.Helper()
	var batch []*write
	for i := range sampleTables {
		batch = append(batch, &write{table: fmt.Sprint(i), entries: entries("one", fmt.Sprint(i))})
	}
	check(t, s.db.commit(batch))
	check(t, s.Append(t.Context(), "0", 2, nil, time.Unix(5, 0)))
	check(t, s.PutSetting(t.Context(), "key", []byte("value")))
}

func wantSample(t *testing.T, s *Store) {
	t.Helper()
	for i := range sampleTables {
		wantLog(t, s, fmt.Sprint(i), 0, "one", fmt.Sprint(i))
	}
	wantDue(t, s, never, time.Unix(5, 0), "0")
	wantSetting(t, s, "key", "value")
	check(t, s.Append(t.Context(), "1", 2, entries("more"), never))
}

func wantMessage(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), storetest.Password) {
		t.Fatalf("got error %v, want %q and no password", err, want)
	}
}

func testBackup(t *testing.T, location string) {
	s, file := open(t, location), storetest.SQLite(t)
	fillSample(t, s)
	check(t, backUp(t, location, file))
	check(t, s.Append(t.Context(), "0", 2, entries("too late"), never))
	wantMessage(t, backUp(t, location, file), "already exists")
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(file), "*")); len(left) != 1 {
		t.Errorf("the backup left %q", left)
	}
	wantSample(t, open(t, file))
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	live, backup, crashed := storetest.SQLite(t), storetest.SQLite(t), storetest.SQLite(t)
	s := open(t, live)
	fillSample(t, s)
	check(t, backUp(t, live, backup))
	check(t, s.Append(t.Context(), "0", 2, entries("later"), never))
	_, err := Restore(t.Context(), backup, live, strict)
	wantError(t, err, ErrInUse)

	// What a killed server leaves: the last moves are in the write-ahead log.
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(live + suffix)
		check(t, err)
		check(t, os.WriteFile(crashed+suffix, data, 0o600))
	}
	outcome, err := Restore(t.Context(), backup, crashed, strict)
	check(t, err)
	wantSample(t, open(t, crashed))
	wantLog(t, open(t, outcome.Kept), "0", 2, "later")
}

func testCopy(t *testing.T, address string) {
	file := storetest.SQLite(t)
	source := open(t, file)
	fillSample(t, source)
	_, err := Copy(t.Context(), file, address, strict)
	wantError(t, err, ErrInUse)
	check(t, source.Close())

	target := open(t, address)
	storetest.Exec(t, address, `ALTER TABLE settings ADD CONSTRAINT broken CHECK (false)`)
	_, err = Copy(t.Context(), file, address, strict)
	wantMessage(t, err, "broken")
	wantLog(t, target, "0", 0)
	storetest.Exec(t, address, `ALTER TABLE settings DROP CONSTRAINT broken`)

	if outcome, err := Copy(t.Context(), file, address, strict); outcome.Tables != sampleTables || err != nil {
		t.Fatalf("copied %d tables: %v", outcome.Tables, err)
	}
	_, err = Copy(t.Context(), file, address, strict)
	wantMessage(t, err, "already holds games")
	wantSample(t, target)
}

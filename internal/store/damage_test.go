package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// filesIn returns all that a folder holds, with each file's checksum.
func filesIn(t *testing.T, folder string) map[string]uint32 {
	t.Helper()
	list, err := os.ReadDir(folder)
	check(t, err)
	files := map[string]uint32{}
	for _, file := range list {
		files[file.Name()] = checksum(readFile(t, filepath.Join(folder, file.Name())))
	}
	return files
}

// logDamage is SQL that damages the table NAME, whose entries are NAME0 to NAME3.
var logDamage = []struct{ name, statement, want string }{
	{"first", `DELETE FROM entries WHERE data = ENTRY0`, "entry 0 is missing"},
	{"middle", `DELETE FROM entries WHERE data = ENTRY2`, "entry 2 is missing"},
	{"last", `DELETE FROM entries WHERE data = ENTRY3`, "entry 3 is missing"},
	{"all", `DELETE FROM entries WHERE data IN (ENTRY0, ENTRY1, ENTRY2, ENTRY3)`, "is missing"},
	{"longer", `UPDATE tables SET length = 1000000000 WHERE id = 'longer'`, "the log is damaged"},
	{"shorter", `UPDATE tables SET length = 2 WHERE id = 'shorter'`, "length of 2"},
	{"zero", `UPDATE tables SET length = 0 WHERE id = 'zero'`, "length of 0"},
	{"negative", `UPDATE tables SET length = -4 WHERE id = 'negative'`, "length of -4"},
}

func testDamagedLogs(t *testing.T, location string) {
	s, file := open(t, location), storetest.SQLite(t)
	fillSample(t, s)
	literal := map[bool]string{false: `CAST('%s%d' AS BLOB)`, true: `'%s%d'::bytea`}[s.Shared()]
	for _, each := range logDamage {
		check(t, s.Append(t.Context(), each.name, 0, entries(each.name+"0", each.name+"1", each.name+"2", each.name+"3"), never))
	}
	var damaged []string
	for _, each := range logDamage {
		statement := each.statement
		for seq := range 4 {
			statement = strings.ReplaceAll(statement, fmt.Sprint("ENTRY", seq), fmt.Sprintf(literal, each.name, seq))
		}
		storetest.Exec(t, location, statement)
		_, err := s.Read(t.Context(), each.name, 0)
		wantError(t, err, ErrDamaged)
		wantMessage(t, err, each.want)
		damaged = append(damaged, each.name)
	}
	_, err := s.Read(t.Context(), "middle", 2)
	wantError(t, err, ErrDamaged)
	wantLog(t, s, "middle", 3, "middle3")

	outcome, err := Backup(t.Context(), location, file, anyLog)
	check(t, err)
	wantUnreadable(t, outcome, damaged...)
	restored := storetest.SQLite(t)
	_, err = Restore(t.Context(), file, restored, strict)
	check(t, err)
	wantSample(t, open(t, restored))
}

func TestALoopInALogEnds(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	check(t, s.Append(t.Context(), "a", 0, entries("one", "two"), never))
	storetest.Exec(t, path, `UPDATE entries SET previous = 2 WHERE number = 1; UPDATE tables SET length = 1000000000`)
	_, err := s.Read(t.Context(), "a", 0)
	wantError(t, err, ErrDamaged)
}

// smallBackup returns a backup with a few tables, entries that span pages, and a setting.
func smallBackup(t *testing.T) []byte {
	t.Helper()
	live, file := storetest.SQLite(t), storetest.SQLite(t)
	s := open(t, live)
	for i := range 4 {
		check(t, s.Append(t.Context(), fmt.Sprint("table", i), 0, entries("one", strings.Repeat(fmt.Sprint(i), 3000*i+1), "three"), never))
	}
	check(t, s.PutSetting(t.Context(), "key", []byte("secret value")))
	check(t, backUp(t, live, file))
	return readFile(t, file)
}

// asFirstRelease returns a backup as the first release wrote one of PostgreSQL: in WAL mode, with no checksums.
func asFirstRelease(t *testing.T, backup []byte) []byte {
	t.Helper()
	path := storetest.SQLite(t)
	check(t, os.WriteFile(path, backup, 0o600))
	storetest.Exec(t, path, dropChecksums+`; VACUUM; PRAGMA journal_mode = WAL`)
	return readFile(t, path)
}

// wantRefused wants restore, backup and copy to say what is wrong with a file, and to write nothing anywhere.
func wantRefused(t *testing.T, data []byte, address, want string) {
	t.Helper()
	folder := t.TempDir()
	file, live := filepath.Join(folder, "bad.db"), filepath.Join(folder, "live.db")
	check(t, errors.Join(os.WriteFile(file, data, 0o600), os.WriteFile(live, []byte("what was there"), 0o600)))
	before := filesIn(t, folder)
	_, restoring := Restore(t.Context(), file, live, skipping)
	_, copying := Copy(t.Context(), file, address, skipping)
	for _, err := range []error{restoring, copying, backUp(t, file, filepath.Join(folder, "new.db"))} {
		wantMessage(t, err, "bad.db: "+want)
	}
	if diff := cmp.Diff(before, filesIn(t, folder)); diff != "" {
		t.Fatalf("a refusal changed the folder:\n%s", diff)
	}
}

func testBadFiles(t *testing.T, address string) {
	wantMessage(t, backUp(t, storetest.SQLite(t), storetest.SQLite(t)), "there is no database")
	other := storetest.SQLite(t)
	storetest.Exec(t, other, `CREATE TABLE recipes (name)`)
	wantRefused(t, readFile(t, other), address, "it is not a Sandtable database")
	wantRefused(t, []byte("format: 1\n"), address, "it is not a Sandtable database")
	wantRefused(t, nil, address, "the file is empty")

	const page = 4096
	rng, backup := rand.New(rand.NewPCG(1, 2)), smallBackup(t)
	for _, whole := range [][]byte{backup, asFirstRelease(t, backup)} {
		cuts := []int{1, 4000, page, page + 1, len(whole) - 100, len(whole) - 99, len(whole) - 1}
		for range 100 {
			cuts = append(cuts, 1+rng.IntN(4000))
		}
		for _, cut := range cuts {
			wantRefused(t, whole[:len(whole)-cut], address, "the file is cut short")
		}
		zeroed := bytes.Clone(whole)
		clear(zeroed[page : 2*page])
		wantRefused(t, zeroed, address, "the file is corrupt")
	}
	wantRefused(t, bytes.Replace(backup, []byte("secret"), []byte("secreT"), 1), address, `the file is corrupt: the setting "key" has changed`)
	storetest.Exec(t, address, `CREATE TABLE goose_db_version ()`) // It fails if a refused copy has set the database up.
}

func testForeignPostgres(t *testing.T, address string) {
	wantMessage(t, backUp(t, address, storetest.SQLite(t)), "it is not a Sandtable database")
	storetest.Exec(t, address, `CREATE TABLE goose_db_version AS SELECT 1 AS version_id`)
	wantMessage(t, backUp(t, address, storetest.SQLite(t)), "it is not a Sandtable database")
}

// contents returns all that can be copied from a file.
func contents(t *testing.T, file string) (all []any, err error) {
	t.Helper()
	from, _, err := strict.open(t.Context(), file)
	if err != nil {
		return nil, err
	}
	defer func() { check(t, from.close()) }()
	for _, h := range from.readable {
		log, err := from.log(t.Context(), h)
		check(t, err)
		all = append(all, h, log)
	}
	return append(all, from.settings), nil
}

func TestAChangedBackupIsRefusedOrHoldsTheSame(t *testing.T) {
	const page = 4096
	rng, whole, file := rand.New(rand.NewPCG(3, 4)), smallBackup(t), storetest.SQLite(t)
	check(t, os.WriteFile(file, whole, 0o600))
	want, err := contents(t, file)
	check(t, err)
	try := func(what string, change func(data []byte)) {
		data := bytes.Clone(whole)
		change(data)
		check(t, os.WriteFile(file, data, 0o600))
		if got, err := contents(t, file); err != nil {
			wantMessage(t, err, file)
		} else if !reflect.DeepEqual(got, want) {
			t.Fatalf("with %s, the backup is accepted and differs:\n%.2000s", what, cmp.Diff(want, got))
		}
	}
	for at := 0; at < len(whole); at += page {
		try(fmt.Sprint("zeros in the page at ", at), func(data []byte) { clear(data[at : at+page]) })
	}
	for flips := 0; flips < 600; {
		// Most of a small database is unused zeros, and much of the rest one long entry.
		if at := rng.IntN(len(whole) - 1); whole[at] != whole[at+1] || rng.IntN(100) == 0 {
			try(fmt.Sprint("a flipped bit at ", at), func(data []byte) { data[at] ^= 1 << rng.IntN(8) })
			flips++
		}
	}
}

func testUnreadableTables(t *testing.T, address string) {
	file := storetest.SQLite(t)
	check(t, os.WriteFile(file, bytes.ReplaceAll(smallBackup(t), []byte("1111"), []byte("1211")), 0o600))
	storetest.Exec(t, file, `DELETE FROM tables WHERE id = 'table2'`)
	options := Options{Check: func(table string, _ [][]byte) error {
		if table == "table0" {
			return errors.New("it makes no sense")
		}
		return nil
	}}
	folder := t.TempDir()
	for _, location := range []string{filepath.Join(folder, "live.db"), address} {
		before := filesIn(t, folder)
		options.SkipUnreadable = false
		outcome, err := Restore(t.Context(), file, location, options)
		wantError(t, err, ErrUnreadable)
		wantUnreadable(t, outcome, "table0", "table1", "table2")
		if diff := cmp.Diff(before, filesIn(t, folder)); diff != "" {
			t.Fatalf("a refusal changed the folder:\n%s", diff)
		}

		options.SkipUnreadable = true
		outcome, err = Restore(t.Context(), file, location, options)
		check(t, err)
		wantUnreadable(t, outcome, "table0", "table1", "table2")
		s := open(t, location)
		wantLog(t, s, "table0", 0)
		wantLog(t, s, "table1", 0)
		wantLog(t, s, "table3", 2, "three")
		check(t, s.Close())
	}
}

func TestABackupThatWasServedIsNotTakenForDamaged(t *testing.T) {
	for name, serve := range map[string]func(file string){
		"by this release": func(file string) {
			s := open(t, file)
			check(t, s.Append(t.Context(), "table0", 3, entries("four"), never))
			check(t, s.PutSetting(t.Context(), "key", []byte("new")))
			check(t, s.Close())
		},
		"by one that knows no checksums": func(file string) {
			storetest.Exec(t, file, `
				INSERT INTO entries (previous, data) SELECT last, CAST('four' AS BLOB) FROM tables WHERE id = 'table0';
				UPDATE tables SET length = 4, last = last_insert_rowid() WHERE id = 'table0';
				INSERT INTO settings VALUES ('key', CAST('new' AS BLOB)) ON CONFLICT DO UPDATE SET value = excluded.value`)
		},
	} {
		file := storetest.SQLite(t)
		check(t, os.WriteFile(file, smallBackup(t), 0o600))
		serve(file)
		if _, err := Restore(t.Context(), file, file, strict); err != nil {
			t.Fatalf("served %s: %v", name, err)
		}
		wantLog(t, open(t, file), "table0", 3, "four")
	}
}

func TestAPanicInACommitFailsOnlyItsBatch(t *testing.T) {
	db := open(t, storetest.SQLite(t)).db
	w := startWriter(func(batch []*write) error {
		if batch[0].table == "bad" {
			panic("in the driver")
		}
		return db.commit(batch)
	})
	defer w.stop()
	wantError(t, w.do(&write{table: "bad", entries: entries("x")}), ErrUnknown)
	check(t, w.do(&write{table: "good", entries: entries("x")}))
}

func TestACutFileIsRefusedBesideItsWriteAheadLog(t *testing.T) {
	live, crashed := storetest.SQLite(t), storetest.SQLite(t)
	check(t, os.WriteFile(live, asFirstRelease(t, smallBackup(t)), 0o600))
	check(t, open(t, live).PutSetting(t.Context(), "later", []byte("in the log")))
	whole := readFile(t, live)
	check(t, os.WriteFile(crashed+"-wal", readFile(t, live+"-wal"), 0o600))
	for _, cut := range []int{1, 100, 4000} {
		check(t, os.WriteFile(crashed, whole[:len(whole)-cut], 0o600))
		wantMessage(t, backUp(t, crashed, storetest.SQLite(t)), "the file is cut short")
	}
	check(t, os.WriteFile(crashed, whole, 0o600))
	check(t, backUp(t, crashed, storetest.SQLite(t)))
}

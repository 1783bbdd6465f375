package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

var never time.Time

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

func open(t testing.TB, location string) *Store {
	t.Helper()
	s, err := Open(t.Context(), location)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func entries(texts ...string) (list [][]byte) {
	for _, text := range texts {
		list = append(list, []byte(text))
	}
	return list
}

func wantLog(t testing.TB, s *Store, table string, from int, want ...string) {
	t.Helper()
	got, err := s.Read(t.Context(), table, from)
	check(t, err)
	if !slices.EqualFunc(got, want, func(a []byte, b string) bool { return string(a) == b }) {
		t.Fatalf("table %q from %d is %q, want %q", table, from, got, want)
	}
}

func wantDue(t testing.TB, s *Store, after, until time.Time, want ...string) {
	t.Helper()
	got, err := s.Due(t.Context(), after, until)
	check(t, err)
	if !slices.Equal(got, want) {
		t.Fatalf("due tables are %q, want %q", got, want)
	}
}

var suite = map[string]func(t *testing.T, location string){
	"a log survives reopening":                   testReopening,
	"only the next place can be taken":           testConflicts,
	"a conflict fails no other":                  testMixedBatch,
	"racers fill each place once":                testRacers,
	"due times follow appends":                   testDue,
	"items":                                      testItems,
	"logs are deleted and replaced":              testUpkeep,
	"backup":                                     testBackup,
	"a damaged log is known and spoils no other": testDamagedLogs,
	"settings":                                   testSettings,
	"bad appends are refused":                    testBadAppends,
	"a closed store refuses everything":          testClosed,
}

func TestSQLite(t *testing.T) {
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, storetest.SQLite(t)) })
	}
}

func TestPostgres(t *testing.T) {
	cluster := storetest.Postgres(t)
	tests := maps.Clone(suite)
	maps.Copy(tests, postgresSuite)
	for name, test := range tests {
		location := cluster.NewDatabase()
		t.Run(name, func(t *testing.T) { test(t, location) })
	}
	testOutage(t, cluster)
}

func testReopening(t *testing.T, location string) {
	s, large := open(t, location), strings.Repeat("\x00\xff'", 100_000)
	check(t, s.Append(t.Context(), "a", 0, entries("one", "two"), never))
	check(t, s.Append(t.Context(), "桌 b", 0, entries(large), never))
	check(t, s.Append(t.Context(), "a", 2, entries("three"), never))
	check(t, s.Close())

	s = open(t, location)
	check(t, s.Ping(t.Context()))
	wantLog(t, s, "a", 0, "one", "two", "three")
	wantLog(t, s, "a", 1, "two", "three")
	wantLog(t, s, "a", 3)
	wantLog(t, s, "a", 9)
	wantLog(t, s, "桌 b", 0, large)
	for _, unknown := range []string{"A", "", "a\x00", "\xff", "' OR ''='"} {
		wantLog(t, s, unknown, 0)
	}
}

func testConflicts(t *testing.T, location string) {
	s := open(t, location)
	check(t, s.Append(t.Context(), "a", 0, entries("one", "two"), never))
	for _, seq := range []int{0, 1, 3} {
		wantError(t, s.Append(t.Context(), "a", seq, entries("x", "y"), time.Unix(1, 0)), ErrConflict)
	}
	wantError(t, s.Append(t.Context(), "a", 1, nil, time.Unix(1, 0)), ErrConflict)
	wantError(t, s.Append(t.Context(), "absent", 1, entries("x"), never), ErrConflict)
	wantLog(t, s, "a", 0, "one", "two")
	wantLog(t, s, "absent", 0)
	wantDue(t, s, never, time.Unix(2, 0))
}

func testMixedBatch(t *testing.T, location string) {
	s := open(t, location)
	batch := []*write{
		{table: "b", seq: 0, entries: entries("b0")},
		{table: "b", seq: 0, entries: entries("lost")},
		{table: "a", seq: 5, entries: entries("lost")},
		{table: "a", seq: 0, entries: entries("a0")},
		{table: "b", seq: 1, entries: entries("b1")},
	}
	check(t, s.db.commit(batch))
	for _, w := range batch {
		if want := string(w.entries[0]) == "lost"; w.conflict != want {
			t.Errorf("%s at %d: conflict is %v", w.table, w.seq, w.conflict)
		}
	}
	wantLog(t, s, "a", 0, "a0")
	wantLog(t, s, "b", 0, "b0", "b1")
}

func testRacers(t *testing.T, location string) {
	const tables, racers, length = 8, 4, 10
	servers := []*Store{open(t, location)}
	if servers[0].Shared() {
		servers = append(servers, open(t, location))
	}
	var winners [tables][length]atomic.Value
	var group sync.WaitGroup
	for i := range tables * racers {
		table, name := i/racers, fmt.Sprint("racer ", i)
		group.Go(func() {
			for seq := range length {
				err := servers[i%len(servers)].Append(t.Context(), fmt.Sprint(table), seq, entries(name), never)
				if err == nil && winners[table][seq].Swap(name) != nil {
					t.Errorf("table %d has two winners at %d", table, seq)
				} else if err != nil && !errors.Is(err, ErrConflict) {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	for table := range tables {
		want := make([]string, length)
		for seq := range want {
			want[seq], _ = winners[table][seq].Load().(string)
		}
		wantLog(t, servers[0], fmt.Sprint(table), 0, want...)
	}
}

func testDue(t *testing.T, location string) {
	s, at := open(t, location), func(ms int64) time.Time { return time.UnixMilli(1_800_000_000_000 + ms) }
	check(t, s.Append(t.Context(), "late", 0, entries("x"), at(30)))
	check(t, s.Append(t.Context(), "early", 0, entries("x"), at(10)))
	check(t, s.Append(t.Context(), "idle", 0, entries("x"), never))
	wantDue(t, s, never, at(9))
	wantDue(t, s, never, at(10), "early")
	wantDue(t, s, never, at(99), "late", "early")
	wantDue(t, s, at(10), at(99), "late")

	check(t, s.Append(t.Context(), "early", 1, entries("y"), never))
	check(t, s.Append(t.Context(), "idle", 1, nil, at(20)))
	wantDue(t, s, never, at(99), "late", "idle")
	wantLog(t, s, "idle", 0, "x")
}

func testSettings(t *testing.T, location string) {
	s := open(t, location)
	var values [8]string
	var group sync.WaitGroup
	for i := range values {
		group.Go(func() {
			value, err := s.Setting(t.Context(), "key", func() ([]byte, error) { return fmt.Append(nil, i), nil })
			if values[i] = string(value); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if distinct := slices.Compact(values[:]); len(distinct) != 1 || distinct[0] == "" {
		t.Fatalf("racers got %q", distinct)
	}
	check(t, s.PutSetting(t.Context(), "key", []byte("new")))
	wantSetting(t, s, "key", "new")
	check(t, s.DeleteSetting(t.Context(), "key"))
	if _, found, err := s.LookupSetting(t.Context(), "key"); found || err != nil {
		t.Fatalf("after deleting: found %v, error %v", found, err)
	}
}

func wantSetting(t *testing.T, s *Store, name, want string) {
	t.Helper()
	if value, _, err := s.LookupSetting(t.Context(), name); string(value) != want || err != nil {
		t.Fatalf("setting %s is %q (%v), want %q", name, value, err, want)
	}
}

func testBadAppends(t *testing.T, location string) {
	s := open(t, location)
	for name, w := range map[string]*write{
		"no name":     {entries: entries("x")},
		"a NUL":       {table: "a\x00", entries: entries("x")},
		"negative":    {table: "a", seq: -1, entries: entries("x")},
		"empty log":   {table: "a"},
		"empty entry": {table: "a", entries: entries("")},
		"huge entry":  {table: "a", entries: [][]byte{make([]byte, maxEntry+1)}},
	} {
		if err := s.Append(t.Context(), w.table, w.seq, w.entries, never); err == nil || errors.Is(err, ErrUnavailable) {
			t.Errorf("%s: got %v, want a refusal that never reaches the database", name, err)
		}
	}
	wantLog(t, s, "a", 0)
}

func testClosed(t *testing.T, location string) {
	s := open(t, location)
	check(t, s.Close())
	wantError(t, s.Append(t.Context(), "a", 0, entries("x"), never), ErrUnavailable)
	wantError(t, s.Ping(t.Context()), ErrUnavailable)
}

// BenchmarkAppend has 500 tables append at once, beside other tables that are only stored.
func BenchmarkAppend(b *testing.B) {
	const live = 500
	entry := entries(strings.Repeat("m", 40))
	for _, stored := range []int{5_000, 50_000} {
		s := open(b, storetest.SQLite(b))
		batch := make([]*write, stored)
		for i := range batch {
			batch[i] = &write{table: fmt.Sprint(i*7919%stored, "-stored-table"), entries: slices.Repeat(entry, 10)}
		}
		check(b, s.db.commit(batch))
		round := 0
		b.Run(fmt.Sprint("stored=", stored), func(b *testing.B) {
			round++
			var group sync.WaitGroup
			for i := range live {
				table := fmt.Sprint(i*stored/live, "-live-table-", round)
				group.Go(func() {
					for seq := 0; seq*live+i < b.N; seq++ {
						if err := s.Append(b.Context(), table, seq, entry, never); err != nil {
							b.Error(err)
							return
						}
					}
				})
			}
			group.Wait()
		})
	}
}

package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

var postgresSuite = map[string]func(t *testing.T, address string){
	"bad files are refused":                    testBadFiles,
	"unreadable tables are refused or skipped": testUnreadableTables,
	"another program's database":               testForeignPostgres,
	"servers start together":                   testStartingTogether,
	"a newer database is refused":              testNewerPostgres,
	"a full disk":                              testFullPostgres,
	"a commit whose answer never came":         testUnknownOutcome,
	"lax settings of the cluster are undone":   testLaxCluster,
	"copy":                                     testCopy,
}

// hear watches a store, and returns a check of the next thing that it heard.
func hear(t *testing.T, s *Store) (next func(want string)) {
	heard := make(chan string, 100)
	var watching sync.WaitGroup
	t.Cleanup(watching.Wait)
	watching.Go(func() {
		s.Watch(t.Context(),
			func(table string, length int) { heard <- fmt.Sprint(table, " has ", length) },
			func(table string, data []byte) { heard <- fmt.Sprintf("%s says %s", table, data) },
			func() { heard <- "missed" })
	})
	next = func(want string) {
		t.Helper()
		select {
		case got := <-heard:
			if got != want {
				t.Fatalf("heard %.50q, want %.50q", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("never heard %.50q", want)
		}
	}
	next("missed")
	return next
}

func testOutage(t *testing.T, cluster *storetest.Cluster) {
	address := cluster.NewDatabase()
	here, there := open(t, address), open(t, address)
	heardHere, heardThere := hear(t, here), hear(t, there)
	longest := strings.Repeat("\xff", maxSignal)
	check(t, here.Append(t.Context(), "a b", 0, entries("own"), never))
	wantError(t, there.Append(t.Context(), "a b", 0, entries("lost"), never), ErrConflict)
	check(t, there.Append(t.Context(), "a b", 1, entries("two", "three"), never))
	check(t, there.Signal(t.Context(), "a b", []byte(longest)))
	heardThere("a b has 1")
	heardHere("a b has 3")
	heardHere("a b says " + longest)

	cluster.Stop()
	wantError(t, here.Ping(t.Context()), ErrUnavailable)
	err := here.Append(t.Context(), "a b", 3, entries("refused"), never)
	if wantMessage(t, err, ErrUnavailable.Error()); errors.Is(err, ErrUnknown) {
		t.Errorf("an append that was never sent is in doubt: %v", err)
	}
	_, err = Open(t.Context(), address)
	wantMessage(t, err, ErrUnavailable.Error())

	cluster.Start()
	heardHere("missed")
	heardThere("missed")
	check(t, there.Append(t.Context(), "a b", 3, entries("four"), never))
	heardHere("a b has 4")
	wantLog(t, here, "a b", 0, "own", "two", "three", "four")
	wantMessage(t, errors.New(here.String()), "postgres://sandtable@127.0.0.1")
}

func testStartingTogether(t *testing.T, address string) {
	var servers sync.WaitGroup
	for range 3 {
		servers.Go(func() {
			s, err := Open(t.Context(), address)
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
}

func testNewerPostgres(t *testing.T, address string) {
	check(t, open(t, address).Close())
	storetest.Exec(t, address, fromTheFuture)
	_, err := Open(t.Context(), address)
	wantError(t, err, ErrNewer)
	wantError(t, backUp(t, address, storetest.SQLite(t)), ErrNewer)
}

// atCommit has the database run a statement as it commits each new entry, until the result is called.
func atCommit(t *testing.T, address, statement string) (stop func()) {
	storetest.Exec(t, address, `
		CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN `+statement+`; RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER fault AFTER INSERT ON entries INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fault()`)
	return func() { storetest.Exec(t, address, `DROP FUNCTION fault CASCADE`) }
}

func testFullPostgres(t *testing.T, address string) {
	s := open(t, address)
	makeRoom := atCommit(t, address, `RAISE disk_full`)
	wantError(t, s.Append(t.Context(), "a", 0, entries("refused"), never), ErrFull)
	makeRoom()
	check(t, s.Append(t.Context(), "a", 0, entries("one"), never))
	wantLog(t, s, "a", 0, "one")
}

func testUnknownOutcome(t *testing.T, address string) {
	s := open(t, address)
	heard := hear(t, s)
	// The commit waits for locks that the test holds, and ignores the driver's request to cancel.
	// That request can interrupt it twice, so a second handler encloses the first.
	const waitAgain = ` EXCEPTION WHEN query_canceled THEN PERFORM pg_advisory_xact_lock(2); END`
	atCommit(t, address, `BEGIN BEGIN PERFORM pg_advisory_xact_lock(1);`+waitAgain+`;`+waitAgain)
	holder, err := pgx.Connect(t.Context(), address)
	check(t, err)
	_, err = holder.Exec(t.Context(), `SET statement_timeout = '1min'; SELECT pg_advisory_lock(1), pg_advisory_lock(2)`)
	check(t, err)
	wantError(t, s.Append(t.Context(), "a", 0, entries("late"), never), ErrUnknown)
	// The request is sent in the background, and would abort a commit that had already got past the handlers.
	_, err = holder.Exec(t.Context(), `DO $$ DECLARE cancelled boolean := false; BEGIN WHILE NOT cancelled LOOP
		cancelled := EXISTS (SELECT FROM pg_locks WHERE objid = 2 AND pg_backend_pid() = ANY (pg_blocking_pids(pid)) AND NOT granted);
		PERFORM pg_sleep(0.1); END LOOP; END $$`)
	check(t, err)
	check(t, holder.Close(context.Background()))

	heard("a has 1")
	wantError(t, s.Append(t.Context(), "a", 0, entries("late"), never), ErrConflict)
	wantLog(t, s, "a", 0, "late")
}

func testLaxCluster(t *testing.T, address string) {
	s := open(t, address+"&synchronous_commit=off&default_transaction_isolation=serializable")
	got, err := collect[string](t.Context(), s.shared, `SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`)
	if err != nil || got[0] != "on, read committed" {
		t.Errorf("the session has %q (%v)", got, err)
	}
}

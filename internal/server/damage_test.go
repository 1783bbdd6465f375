package server

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/table"
)

func knowingDamage(set *setting) { set.calls.DamagedLog = store.ErrDamaged }

func onBothDatabases(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, storetest.SQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, storetest.Postgres(t).URL) })
}

// timedSkirmish starts a game between two people who have an hour for each decision.
func (s *site) timedSkirmish() guest {
	setup := skirmish()
	setup["time_limit"] = 3600
	spectator := s.open(setup)
	spectator.sit("china")
	spectator.sit("japan")
	return spectator
}

func (s *site) storedLog(id string) [][]byte {
	return must(s.store.Read(context.Background(), id, 0))
}

// storeCopies stores a log as many tables that have long been due, and returns their names.
func (s *site) storeCopies(prefix string, count int, log [][]byte) []string {
	ids := make([]string, count)
	var writers sync.WaitGroup
	for i := range ids {
		ids[i] = prefix + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprintf("%0*d", 16-len(prefix), i))
		writers.Go(func() {
			if err := s.store.Append(context.Background(), ids[i], 0, log, time.Unix(1, 0)); err != nil {
				s.t.Error(err)
			}
		})
	}
	writers.Wait()
	return ids
}

// awaitTimeout lets a table's time run out, and waits for the bot's move. It makes no request, which could wake the table.
func (s *site) awaitTimeout(id string) {
	s.t.Helper()
	before := len(s.storedLog(id))
	s.passTime(time.Hour)
	s.eventually("a bot moves for the person", func() bool { return len(s.storedLog(id)) > before })
}

func withSeat3(log [][]byte) [][]byte {
	return [][]byte{log[0], log[1], []byte(strings.Replace(string(log[2]), `"seat":1`, `"seat":3`, 1))}
}

func TestADamagedTableSpoilsNothingElse(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, location string) {
		s := siteOn(t, location, knowingDamage)
		sound, gap := s.timedSkirmish(), s.timedSkirmish()
		badSeat := guest{site: s, id: s.storeCopies("seat", 1, withSeat3(s.storedLog(sound.id)))[0]}
		s.stop()
		storetest.Exec(t, location, `UPDATE tables SET length = length + 1, due = 1 WHERE id = '`+gap.id+`'`)
		s.start()

		for _, damaged := range []guest{badSeat, gap} {
			damaged.call("GET ", nil).is(500, "why.key", "problem.table_damaged").lacks("entry")
			damaged.call("POST /seats/china", object{"invite": "x"}).is(500, "why.key", "problem.table_damaged")
			l := damaged.follow(nil)
			l.next().has("problem.why.key", "problem.table_damaged")
			l.closedWith(websocket.StatusTryAgainLater)
			if !strings.Contains(s.log.String(), `"a table is damaged" table=`+damaged.id) {
				t.Errorf("the log does not name %s:\n%s", damaged.id, s.log)
			}
		}
		list := s.call("POST /api/summaries", object{"tables": []string{badSeat.id, sound.id, gap.id}}).is(200, "tables.0.id", sound.id)
		if len(list.list("tables")) != 1 || s.calls.Tables.Stats().StoreFaults > 0 {
			t.Errorf("%d tables are listed, and the store is blamed %d times", len(list.list("tables")), s.calls.Tables.Stats().StoreFaults)
		}
		s.awaitTimeout(sound.id)

		storetest.Exec(t, location, `UPDATE tables SET length = length - 1 WHERE id = '`+gap.id+`'`)
		gap.view().has("over", false)
	})
}

func TestTablesThatAreAlwaysDueStarveNoTimeLimit(t *testing.T) {
	t.Parallel()
	const crowd = 1100
	onBothDatabases(t, func(t *testing.T, location string) {
		slow, _, _ := ponderer()
		s := siteOn(t, location, slow, func(set *setting) { set.calls.BotThreads = 2 })
		people, bots := s.timedSkirmish(), s.open(skirmish("bot:hard", "bot:hard"))
		s.storeCopies("bots", crowd, s.storedLog(bots.id))
		s.storeCopies("damaged", crowd, withSeat3(s.storedLog(people.id)))
		s.awaitTimeout(people.id)
		s.eventually("every bot is waiting for its turn", func() bool { return s.calls.Scheduler.Waiting() >= crowd })

		// A limit that ran out while no server ran is found among them too.
		late := s.timedSkirmish()
		before := len(s.storedLog(late.id))
		s.stop()
		s.passTime(2 * time.Hour)
		s.start()
		s.eventually("a bot moves for the person", func() bool { return len(s.storedLog(late.id)) > before })
	})
}

func TestAWrongDueTimeIsPutRight(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, location string) {
		s := siteOn(t, location)
		id := s.storeCopies("early", 1, s.storedLog(s.timedSkirmish().id))[0]
		s.restart()
		s.eventually("no table is due", func() bool { return len(must(s.store.Due(t.Context(), time.Time{}, time.Now()))) == 0 })
		s.awaitTimeout(id)
	})
}

// countingStore counts the readings of whole logs.
type countingStore struct {
	table.Store
	whole atomic.Int32
}

func (c *countingStore) Read(ctx context.Context, id string, from int) ([][]byte, error) {
	if from == 0 {
		c.whole.Add(1)
	}
	return c.Store.Read(ctx, id, from)
}

func TestATablePastTheLimitOfMovesIsBackedUpAndLoadedOnce(t *testing.T) {
	t.Parallel() // It mostly waits for the sweep.
	counter := new(countingStore)
	s := newSite(t, func(set *setting) { counter.Store, set.calls.Store = set.calls.Store, counter })
	long := s.storeOldTable(endlessGame(endless(), game.MaxMoves+1000))
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { long.call("GET ", nil) })
	}
	callers.Wait()
	s.eventually("the table is no longer due", s.nothingIsDue)

	_, china, _ := s.skirmish()
	china.play("resign china")
	s.passTime(time.Minute)
	s.eventually("the short game has left memory", func() bool { return s.calls.Tables.Stats().Tables < 2 })
	long.view().has("over", true)
	if readings := counter.whole.Load(); readings != 1 {
		t.Errorf("the log was read %d times", readings)
	}

	outcome := must(store.Backup(t.Context(), s.location, storetest.SQLite(t), s.calls.Games.CheckLog))
	if outcome.Tables != 2 {
		t.Errorf("the backup leaves out %v", outcome.Unreadable)
	}
}

package table

import (
	"bytes"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/internal/match"
)

func TestStuckReadersHoldUpNoViewThatWasPreparedWithTheirs(t *testing.T) {
	const readers, updates = 3 * sendBatch, 5
	at := &table{manager: &Manager{Config: Config{Downtime: func() match.Downtime { return nil }}}}
	var quick, all sync.WaitGroup
	got := make([][]int, readers)
	quick.Add(readers / 2 * updates)
	all.Add(readers * updates)
	for reader := range readers {
		at.watchers = append(at.watchers, &Watcher{table: at, everyChange: true, prepare: func(u Update) func() {
			return func() {
				defer all.Done()
				if got[reader] = append(got[reader], u.Version); reader%2 == 0 {
					quick.Wait()
				} else {
					quick.Done()
				}
			}
		}})
	}
	for version := range updates {
		at.publish(&match.Snapshot{Version: version})
	}
	all.Wait()
	for reader, versions := range got {
		for i, version := range versions {
			if version != i {
				t.Fatalf("reader %d got the versions %v", reader, versions)
			}
		}
	}
}

func TestAViewThatPanicsEndsItsWatcherAlone(t *testing.T) {
	const id = "d7xrzqbghs26qweq"
	var log bytes.Buffer
	at := &table{id: id, manager: &Manager{Config: Config{Downtime: func() match.Downtime { return nil }, Log: slog.New(slog.NewTextHandler(&log, nil))}}}
	ended, versions := make(chan error, 2), make(chan int, 2)
	at.watchers = []*Watcher{
		{table: at, everyChange: true, prepare: func(u Update) func() {
			if u.Ended == nil {
				panic("in a view")
			}
			return func() { ended <- u.Ended }
		}},
		{table: at, everyChange: true, prepare: func(u Update) func() { return func() { versions <- u.Version } }},
	}
	at.publish(&match.Snapshot{Version: 1})
	if why := <-ended; !errors.Is(why, errViewFailed) {
		t.Errorf("it ended with %v", why)
	}
	at.publish(&match.Snapshot{Version: 2})
	if first, second := <-versions, <-versions; first != 1 || second != 2 || strings.Count(log.String(), "in a view") != 1 {
		t.Errorf("the other got the versions %d and %d, and the log holds:\n%s", first, second, &log)
	}
	if !strings.Contains(log.String(), "table="+id) {
		t.Errorf("the log does not name the table:\n%s", &log)
	}
}

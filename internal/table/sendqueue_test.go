package table

import (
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

// Package uptime keeps, in the database, the spans in which no server ran, so that clocks can leave them out.
//
// Every server notes the time at short intervals. A gap in those notes is downtime, whatever caused it:
// a restart, a sleeping laptop, or a database that could not be written.
package uptime

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
)

const (
	beatPeriod = 5 * time.Second
	// longestGap is the longest time between two beats that is not downtime.
	longestGap = beatPeriod + 2*time.Second
	// maxSpans is how many are kept. Beyond it, the shortest of the older half goes.
	maxSpans = 200
	// remembered is longer than any time limit.
	remembered = 2 * 366 * 24 * time.Hour
)

type record struct {
	Alive int64          `json:"alive"`
	Down  match.Downtime `json:"down"`
}

// Monitor is one server's part in that.
type Monitor struct {
	store *store.Store
	now   func() time.Time
	known atomic.Pointer[record]
	stop  context.CancelFunc
	beats sync.WaitGroup
}

// Start notes that a server is running, until Stop, and counts the time since the last one did.
// A database that cannot be written now is no reason not to serve; the downtime then goes on.
func Start(ctx context.Context, database *store.Store, now func() time.Time) *Monitor {
	m := &Monitor{store: database, now: now}
	m.known.Store(&record{Alive: now().UnixMilli()})
	// A file has one server, so even the shortest gap was downtime.
	m.beat(ctx, !database.Shared())
	ctx, m.stop = context.WithCancel(context.WithoutCancel(ctx))
	m.beats.Go(func() { m.run(ctx) })
	return m
}

// Stop ends the notes. The database may be closed afterwards.
func (m *Monitor) Stop() {
	m.stop()
	m.beats.Wait()
}

func (m *Monitor) run(ctx context.Context) {
	for beat := time.Tick(beatPeriod); ; {
		select {
		case <-ctx.Done():
			return
		case <-beat:
			m.beat(ctx, false)
		}
	}
}

func (m *Monitor) beat(ctx context.Context, wasDown bool) {
	var next record
	err := m.store.ChangeItem(ctx, "uptime", "servers", m.now(), func(item *store.Item) (changed bool, err error) {
		now, stored := m.now(), new(record)
		if json.Unmarshal(item.Value, stored) != nil {
			stored = &record{Alive: now.UnixMilli()} // There is none yet.
		}
		m.known.Store(stored)
		next = record{max(now.UnixMilli(), stored.Alive), stored.until(now, wasDown)}
		next.Down = slices.DeleteFunc(slices.Clone(next.Down), func(span [2]int64) bool { return span[1] < now.Add(-remembered).UnixMilli() })
		if len(next.Down) > maxSpans {
			shortest := slices.MinFunc(next.Down[:maxSpans/2], func(a, b [2]int64) int { return cmp.Compare(a[1]-a[0], b[1]-b[0]) })
			next.Down = slices.DeleteFunc(next.Down, func(span [2]int64) bool { return span == shortest })
		}
		item.Expires = now.Add(remembered).UnixMilli()
		item.Value, err = json.Marshal(next)
		return true, err
	})
	if err == nil {
		m.known.Store(&next)
	}
}

// until returns the downtime, with the gap since the last beat if that is some.
func (r *record) until(now time.Time, wasDown bool) match.Downtime {
	if gap := now.UnixMilli() - r.Alive; gap > longestGap.Milliseconds() || wasDown && gap > 0 {
		return append(slices.Clip(r.Down), [2]int64{r.Alive, now.UnixMilli()})
	}
	return r.Down
}

// Downtime returns when no server ran. While a beat is overdue that lasts up to now, so no clock can run out meanwhile.
func (m *Monitor) Downtime() match.Downtime { return m.known.Load().until(m.now(), false) }

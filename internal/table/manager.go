// Package table keeps live tables: it caches each one's log, commits changes to it, catches up with
// other servers, tells watchers, and wakes the bots.
//
// A table is an append-only log in the store. In memory it is a series of snapshots, each of
// which never changes, so a view is drawn without a lock and a failed change leaves no trace.
package table

import (
	"context"
	"crypto/rand"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/schedule"
)

// Store keeps each table's log.
type Store interface {
	// Append durably adds entries to a log that has seq of them, and sets when the table is next due.
	// With no entries it does only that.
	Append(ctx context.Context, table string, seq int, entries [][]byte, due time.Time) error
	// Read returns a log's entries from the given one on.
	Read(ctx context.Context, table string, from int) ([][]byte, error)
	// Due lists all the tables whose due time is later than after and no later than until, the latest first.
	Due(ctx context.Context, after, until time.Time) ([]string, error)
	// Shared reports whether other servers may be appending too.
	Shared() bool
	// Watch reports other servers' appends and signals until ctx ends, and says when it may have missed some.
	Watch(ctx context.Context, changed func(table string, length int), signal func(table string, data []byte), missed func())
	// Signal tells the other servers something that need not be kept.
	Signal(ctx context.Context, table string, data []byte) error
}

// Config is what a manager is made of.
type Config struct {
	Store Store
	// DiskFull, DamagedLog and DeletedLog are the store's errors for a full disk, for one log that it cannot read, and for one that has gone.
	DiskFull, DamagedLog, DeletedLog error
	Log                              *slog.Logger
	// Notify delivers a notice to a browser. The push service may ask for a wait before the next try.
	Notify func(ctx context.Context, to match.Subscription, notice Notice) (outcome match.Delivery, wait time.Duration)
	// Listing is told of a listed table whenever the lobby may have to show it differently, one call at a time.
	// It is deserted if its players were connected, and no longer are.
	Listing func(ctx context.Context, table Reading, deserted bool)
	// Downtime tells when no server ran; nil is never.
	Downtime func() match.Downtime
	// Now is the clock; nil is the real one.
	Now func() time.Time
	// Idle is how long an unused table stays in memory.
	Idle time.Duration
}

// Manager is all the tables of one server.
type Manager struct {
	Config
	games     *registry.Registry
	scheduler *schedule.Scheduler

	serverID  string // tells this server's signals from the others'
	sendQueue sendQueue

	ctx  context.Context // ends when the manager closes
	stop context.CancelFunc
	jobs sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*table

	damaged map[string]time.Time // when each such table was last reported; guarded by mu

	moves, storeFaults atomic.Int64
	faultLog           rate.Sometimes
}

// Open returns a manager, in which bots and time limits go on from where the store left them.
func Open(config Config, games *registry.Registry, scheduler *schedule.Scheduler) *Manager {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Downtime == nil {
		config.Downtime = func() match.Downtime { return nil }
	}
	m := &Manager{
		Config: config, games: games, scheduler: scheduler, serverID: newID(),
		tables: map[string]*table{}, damaged: map[string]time.Time{}, faultLog: rate.Sometimes{Interval: 5 * time.Second},
	}
	m.ctx, m.stop = context.WithCancel(context.Background())
	m.spawn(m.runPeriodic)
	m.spawn(m.serveNewlyDue)
	m.spawn(m.serveOverdue)
	m.spawn(func() { m.Store.Watch(m.ctx, m.changedElsewhere, m.signalled, m.missed) })
	return m
}

// Close stops the bots and waits for them. The store may be closed afterwards.
func (m *Manager) Close() {
	m.mu.Lock()
	m.stop()
	m.mu.Unlock()
	m.jobs.Wait()
}

// spawn runs a job that Close waits for, unless the manager has closed.
func (m *Manager) spawn(job func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ctx.Err() == nil {
		m.jobs.Go(func() {
			defer m.recoverPanic("")
			job()
		})
	}
}

// recoverPanic is deferred by work outside any request, where a panic would end every other game too.
// The id is that of the table worked on, if there is one.
func (m *Manager) recoverPanic(id string) {
	if cause := recover(); cause != nil {
		m.Log.Error("background work failed", "table", id, "cause", cause, "stack", string(debug.Stack()))
	}
}

// Stats is what a manager has done and holds.
type Stats struct{ Tables, Moves, StoreFaults int64 }

// Stats returns the figures as they are now.
func (m *Manager) Stats() Stats {
	m.mu.Lock()
	defer m.mu.Unlock()
	return Stats{int64(len(m.tables)), m.moves.Load(), m.storeFaults.Load()}
}

func newID() string { return strings.ToLower(rand.Text()[:match.IDLength]) }

// hold returns the one cache of a table, perhaps still empty, and keeps it in memory until released.
func (m *Manager) hold(id string) *table {
	m.mu.Lock()
	defer m.mu.Unlock()
	t := m.tables[id]
	if t == nil {
		t = &table{manager: m, id: strings.Clone(id), writing: make(chan struct{}, 1)}
		m.tables[t.id] = t
	}
	t.holders++
	return t
}

func (t *table) release() {
	m := t.manager
	m.mu.Lock()
	defer m.mu.Unlock()
	t.holders--
	t.used = m.Now()
	if t.holders == 0 && t.current.Load() == nil && m.tables[t.id] == t {
		delete(m.tables, t.id)
	}
}

// load returns a held table that has been read from the store at least once.
func (m *Manager) load(ctx context.Context, id string) (*table, error) {
	if !match.ValidID(id) {
		return nil, noTable()
	}
	t := m.hold(id)
	if t.current.Load() != nil {
		return t, nil
	}
	err := t.readWhole(ctx)
	if err == nil && t.current.Load() == nil {
		err = noTable()
	}
	if err != nil {
		t.release()
		return nil, err
	}
	m.noteReadable(id)
	t.wake()
	return t, nil
}

// cached returns a table if it is in memory.
func (m *Manager) cached(id string) *table {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.tables[id]
}

func (m *Manager) allCached() []*table {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Values(m.tables))
}

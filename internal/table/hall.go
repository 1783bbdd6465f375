// Package table runs live tables: seats, dice, bots' turns, undo and subscribers.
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

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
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

// Config is what a hall is made of.
type Config struct {
	Store Store
	// DiskFull and DamagedLog are the store's errors for a full disk, and for one log that it cannot read.
	DiskFull, DamagedLog error
	Kits                 []bot.Kit
	Log                  *slog.Logger
	// Notify delivers a notice to a browser. It reports whether the subscription has ended.
	Notify func(ctx context.Context, to Subscription, notice Notice) (gone bool)
	// Now is the clock; nil is the real one.
	Now func() time.Time
	// Idle is how long an unused table stays in memory.
	Idle time.Duration
	// BotThreads is how many cores the searching bots share.
	BotThreads int
	// MaxName and MaxChat count characters. MaxMoves limits the records that callers send.
	MaxName, MaxChat, MaxMoves int
}

// Hall is all the tables of one server.
type Hall struct {
	Config
	Catalog game.Catalog

	name     string // tells this server's signals from the others'
	origins  origins
	lanes    lanes
	couriers couriers

	ctx  context.Context // ends when the hall closes
	stop context.CancelFunc
	jobs sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*table

	damaged map[string]time.Time // when each such table was last reported; guarded by mu

	moves, storeFaults atomic.Int64
	faultLog           rate.Sometimes
}

// Open returns a hall, in which bots and time limits go on from where the store left them.
func Open(config Config) *Hall {
	h := newHall(config)
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.spawn(h.keepHouse)
	h.spawn(h.serveNewlyDue)
	h.spawn(h.serveOverdue)
	h.spawn(func() { h.Store.Watch(h.ctx, h.changedElsewhere, h.signalled, h.resync) })
	return h
}

func newHall(config Config) *Hall {
	if config.Now == nil {
		config.Now = time.Now
	}
	h := &Hall{
		Config: config, name: newID(), lanes: newLanes(config.BotThreads),
		tables: map[string]*table{}, damaged: map[string]time.Time{}, faultLog: rate.Sometimes{Interval: 5 * time.Second},
	}
	for _, kit := range config.Kits {
		h.Catalog = append(h.Catalog, kit.Game)
	}
	return h
}

// Close stops the bots and waits for them. The store may be closed afterwards.
func (h *Hall) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.jobs.Wait()
}

// spawn runs a job that Close waits for, unless the hall has closed.
func (h *Hall) spawn(job func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() == nil {
		h.jobs.Go(func() {
			defer h.recoverPanic("")
			job()
		})
	}
}

// recoverPanic is deferred by work outside any request, where a panic would end every other game too.
// The id is that of the table worked on, if there is one.
func (h *Hall) recoverPanic(id string) {
	if cause := recover(); cause != nil {
		h.Log.Error("background work failed", "table", id, "cause", cause, "stack", string(debug.Stack()))
	}
}

// Kit returns a game with its bots.
func (h *Hall) Kit(name string) (bot.Kit, error) {
	var names []string
	for _, kit := range h.Kits {
		if kit.Game.Name == name {
			return kit, nil
		}
		names = append(names, kit.Game.Name)
	}
	return bot.Kit{}, noGame("games", strings.Join(names, ", "))
}

// Stats is what a hall has done and holds.
type Stats struct{ Tables, Moves, StoreFaults, Waiting int64 }

// Stats returns the figures as they are now.
func (h *Hall) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Stats{int64(len(h.tables)), h.moves.Load(), h.storeFaults.Load(), h.lanes.waiting()}
}

const idLength = 16

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

func validID(id string) bool {
	return len(id) == idLength && !strings.ContainsFunc(id, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '2' || r > '7') })
}

// hold returns the one cache of a table, perhaps still empty, and keeps it in memory until released.
func (h *Hall) hold(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{hall: h, id: strings.Clone(id), writing: make(chan struct{}, 1)}
		h.tables[t.id] = t
	}
	t.holders++
	return t
}

func (t *table) release() {
	h := t.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	t.holders--
	t.used = h.Now()
	if t.holders == 0 && t.current.Load() == nil {
		delete(h.tables, t.id)
	}
}

// load returns a held table that has been read from the store at least once.
func (h *Hall) load(ctx context.Context, id string) (*table, error) {
	if !validID(id) {
		return nil, noTable()
	}
	t := h.hold(id)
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
	h.noteReadable(id)
	t.wakeBots()
	return t, nil
}

// cached returns a table if it is in memory.
func (h *Hall) cached(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[id]
}

func (h *Hall) allCached() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

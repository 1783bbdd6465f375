package server

import (
	"bytes"
	"cmp"
	"context"
	"log/slog"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/app"
	"github.com/sandtable-games/sandtable/internal/push"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/table"
)

// patience is how long a test waits for what must happen.
const patience = 60 * time.Second

// site is a whole server on a real database.
type site struct {
	t        testing.TB
	url      string
	location string
	options  []func(*setting)
	store    *faultyStore
	calls    *api.Service
	log      *syncBuffer
	ahead    *atomic.Int64 // how far its clock has been put forward
	stop     func()
}

type setting struct {
	calls  api.Config
	server Config
	push   push.Options
}

// quickKit plays every level at random, since these tests are not about strength.
func quickKit(kit bot.Kit) bot.Kit {
	kit.Easy, kit.Normal, kit.Hard = bot.Random, bot.Random, bot.Random
	return kit
}

func newSite(t testing.TB, options ...func(*setting)) *site {
	return siteOn(t, storetest.SQLite(t), options...)
}

func siteOn(t testing.TB, location string, options ...func(*setting)) *site {
	s := &site{t: t, location: location, options: options, log: new(syncBuffer), ahead: new(atomic.Int64)}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *site) start() {
	database := must(store.Open(context.Background(), s.location))
	log := slog.New(slog.NewTextHandler(s.log, nil))
	s.store = &faultyStore{Store: database}
	set := setting{
		calls: api.Config{
			MaxName: 40, MaxChat: 500, MaxMoves: game.MaxMoves,
			Lobby: true, AbsentLive: api.Defaults.AbsentLive, AbsentSlow: api.Defaults.AbsentSlow,
			Kits: []bot.Kit{quickKit(bot.Kit{Game: nuclearwar.Game}), quickKit(bot.Kit{Game: countytown.Game})},
			Config: table.Config{
				Store: s.store, Log: log, Idle: time.Hour,
				Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
			},
		},
		server: Config{Client: fstest.MapFS{}, Ready: database.Ping, Log: log, Limits: DefaultLimits},
	}
	set.server.Limits.NoRates = true
	for _, option := range s.options {
		option(&set)
	}
	set.server.Push = must(push.New(context.Background(), database, set.push))
	set.calls.Notify = Notifier(set.server.Push, log)
	set.server.App = must(app.Open(context.Background(), database, set.calls, 0))
	s.calls = set.server.Calls
	handler := must(New(set.server))
	listener := httptest.NewServer(handler)
	s.url = listener.URL
	s.stop = sync.OnceFunc(func() {
		handler.Shutdown()
		listener.Close()
		set.server.Close()
		_ = database.Close()
	})
}

func (s *site) restart() {
	s.stop()
	s.start()
}

func (s *site) passTime(d time.Duration) { s.ahead.Add(int64(d)) }

func (s *site) eventually(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting until %s; the log:\n%s", what, s.log)
		}
	}
}

// fault is how a faultyStore fails.
type fault struct {
	err      error
	written  bool // appends reach the database all the same
	readsToo bool
}

// faultyStore is a real store that fails on demand.
type faultyStore struct {
	*store.Store
	fault atomic.Pointer[fault]
	deaf  bool // it hears nothing from other servers
}

func (f *faultyStore) Append(ctx context.Context, id string, seq int, entries [][]byte, due time.Time) error {
	now := cmp.Or(f.fault.Load(), &fault{written: true})
	if !now.written {
		return now.err
	}
	return cmp.Or(f.Store.Append(ctx, id, seq, entries, due), now.err)
}

func (f *faultyStore) Read(ctx context.Context, id string, from int) ([][]byte, error) {
	if now := f.fault.Load(); now != nil && now.readsToo {
		return nil, now.err
	}
	return f.Store.Read(ctx, id, from)
}

func (f *faultyStore) Watch(ctx context.Context, changed func(string, int), signal func(string, []byte), missed func()) {
	if !f.deaf {
		f.Store.Watch(ctx, changed, signal, missed)
	}
}

type syncBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *syncBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(data)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

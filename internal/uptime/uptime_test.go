package uptime

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func TestOnlyGapsInWhichNoServerRanAreDowntime(t *testing.T) {
	var clock atomic.Int64
	start := func(location string, at int64) *Monitor {
		clock.Store(at)
		database, err := store.Open(t.Context(), location)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = database.Close() })
		m := Start(t.Context(), database, func() time.Time { return time.UnixMilli(clock.Load()) })
		m.Stop() // The test makes the beats.
		return m
	}
	want := func(m *Monitor, spans ...[2]int64) {
		t.Helper()
		if got := m.Downtime(); !slices.Equal(got, match.Downtime(spans)) {
			t.Fatalf("the downtime is %v, want %v", got, spans)
		}
	}

	file := storetest.SQLite(t)
	first := start(file, 1000)
	want(first)
	_ = first.store.Close()
	want(start(file, 3000), [2]int64{1000, 3000})

	address := storetest.Postgres(t).URL
	one, other := start(address, 1000), start(address, 3000)
	for now := int64(8000); now <= 58_000; now += 5000 {
		clock.Store(now)
		other.beat(t.Context(), false)
	}
	one.beat(t.Context(), false)
	want(one)
	clock.Store(100_000)
	want(one, [2]int64{58_000, 100_000})
	other.beat(t.Context(), false)
	clock.Store(101_000)
	one.beat(t.Context(), false)
	want(one, [2]int64{58_000, 100_000})
}

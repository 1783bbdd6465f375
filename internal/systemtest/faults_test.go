//go:build unix

package systemtest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// wantFault wants a server's own fault, explained in the given words.
func wantFault(t *testing.T, err error, words string) {
	t.Helper()
	if rig.Status(err) < http.StatusInternalServerError || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "127.0.0.1") {
		t.Fatalf("got %v, want a fault that says %q and names no address", err, words)
	}
}

func TestUnreachableDatabase(t *testing.T) {
	cluster := storetest.Postgres(t)
	server := serve(t, cluster.URL)
	healthy := func() error { return server.Call(http.MethodGet, "/healthz", "", nil, nil) }
	m := newMatch(t, server.Client, wargame)
	m.play(t, server.Client, 1)
	mover := m.seen.ToMove
	watcher := follow(t, server.Client, m.Table, mover)

	cluster.Stop()
	wantFault(t, m.move(server.Client), "database")
	_, err := server.NewTable(cards.setup())
	wantFault(t, err, "database")
	wantSame(t, "health", rig.Status(healthy()), http.StatusServiceUnavailable)
	run(t, 1, "the database is unavailable", serveArgs(cluster.URL)...)

	cluster.Start()
	eventually(t, healthy)
	if m.wantIntact(t, server.Client) {
		t.Fatal("a refused move was played")
	}
	check(t, m.move(server.Client))
	watcher.await(t, m.seen)
	m.finish(t, server.Client)
}

package table

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/schedule"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func TestAPanicInTheBackgroundIsOnlyLogged(t *testing.T) {
	const id = "d7xrzqbghs26qweq"
	database, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	var log bytes.Buffer
	m := Open(Config{Store: database, Log: slog.New(slog.NewTextHandler(&log, nil)), Idle: time.Hour}, registry.New(nil), schedule.New(1))
	m.spawn(func() { panic("in a job") })
	m.hold(id).current.Store(&match.Snapshot{}) // Any use of it panics.
	m.wake(id)
	w := &Watcher{table: m.cached(id), send: func() { panic("in a socket") }}
	w.sendPrepared()
	m.Close()
	if text := log.String(); !strings.Contains(text, "in a job") || strings.Count(text, "table="+id) != 2 {
		t.Errorf("the log holds:\n%s", text)
	}
}

//go:build unix

package systemtest

import (
	"maps"
	"net/http"
	"testing"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

func TestBackupWhileServingAndRestore(t *testing.T) {
	db, backup := storetest.SQLite(t), storetest.SQLite(t)
	server := serve(t, db)
	matches := newMatches(t, server.Client, 6)
	versions := map[string]int{}
	for _, m := range matches {
		m.play(t, server.Client, 5)
		versions[m.ID] = m.seen.Version
	}
	var later *match
	underLoad(t, server.Client, matches, 10, func() {
		run(t, 0, "Saved", "backup", backup, "--db", db)
		run(t, 1, "stop it first", "restore", backup, "--db", db)
		later = newMatch(t, server.Client, cards)
		server.Kill()
	})
	run(t, 0, "before-restore", "restore", backup, "--db", db)

	server = serve(t, db)
	_, err := server.View(later.Table, "")
	wantSame(t, "the answer for a table made after the backup", rig.Status(err), http.StatusNotFound)
	for _, m := range matches {
		restored := joinMatch(t, server.Client, m.Table)
		if restored.seen.Version < versions[m.ID] {
			t.Errorf("table %s is at version %d, but was at %d before the backup", m.ID, restored.seen.Version, versions[m.ID])
		}
		maps.DeleteFunc(m.acknowledged, func(before int, _ string) bool { return before >= restored.seen.Moves })
		restored.acknowledged = m.acknowledged
		restored.finish(t, server.Client)
	}
}

func pushKey(t *testing.T, client rig.Client) (key map[string]any) {
	t.Helper()
	check(t, client.Call(http.MethodGet, "/api/push", "", nil, &key))
	return key
}

func testCopyThereAndBack(t *testing.T, address string) {
	db, backup := storetest.SQLite(t), storetest.SQLite(t)
	server := serve(t, db)
	matches, key := newMatches(t, server.Client, 2), pushKey(t, server.Client)
	playOn := func() {
		wantSame(t, "the push key", pushKey(t, server.Client), key)
		for _, m := range matches {
			m.wantIntact(t, server.Client)
			m.play(t, server.Client, 10)
		}
	}
	playOn()
	run(t, 1, "stop it first", "copy", db, address)
	check(t, server.Stop())
	run(t, 0, "Tables copied: 2", "copy", db, address)
	run(t, 1, "already holds games", "copy", db, address)

	server = serve(t, address)
	playOn()
	run(t, 0, "Saved", "backup", backup, "--db", address)
	server = serve(t, backup)
	playOn()
	for _, m := range matches {
		m.finish(t, server.Client)
	}
}

func TestPostgres(t *testing.T) {
	t.Parallel() // it mostly waits for a dead server's turn to lapse
	cluster := storetest.Postgres(t)
	copied, shared := cluster.NewDatabase(), cluster.NewDatabase()
	t.Run("copy there and back", func(t *testing.T) { testCopyThereAndBack(t, copied) })
	t.Run("another server takes over bots and time limits", func(t *testing.T) { testAnotherServerTakesOver(t, shared) })
}

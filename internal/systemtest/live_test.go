//go:build unix

package systemtest

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"

	"github.com/coder/websocket/wsjson"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A follower is a seat's live connection.
type follower struct {
	ended chan error

	mu     sync.Mutex
	latest rig.View
}

func follow(t *testing.T, client rig.Client, table *rig.Table, seat string) *follower {
	t.Helper()
	conn, err := client.Live(t.Context(), table, seat, false)
	check(t, err)
	f := &follower{ended: make(chan error, 1)}
	check(t, wsjson.Read(t.Context(), conn, &f.latest))
	var reader sync.WaitGroup
	t.Cleanup(reader.Wait)
	reader.Go(func() {
		defer conn.CloseNow() //nolint:errcheck // it has failed already
		for {
			var view rig.View
			if err := wsjson.Read(t.Context(), conn, &view); err != nil {
				f.ended <- err
				return
			}
			f.mu.Lock()
			if view.Version < f.latest.Version {
				t.Errorf("table %s went back from version %d to %d", table.ID, f.latest.Version, view.Version)
			}
			f.latest = view
			f.mu.Unlock()
		}
	})
	return f
}

func (f *follower) await(t *testing.T, want rig.View) {
	t.Helper()
	eventually(t, func() error {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.latest.Version != want.Version {
			return fmt.Errorf("a live connection is at version %d, not %d", f.latest.Version, want.Version)
		}
		if !reflect.DeepEqual(f.latest, want) {
			return errors.New("a live connection has another view of the same version")
		}
		return nil
	})
}

//go:build unix

package systemtest

import (
	"flag"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

var killRounds = flag.Int("kill-rounds", 10, "how many times TestKill kills the server")

// underLoad plays all the matches at once, calls end after some moves, and returns when each
// match is over or the server has stopped answering.
func underLoad(t *testing.T, client rig.Client, matches []*match, moves int, end func()) {
	t.Helper()
	var made atomic.Int64
	var players sync.WaitGroup
	enough, idle := make(chan struct{}), make(chan struct{})
	for _, m := range matches {
		players.Go(func() {
			for !m.seen.Over {
				if err := m.move(client); err != nil {
					if rig.Status(err) != 0 {
						t.Errorf("table %s: %v", m.ID, err)
					}
					return
				}
				if made.Add(1) == int64(moves) {
					close(enough)
				}
			}
		})
	}
	go func() {
		players.Wait()
		close(idle)
	}()
	select {
	case <-enough:
	case <-idle:
	}
	end()
	<-idle
}

func newMatches(t *testing.T, client rig.Client, count int) (matches []*match) {
	t.Helper()
	for i := range count {
		matches = append(matches, newMatch(t, client, kinds[i%len(kinds)]))
	}
	return matches
}

func TestKill(t *testing.T) {
	db := storetest.SQLite(t)
	server := serve(t, db)
	matches := newMatches(t, server.Client, 12)
	var moves, games, unanswered, saved int
	finish := func(m *match) {
		m.finish(t, server.Client)
		// The version counts the start and each stored move, so a doubled move would show.
		wantSame(t, "the version", m.seen.Version, 1+len(m.acknowledged))
		moves, games = moves+len(m.acknowledged), games+1
	}
	for range *killRounds {
		underLoad(t, server.Client, matches, 20+rand.IntN(300), func() {
			time.Sleep(rand.N(3 * time.Millisecond)) // or it would always fall just after a commit
			server.Kill()
		})
		server = serve(t, db)
		for i, m := range matches {
			if m.unanswered != nil {
				unanswered++
			}
			if m.wantIntact(t, server.Client) {
				saved++
			}
			if m.seen.Over {
				finish(m)
				matches[i] = newMatch(t, server.Client, kinds[i%len(kinds)])
			}
		}
	}
	for _, m := range matches {
		finish(m)
	}
	if unanswered == 0 {
		t.Error("no kill caught a move on its way")
	}
	t.Logf("%d kills, %d games, %d acknowledged moves; %d moves went unanswered, of which %d had been saved",
		*killRounds, games, moves, unanswered, saved)
}

package table

import (
	"maps"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

const (
	retryPeriod = time.Second
	sweepPeriod = 5 * time.Second
	// finishedTTL is how long an unused table stays in memory once its game is over.
	finishedTTL = 10 * time.Second
)

// runPeriodic drops idle tables and keeps in step with the other servers, until the manager closes.
func (m *Manager) runPeriodic() {
	beat, sweep := time.NewTicker(heartbeat), time.NewTicker(min(max(duePeriod, m.Idle/4), sweepPeriod))
	for {
		select {
		case <-m.ctx.Done():
			return
		case <-sweep.C:
			m.dropIdle()
		case <-beat.C:
			m.resync()
			m.renewListings()
		}
	}
}

func (m *Manager) dropIdle() {
	defer m.recoverPanic("")
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.Now()
	maps.DeleteFunc(m.tables, func(_ string, t *table) bool {
		idle := now.Sub(t.used)
		return t.holders == 0 && (idle >= m.Idle || idle >= finishedTTL && droppedEarly(t.current.Load()))
	})
}

// droppedEarly is true of a finished game, unless it ran past the limit of moves in the first release and is slow to load again.
func droppedEarly(s *match.Snapshot) bool { return s.Over() && len(s.Moves) <= game.MaxMoves }

// pause waits, and reports whether the manager is still open.
func (m *Manager) pause(d time.Duration) bool {
	select {
	case <-m.ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

package table

import (
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
)

const (
	// duePeriod is how often the store is asked what has just come due.
	duePeriod = 500 * time.Millisecond
	// dueOverlap is how far each such question reaches back, for a due time that was stored a little late.
	dueOverlap = 2 * time.Second
	// overduePause is the time between two rounds of all the tables that are due.
	overduePause = 5 * time.Second
)

// serveNewlyDue sees to each table as its time comes, until the manager closes. It never looks at those that
// have long been due, such as damaged ones and bots' games in a queue, so no number of them delays a time limit.
func (m *Manager) serveNewlyDue() {
	for served := m.Now(); m.pause(duePeriod); {
		if now := m.Now(); m.serveDue(served.Add(-dueOverlap), now) {
			served = now
		}
	}
}

// serveOverdue goes round all the tables that are due, until the manager closes. It finds those that
// came due while no server ran, and those that could not be served at the time.
func (m *Manager) serveOverdue() {
	until := m.Now()
	if !m.Store.Shared() {
		until = until.Add(match.BotLease) // Nobody else can be thinking for those bots.
	}
	for m.serveDue(time.Time{}, until); m.pause(overduePause); {
		m.serveDue(time.Time{}, m.Now())
	}
}

// serveDue wakes the tables that are due within a span of time, and reports whether the store listed them.
func (m *Manager) serveDue(after, until time.Time) bool {
	defer m.recoverPanic("")
	ids, err := m.Store.Due(m.ctx, after, until)
	if err != nil && m.ctx.Err() == nil {
		_ = m.StoreFault(err)
	}
	for _, id := range ids {
		if m.ctx.Err() == nil && !m.lastSeenDamaged(id) {
			m.wake(id)
		}
	}
	return err == nil
}

// wake sees to a table that is due. A failure has been logged, and the table is still due.
func (m *Manager) wake(id string) {
	defer m.recoverPanic(id)
	t, err := m.load(m.ctx, id)
	if err != nil {
		return
	}
	defer t.release()
	s, err := t.latest(m.ctx)
	if err != nil {
		return
	}
	if !t.wake() {
		// Nothing is due after all, as after downtime, or at a stored game that is past the limit of moves. It would stay in memory for ever.
		_ = m.Store.Append(m.ctx, id, s.Revision, nil, s.Due(m.Now(), m.Downtime())) // If this fails, the log has grown or the next round tries again.
	}
}

// wake sets this server thinking if a bot is to move, and sending if a notice is due. It reports whether either is so.
func (t *table) wake() (woken bool) {
	m, s := t.manager, t.current.Load()
	if woken = m.botToMove(s) != ""; woken {
		t.start(&t.botTask, (*table).playBot)
	}
	if notice, ok := s.NextNotice(); ok && m.Notify != nil && notice.At <= m.Now().UnixMilli() {
		t.start(&t.noticeTask, (*table).sendNotice)
		return true
	}
	return woken
}

package table

import "time"

const (
	// botLease is how long other servers leave a bot's move to the server that began on it.
	botLease = 10 * time.Second
	// duePeriod is how often the store is asked what has just come due.
	duePeriod = 500 * time.Millisecond
	// dueOverlap is how far each such question reaches back, for a due time that was stored a little late.
	dueOverlap = 2 * time.Second
	// overduePause is the time between two rounds of all the tables that are due.
	overduePause = 5 * time.Second
)

// serveNewlyDue sees to each table as its time comes, until the hall closes. It never looks at those that
// have long been due, such as damaged ones and bots' games in a queue, so no number of them delays a time limit.
func (h *Hall) serveNewlyDue() {
	for served := h.Now(); h.pause(duePeriod); {
		if now := h.Now(); h.serveDue(served.Add(-dueOverlap), now) {
			served = now
		}
	}
}

// serveOverdue goes round all the tables that are due, until the hall closes. It finds those that
// came due while no server ran, and those that could not be served at the time.
func (h *Hall) serveOverdue() {
	until := h.Now()
	if !h.Store.Shared() {
		until = until.Add(botLease) // Nobody else can be thinking for those bots.
	}
	for h.serveDue(time.Time{}, until); h.pause(overduePause); {
		h.serveDue(time.Time{}, h.Now())
	}
}

// serveDue wakes the tables that are due within a span of time, and reports whether the store listed them.
func (h *Hall) serveDue(after, until time.Time) bool {
	defer h.recoverPanic("")
	ids, err := h.Store.Due(h.ctx, after, until)
	if err != nil && h.ctx.Err() == nil {
		_ = h.storeFault(err)
	}
	for _, id := range ids {
		if h.ctx.Err() == nil && !h.lastSeenDamaged(id) {
			h.wake(id)
		}
	}
	return err == nil
}

// wake sets a table's bots thinking. A failure has been logged, and the table is still due.
func (h *Hall) wake(id string) {
	defer h.recoverPanic(id)
	t, err := h.load(h.ctx, id)
	if err != nil {
		return
	}
	defer t.release()
	s, err := t.latest(h.ctx)
	if err != nil {
		return
	}
	if now := h.Now(); s.botToMove(now) != "" {
		t.wakeBots()
	} else {
		// Nothing is due after all, as at a stored game that is past the limit of moves. It would stay in memory for ever.
		_ = h.Store.Append(h.ctx, id, s.revision, nil, s.due(now)) // If this fails, the log has grown or the next round tries again.
	}
}

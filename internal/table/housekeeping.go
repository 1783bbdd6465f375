package table

import (
	"maps"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

const (
	retryPeriod = time.Second
	sweepPeriod = 5 * time.Second
	// afterglow is how long an unused table stays in memory once its game is over.
	afterglow = 10 * time.Second
)

// keepHouse drops idle tables and keeps in step with the other servers, until the hall closes.
func (h *Hall) keepHouse() {
	beat, sweep := time.NewTicker(heartbeat), time.NewTicker(min(max(duePeriod, h.Idle/4), sweepPeriod))
	for {
		select {
		case <-h.ctx.Done():
			return
		case <-sweep.C:
			h.dropIdle()
		case <-beat.C:
			h.resync()
		}
	}
}

func (h *Hall) dropIdle() {
	defer h.recoverPanic("")
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.Now()
	maps.DeleteFunc(h.tables, func(_ string, t *table) bool {
		idle := now.Sub(t.used)
		return t.holders == 0 && (idle >= h.Idle || idle >= afterglow && t.current.Load().droppedEarly())
	})
}

// droppedEarly is true of a finished game, unless it ran past the limit of moves in the first release and is slow to load again.
func (s *snapshot) droppedEarly() bool { return s.over() && len(s.moves) <= game.MaxMoves }

// pause waits, and reports whether the hall is still open.
func (h *Hall) pause(d time.Duration) bool {
	select {
	case <-h.ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// chore is work on a table that runs in one goroutine at a time, and again if it was asked for meanwhile.
type chore struct{ running, wanted bool }

// start asks for a chore to be done. The table stays in memory until it is.
func (t *table) start(c *chore, work func(*table)) {
	t.mu.Lock()
	running := c.running
	c.running, c.wanted = true, true
	t.mu.Unlock()
	if running {
		return
	}
	held := t.hall.hold(t.id)
	t.hall.spawn(func() {
		defer held.release()
		for t.again(c) {
			t.survive(work)
		}
	})
}

func (t *table) again(c *chore) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	c.running, c.wanted = c.wanted && t.hall.ctx.Err() == nil, false
	return c.running
}

// survive does work on a table outside any request, and outlives its panic.
func (t *table) survive(work func(*table)) {
	defer t.hall.recoverPanic(t.id)
	work(t)
}

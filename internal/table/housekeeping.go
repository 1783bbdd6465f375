package table

import (
	"errors"
	"maps"
	"runtime/debug"
	"time"
)

const (
	duePeriod = 500 * time.Millisecond
	dueBatch  = 1000
	// botLease is how long other servers leave a bot's move to the server that began on it.
	botLease    = 10 * time.Second
	retryPeriod = time.Second
	sweepPeriod = 5 * time.Second
	// afterglow is how long an unused table stays in memory once its game is over.
	afterglow = 10 * time.Second
	// unreadablePause is how long a due table whose log makes no sense is left alone.
	unreadablePause = 10 * time.Minute
)

// keepHouse serves the tables that are due, and drops idle ones, until the hall closes.
func (h *Hall) keepHouse() {
	if !h.Store.Shared() {
		h.serveDue(h.Now().Add(botLease)) // Nobody else can be thinking for those bots.
	}
	due, beat := time.NewTicker(duePeriod), time.NewTicker(heartbeat)
	sweep := time.NewTicker(min(max(duePeriod, h.Idle/4), sweepPeriod))
	for {
		select {
		case <-h.ctx.Done():
			return
		case <-due.C:
			h.serveDue(h.Now())
		case <-sweep.C:
			h.dropIdle()
		case <-beat.C:
			h.resync()
		}
	}
}

func (h *Hall) serveDue(now time.Time) {
	ids, err := h.Store.Due(h.ctx, now, dueBatch)
	if err != nil && h.ctx.Err() == nil {
		_ = h.storeFault(err)
	}
	for _, id := range ids {
		if now.Before(h.unreadable[id]) {
			continue
		}
		t, err := h.load(h.ctx, id)
		if err == nil {
			_, err = t.latest(h.ctx)
			t.wakeBots()
			t.release()
		}
		if _, refused := errors.AsType[*Refusal](err); err != nil && !refused && h.ctx.Err() == nil {
			h.Log.Error("a table cannot be read", "table", id, "error", err)
			h.unreadable[id] = now.Add(unreadablePause)
		}
	}
}

func (h *Hall) dropIdle() {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.Now()
	maps.DeleteFunc(h.tables, func(_ string, t *table) bool {
		idle := now.Sub(t.used)
		return t.holders == 0 && (idle >= h.Idle || idle >= afterglow && t.current.Load().over())
	})
}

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

// survive does work on a table outside any request, where a panic would end every other game too.
func (t *table) survive(work func(*table)) {
	defer func() {
		if cause := recover(); cause != nil {
			t.hall.Log.Error("a table failed", "table", t.id, "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	work(t)
}

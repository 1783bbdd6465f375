package table

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// table is the cache of one log, with those who follow it on this server.
type table struct {
	manager *Manager
	id      string

	holders int       // guarded by manager.mu
	used    time.Time // likewise

	writing chan struct{} // a lock that a caller can give up waiting for; its holder alone publishes
	current atomic.Pointer[match.Snapshot]
	inDoubt atomic.Bool // an append failed, and may yet be in the log
	deleted atomic.Bool

	bots []seatedBot // used only by the bot task

	mu                                 sync.Mutex
	watchers                           []*Watcher
	elsewhere                          map[string]presenceReport // by server
	botTask, refreshTask, announceTask serialTask
	noticeTask, listingTask            serialTask
	interrupt                          context.CancelFunc // stops the present thought
	askOthers                          bool
	attended                           bool // used only by the listing task
}

func (t *table) mayBeBehind() bool { return t.manager.Store.Shared() || t.inDoubt.Load() }

func (t *table) latest(ctx context.Context) (*match.Snapshot, error) {
	if t.mayBeBehind() {
		if err := t.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	return t.current.Load(), nil
}

func (t *table) lock(ctx context.Context) error {
	select {
	case t.writing <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *table) unlock() { <-t.writing }

// change stores what edit does to the latest snapshot, and only then shows it to anyone.
// It calls edit again whenever the log turns out to have been longer.
func (t *table) change(ctx context.Context, edit func(*match.Change) error) (*match.Snapshot, error) {
	if err := t.lock(ctx); err != nil {
		return nil, err
	}
	defer t.unlock()
	for {
		base := t.current.Load()
		c := match.NewChange(base, t.manager.Now())
		c.Downtime, c.Present = t.manager.Downtime(), t.reading(base).Present.Seats
		refused := edit(c)
		if refused == nil && c.Edited {
			if stored, err := t.commit(ctx, c); stored || err != nil {
				return c.Snapshot, err
			}
			continue
		}
		if !t.mayBeBehind() {
			return base, refused
		}
		// An answer that appends nothing holds only if it was given on the whole log.
		entries, err := t.fetch(ctx, base.Revision)
		if err != nil {
			return nil, err
		}
		if len(entries) == 0 {
			return base, refused
		}
		if err := t.applyEntries(base.Revision, entries); err != nil {
			return nil, err
		}
	}
}

// commit appends a change to the log and publishes it. If another server was first, it catches up instead.
func (t *table) commit(ctx context.Context, c *match.Change) (stored bool, err error) {
	ctx = context.WithoutCancel(ctx)
	seq := c.Revision
	via := ""
	if t.manager.Store.Shared() {
		via = t.manager.serverID
	}
	data, err := c.Finish(via)
	if err != nil {
		return false, fmt.Errorf("table %s could not be read back: %w", t.id, err)
	}
	if failure := t.manager.Store.Append(ctx, t.id, seq, [][]byte{data}, c.Due(t.manager.Now(), c.Downtime)); failure != nil {
		entries, err := t.fetch(ctx, seq) // The log says what became of the append.
		if refusal.Is(err, refusal.NotFound) {
			return false, err
		}
		if len(entries) == 0 {
			if t.markInDoubt(); refusal.Is(err, refusal.Damaged) {
				return false, err
			}
			return false, t.manager.StoreFault(failure)
		}
		if !bytes.Equal(entries[0], data) {
			return false, t.applyEntries(seq, entries)
		}
	}
	t.inDoubt.Store(false)
	t.publish(c.Snapshot)
	t.manager.moves.Add(int64(c.MovesMade()))
	t.wake()
	return true, nil
}

// markInDoubt makes every call read the log until an append succeeds, and looks at it again soon.
func (t *table) markInDoubt() {
	if t.current.Load() == nil {
		return
	}
	t.inDoubt.Store(true)
	t.start(&t.refreshTask, func(t *table) {
		if t.manager.pause(retryPeriod) {
			t.refresh()
			t.wake()
		}
	})
}

// refresh catches up as soon as the store allows.
func (t *table) refresh() {
	for {
		err := t.catchUp(t.manager.ctx)
		if !refusal.Is(err, refusal.Unavailable) || !t.manager.pause(retryPeriod) {
			return
		}
	}
}

func (t *table) length() int {
	if s := t.current.Load(); s != nil {
		return s.Revision
	}
	return 0
}

// readWhole fills an empty cache. Those who come meanwhile wait for it, rather than each read a copy of the log.
func (t *table) readWhole(ctx context.Context) error {
	if err := t.lock(ctx); err != nil {
		return err
	}
	defer t.unlock()
	if t.current.Load() != nil {
		return nil
	}
	entries, err := t.fetch(ctx, 0)
	if err != nil {
		return err
	}
	return t.applyEntries(0, entries)
}

func (t *table) catchUp(ctx context.Context) error {
	from := t.length()
	entries, err := t.fetch(ctx, from)
	if err != nil || len(entries) == 0 {
		return err
	}
	if err := t.lock(ctx); err != nil {
		return err
	}
	defer t.unlock()
	return t.applyEntries(from, entries)
}

func (t *table) fetch(ctx context.Context, from int) ([][]byte, error) {
	m := t.manager
	entries, err := m.Store.Read(ctx, t.id, from)
	switch {
	case err == nil:
		return entries, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, m.DamagedLog):
		return nil, m.noteDamage(t.id, err)
	case errors.Is(err, m.DeletedLog):
		m.Forget(t.id)
		return nil, noTable()
	}
	return nil, m.StoreFault(err)
}

// applyEntries publishes those of the log's entries, starting with number from, that the cache lacks.
func (t *table) applyEntries(from int, entries [][]byte) error {
	s, lacking := t.current.Load(), entries[min(t.length()-from, len(entries)):]
	if len(lacking) == 0 {
		return nil
	}
	// A table is shown only once all of it is known to be sound. One that is loading has no watchers to see each step.
	var steps []*match.Snapshot
	last, err := match.Replay(s, lacking, t.manager.games.StoredOrigin, func(step *match.Snapshot) {
		if s != nil {
			steps = append(steps, step)
		}
	})
	if err != nil {
		return t.manager.noteDamage(t.id, err)
	}
	if s == nil {
		t.publish(last)
	}
	for _, step := range steps {
		t.publish(step)
	}
	return nil
}

func (t *table) publish(s *match.Snapshot) {
	old, reseated := t.show(s)
	if reseated && t.manager.Store.Shared() {
		t.start(&t.announceTask, (*table).announce)
	}
	if old != nil && old.RoomRevision != s.RoomRevision && (old.InLobby() || s.InLobby()) {
		t.relist()
	}
}

// show makes a snapshot the current one, and reports whether that changed some watcher's seat.
func (t *table) show(s *match.Snapshot) (old *match.Snapshot, reseated bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	old = t.current.Swap(s)
	if t.interrupt != nil && (old.Version != s.Version || t.manager.botToMove(old) != t.manager.botToMove(s)) {
		t.interrupt()
	}
	for _, w := range t.watchers {
		if w.token != nil && old.RoomRevision != s.RoomRevision {
			reseated = w.identify(s) || reseated
		}
		if w.everyChange || old.Version != s.Version {
			w.enqueue(s)
		}
	}
	return old, reseated
}

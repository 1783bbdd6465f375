package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// table is the cache of one log, with those who follow it on this server.
type table struct {
	hall *Hall
	id   string

	holders int       // guarded by hall.mu
	used    time.Time // likewise

	writing chan struct{} // a lock that a caller can give up waiting for; its holder alone publishes
	current atomic.Pointer[snapshot]
	inDoubt atomic.Bool // an append failed, and may yet be in the log

	chances atomic.Pointer[Chances] // of the finished game
	bots    []seatedBot             // used only by the thinking chore

	mu                               sync.Mutex
	watchers                         []*Watcher
	elsewhere                        map[string]report // by server
	thinking, refreshing, announcing chore
	interrupt                        context.CancelFunc // stops the present thought
	askOthers                        bool
	reminder                         *time.Timer
}

// Caller names a table and who is asking. Without a token it is a spectator.
type Caller struct{ Table, Token string }

// visit is a snapshot with the seat that is looking at it.
type visit struct {
	*snapshot
	table *table
	seat  game.Seat
}

// read returns a table as it is now, on whichever server it last changed.
func (h *Hall) read(ctx context.Context, caller Caller) (visit, error) {
	t, err := h.load(ctx, caller.Table)
	if err != nil {
		return visit{}, err
	}
	defer t.release()
	s, err := t.latest(ctx)
	if err != nil {
		return visit{}, err
	}
	seat, err := s.identify(caller.Token)
	return visit{s, t, seat}, err
}

// write lets a seated caller change a table.
func (h *Hall) write(ctx context.Context, caller Caller, edit func(d *draft, seat game.Seat) error) (visit, error) {
	return h.writeAsAnyone(ctx, caller, func(d *draft, seat game.Seat) error {
		if seat == game.Spectator {
			return noToken()
		}
		return edit(d, seat)
	})
}

func (h *Hall) writeAsAnyone(ctx context.Context, caller Caller, edit func(d *draft, seat game.Seat) error) (visit, error) {
	t, err := h.load(ctx, caller.Table)
	if err != nil {
		return visit{}, err
	}
	defer t.release()
	v := visit{table: t}
	v.snapshot, err = t.change(ctx, func(d *draft) (err error) {
		if v.seat, err = d.identify(caller.Token); err != nil {
			return err
		}
		return edit(d, v.seat)
	})
	return v, err
}

func (t *table) mayBeBehind() bool { return t.hall.Store.Shared() || t.inDoubt.Load() }

func (t *table) latest(ctx context.Context) (*snapshot, error) {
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
func (t *table) change(ctx context.Context, edit func(*draft) error) (*snapshot, error) {
	if err := t.lock(ctx); err != nil {
		return nil, err
	}
	defer t.unlock()
	for {
		base := t.current.Load()
		d := newDraft(base, t.hall.Now().UnixMilli())
		refused := edit(d)
		if refused == nil && d.edited {
			if stored, err := t.commit(ctx, d); stored || err != nil {
				return d.snapshot, err
			}
			continue
		}
		if !t.mayBeBehind() {
			return base, refused
		}
		// An answer that appends nothing holds only if it was given on the whole log.
		entries, err := t.fetch(ctx, base.revision)
		if err != nil {
			return nil, err
		}
		if len(entries) == 0 {
			return base, refused
		}
		if err := t.absorb(base.revision, entries); err != nil {
			return nil, err
		}
	}
}

// commit appends a draft to the log and publishes it. If another server was first, it catches up instead.
func (t *table) commit(ctx context.Context, d *draft) (stored bool, err error) {
	ctx = context.WithoutCancel(ctx)
	base, seq := t.current.Load(), d.revision
	if t.hall.Store.Shared() {
		d.entry.Via = t.hall.name
	}
	if err := d.checkEntry(base); err != nil {
		return false, fmt.Errorf("table %s could not be read back: %w", t.id, err)
	}
	d.seal()
	data, err := json.Marshal(&d.entry)
	if err != nil {
		return false, err
	}
	if failure := t.hall.Store.Append(ctx, t.id, seq, [][]byte{data}, d.due(t.hall.Now())); failure != nil {
		entries, err := t.fetch(ctx, seq) // The log says what became of the append.
		if len(entries) == 0 {
			if t.doubt(); isKind(err, Damaged) {
				return false, err
			}
			return false, t.hall.storeFault(failure)
		}
		if !bytes.Equal(entries[0], data) {
			return false, t.absorb(seq, entries)
		}
	}
	t.inDoubt.Store(false)
	t.publish(d.snapshot)
	t.hall.moves.Add(int64(len(d.entry.Moves)))
	t.wakeBots()
	t.remind(base, d.snapshot)
	return true, nil
}

// doubt makes every call read the log until an append succeeds, and looks at it again soon.
func (t *table) doubt() {
	if t.current.Load() == nil {
		return
	}
	t.inDoubt.Store(true)
	t.start(&t.refreshing, func(t *table) {
		if t.hall.pause(retryPeriod) {
			t.refresh()
			t.wakeBots()
		}
	})
}

// refresh catches up as soon as the store allows.
func (t *table) refresh() {
	for {
		err := t.catchUp(t.hall.ctx)
		if !isKind(err, Unavailable) || !t.hall.pause(retryPeriod) {
			return
		}
	}
}

func (t *table) length() int {
	if s := t.current.Load(); s != nil {
		return s.revision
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
	return t.absorb(0, entries)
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
	return t.absorb(from, entries)
}

func (t *table) fetch(ctx context.Context, from int) ([][]byte, error) {
	h := t.hall
	entries, err := h.Store.Read(ctx, t.id, from)
	switch {
	case err == nil:
		return entries, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, h.DamagedLog):
		return nil, h.noteDamage(t.id, err)
	}
	return nil, h.storeFault(err)
}

// absorb publishes those of the log's entries, starting with number from, that the cache lacks.
func (t *table) absorb(from int, entries [][]byte) error {
	s, lacking := t.current.Load(), entries[min(t.length()-from, len(entries)):]
	if len(lacking) == 0 {
		return nil
	}
	// A table is shown only once all of it is known to be sound. One that is loading has no watchers to see each step.
	var steps []*snapshot
	last, err := t.hall.replay(s, lacking, func(step *snapshot) {
		if s != nil {
			steps = append(steps, step)
		}
	})
	if err != nil {
		return t.hall.noteDamage(t.id, err)
	}
	if s == nil {
		t.publish(last)
	}
	for _, step := range steps {
		t.publish(step)
	}
	return nil
}

func (t *table) publish(s *snapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	old := t.current.Swap(s)
	if now := t.hall.Now; t.interrupt != nil && (old.version != s.version || old.botToMove(now()) != s.botToMove(now())) {
		t.interrupt()
	}
	for _, w := range t.watchers {
		if w.rich || old.version != s.version {
			w.enqueue(s)
		}
	}
}

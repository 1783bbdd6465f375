package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// maxBacklog is how many updates may wait for one reader. A slower one skips to the latest.
const maxBacklog = 32

// An Update is a table as one watcher is told of it.
type Update struct {
	Reading
	Seat game.Seat
	// Answers is the id of the watcher's own change, if this is the first update that holds it.
	Answers int
}

// Watcher follows a table for one connection. It has no goroutine of its own.
type Watcher struct {
	table       *table
	seat        game.Seat
	everyChange bool
	prepare     func(Update) (send func())
	send        func() // what prepare last returned, until it is called

	// These are guarded by table.mu.
	backlog  []queuedUpdate
	sending  bool
	changing bool // the backlog waits, so that the watcher's change can be marked as answered
}

type queuedUpdate struct {
	snapshot *match.Snapshot
	answers  int
}

// Watch calls prepare with a table as it is now, and at each new version, until the watcher is closed.
// With everyChange it also does when seats, chat or connections change.
// Prepare must not wait. What it returns is called before the next update, and may take as long as it likes.
func (m *Manager) Watch(ctx context.Context, id, token string, everyChange bool, prepare func(Update) (send func())) (*Watcher, error) {
	t, err := m.load(ctx, id)
	if err != nil {
		return nil, err
	}
	w := &Watcher{table: t, everyChange: everyChange, prepare: prepare}
	s, err := t.latest(ctx)
	if err == nil {
		w.seat, err = s.Identify(token)
	}
	if err != nil {
		t.release()
		return nil, err
	}
	t.updateWatchers(func() {
		t.askOthers = t.askOthers || len(t.watchers) == 0
		t.watchers = append(t.watchers, w)
		w.enqueue(t.current.Load())
	})
	return w, nil
}

// Close ends the watching. An update that is being sent may still arrive.
func (w *Watcher) Close() {
	t := w.table
	t.updateWatchers(func() {
		t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
		w.backlog = nil
	})
	t.release()
}

// Change stores what edit does for the watcher's seat, which makes one change at a time.
// Unless it is refused, an update follows, and answers the id if that is not 0.
func (w *Watcher) Change(ctx context.Context, id int, edit func(*match.Change, game.Seat) error) error {
	if err := match.RequireSeat(w.seat); err != nil {
		return err
	}
	t, edited := w.table, false
	t.mu.Lock()
	w.changing = id != 0
	t.mu.Unlock()
	_, err := t.change(ctx, func(c *match.Change) error {
		err := edit(c, w.seat)
		edited = c.Edited
		return err
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil && (id != 0 || !edited) {
		w.enqueue(t.current.Load())
		last := &w.backlog[len(w.backlog)-1]
		if id != 0 && last.answers != 0 && len(w.backlog) < maxBacklog {
			w.backlog = append(w.backlog, *last) // A resend has an answer of its own.
			last = &w.backlog[len(w.backlog)-1]
		}
		last.answers = cmp.Or(id, last.answers)
	}
	w.changing = false
	w.startSending()
	return err
}

// enqueue has a snapshot sent. The caller holds table.mu, as for startSending.
func (w *Watcher) enqueue(s *match.Snapshot) {
	if last := len(w.backlog) - 1; last >= 0 && (w.backlog[last].snapshot == s || last+1 == maxBacklog) {
		w.backlog[last].snapshot = s
	} else {
		w.backlog = append(w.backlog, queuedUpdate{snapshot: s})
	}
	w.startSending()
}

func (w *Watcher) startSending() {
	if !w.sending && !w.changing && len(w.backlog) > 0 {
		w.sending = true
		w.table.manager.sendQueue.add(w)
	}
}

func (w *Watcher) prepareNext() {
	defer w.table.manager.recoverPanic(w.table.id)
	if update, ok := w.dequeue(); ok {
		w.send = w.prepare(update)
	}
}

func (w *Watcher) sendPrepared() {
	defer w.finishSending()
	defer w.table.manager.recoverPanic(w.table.id)
	if w.send != nil {
		w.send()
	}
}

func (w *Watcher) finishSending() {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.send, w.sending = nil, false
	w.startSending()
}

func (w *Watcher) dequeue() (Update, bool) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(w.backlog) == 0 || w.changing {
		return Update{}, false
	}
	next := w.backlog[0]
	w.backlog = slices.Delete(w.backlog, 0, 1)
	return Update{Reading{next.snapshot, t.id, t.presenceEverywhere()}, w.seat, next.answers}, true
}

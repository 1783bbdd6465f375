package table

import (
	"cmp"
	"context"
	"errors"
	"runtime/debug"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// maxBacklog is how many updates may wait for one reader. A slower one skips to the latest.
const maxBacklog = 32

var errViewFailed = errors.New("a view could not be built")

// An Update is a table as one watcher is told of it.
type Update struct {
	Reading
	Seat game.Seat
	// Answers is the id of the watcher's own change, if this is the first update that holds it.
	Answers int
	// Ended is why the watcher gets no more: its token is no longer a seat's, the table has gone, or a view failed. Nothing else is then set.
	Ended error
}

// Watcher follows a table for one connection. It has no goroutine of its own.
type Watcher struct {
	table       *table
	token       []byte // its hash; nil for a spectator
	everyChange bool
	bigScreen   bool
	prepare     func(Update) (send func())
	send        func() // what prepare last returned, until it is called

	// These are guarded by table.mu.
	seat     game.Seat
	ended    bool
	backlog  []queuedUpdate
	sending  bool
	changing bool // the backlog waits, so that the watcher's change can be marked as answered
}

type queuedUpdate struct {
	snapshot *match.Snapshot
	seat     game.Seat
	answers  int
	ended    error
}

// Watch calls prepare with a table as it is now, and at each new version, until the watcher is closed.
// With everyChange it also does when seats, chat or connections change. A spectator with the table's screenKey is a big screen.
// Prepare must not wait. What it returns is called before the next update, and may take as long as it likes.
func (m *Manager) Watch(ctx context.Context, id, token, screenKey string, everyChange bool, prepare func(Update) (send func())) (*Watcher, error) {
	t, err := m.load(ctx, id)
	if err != nil {
		return nil, err
	}
	w := &Watcher{table: t, everyChange: everyChange, prepare: prepare}
	if token != "" {
		w.token = match.HashSecret(token)
	}
	s, err := t.latest(ctx)
	if err == nil {
		w.seat, err = s.Identify(token)
		w.bigScreen = s.IsScreenKey(screenKey)
	}
	if err != nil {
		t.release()
		return nil, err
	}
	t.updateWatchers(func() {
		t.askOthers = t.askOthers || len(t.watchers) == 0
		t.watchers = append(t.watchers, w)
		w.identify(t.current.Load())
		w.enqueue(t.current.Load())
	})
	return w, nil
}

// identify follows a seat that moves, and ends the watching when the token stops being a seat's. It reports whether either happened.
// The caller holds table.mu, as for end.
func (w *Watcher) identify(s *match.Snapshot) (changed bool) {
	if w.token == nil || w.ended {
		return false
	}
	seat, err := s.IdentifyHash(w.token)
	if changed, w.seat = seat != w.seat, seat; err != nil {
		w.end(err)
	}
	return changed
}

func (w *Watcher) end(why error) {
	w.ended, w.backlog = true, []queuedUpdate{{ended: why}}
	w.startSending()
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
	if w.token == nil {
		return match.RequireSeat(game.Spectator)
	}
	t, edited := w.table, false
	t.mu.Lock()
	w.changing = id != 0
	t.mu.Unlock()
	_, err := t.change(ctx, func(c *match.Change) error {
		seat, err := c.IdentifyHash(w.token)
		if err == nil {
			err = edit(c, seat)
		}
		edited = c.Edited
		return err
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil && !w.ended && (id != 0 || !edited) {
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
	if w.ended {
		return
	}
	if last := len(w.backlog) - 1; last >= 0 && (w.backlog[last].snapshot == s || last+1 == maxBacklog) {
		w.backlog[last].snapshot, w.backlog[last].seat = s, w.seat
	} else {
		w.backlog = append(w.backlog, queuedUpdate{snapshot: s, seat: w.seat})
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
	defer w.endOnPanic()
	if update, ok := w.dequeue(); ok {
		w.send = w.prepare(update)
	}
}

// endOnPanic ends the watching if a view fails, since its reader would otherwise wait for it unawares.
func (w *Watcher) endOnPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	w.table.manager.Log.Error("a view failed", "table", w.table.id, "cause", cause, "stack", string(debug.Stack()))
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	if !w.ended {
		w.end(errViewFailed)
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
	return Update{Reading{next.snapshot, t.id, t.presenceEverywhere(), t.manager.Downtime()}, next.seat, next.answers, next.ended}, true
}

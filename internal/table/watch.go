package table

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// maxBacklog is how many views may wait for one reader. A slower one skips to the latest.
const maxBacklog = 32

// Watcher follows a table for one connection. It has no goroutine of its own.
type Watcher struct {
	table *table
	seat  game.Seat
	rich  bool
	send  func(*View)

	since int // the version last sent; used only by the sending goroutine
	sent  bool

	// These are guarded by table.mu.
	backlog []*snapshot
	sending bool
}

// Watch calls send with the caller's view now, and after each change, until the watcher is closed.
// The calls come one at a time, and may take as long as they like.
func (h *Hall) Watch(ctx context.Context, caller Caller, detail Detail, send func(*View)) (*Watcher, error) {
	t, err := h.load(ctx, caller.Table)
	if err != nil {
		return nil, err
	}
	w := &Watcher{table: t, rich: detail.Rich, since: detail.Since, send: send}
	s, err := t.latest(ctx)
	if err == nil {
		w.seat, err = s.identify(caller.Token)
	}
	if err != nil {
		t.release()
		return nil, err
	}
	t.attend(func() {
		t.askOthers = t.askOthers || len(t.watchers) == 0
		t.watchers = append(t.watchers, w)
		w.enqueue(t.current.Load())
	})
	return w, nil
}

// Close ends the watching. A view that is being sent may still arrive.
func (w *Watcher) Close() {
	t := w.table
	t.attend(func() {
		t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
		w.backlog = nil
	})
	t.release()
}

// Move makes a move for the watcher's seat. Its answer is the next view that is sent.
func (w *Watcher) Move(ctx context.Context, version int, text string) error {
	if w.seat == game.Spectator {
		return noToken()
	}
	t, repeated := w.table, false
	_, err := t.change(ctx, func(d *draft) error {
		err := d.request(w.seat, MoveRequest{Version: version, Move: text})
		repeated = !d.edited
		return err
	})
	if err == nil && repeated {
		t.mu.Lock()
		defer t.mu.Unlock()
		w.enqueue(t.current.Load())
	}
	return err
}

// enqueue has a snapshot's view sent. The caller holds table.mu.
func (w *Watcher) enqueue(s *snapshot) {
	if last := len(w.backlog) - 1; last >= 0 && (w.backlog[last] == s || last+1 == maxBacklog) {
		w.backlog[last] = s
	} else {
		w.backlog = append(w.backlog, s)
	}
	if !w.sending {
		w.sending = true
		w.table.hall.couriers.add(w)
	}
}

func (w *Watcher) drain() {
	for s := w.dequeue(); s != nil; s = w.dequeue() {
		w.show(s)
	}
}

func (w *Watcher) show(s *snapshot) {
	defer w.table.hall.recoverPanic(w.table.id)
	from := len(s.moves)
	if w.rich && (!w.sent || w.since != s.version) {
		from = s.keptSince(w.since)
	}
	w.since, w.sent = s.version, true
	w.send(visit{s, w.table, w.seat}.view(w.rich, from))
}

func (w *Watcher) dequeue() *snapshot {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	if w.sending = len(w.backlog) > 0; !w.sending {
		return nil
	}
	s := w.backlog[0]
	w.backlog = slices.Delete(w.backlog, 0, 1)
	return s
}

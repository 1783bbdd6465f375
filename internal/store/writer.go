package store

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
)

// A write is one append on its way to the database.
type write struct {
	table   string
	seq     int
	entries [][]byte
	due     *int64 // Unix milliseconds

	conflict bool // set by commit
	err      error
	done     sync.WaitGroup
}

func (w *write) length() int { return w.seq + len(w.entries) }

// A writer commits together all the appends that arrived during the commit before,
// so that many tables share one sync and a lone append waits for nothing.
type writer struct {
	commit   func([]*write) error
	finished chan struct{}

	mu      sync.Mutex
	wake    sync.Cond
	queue   []*write
	stopped bool
}

func startWriter(commit func([]*write) error) *writer {
	w := &writer{commit: commit, finished: make(chan struct{})}
	w.wake.L = &w.mu
	go w.run()
	return w
}

func (w *writer) do(one *write) error {
	one.done.Add(1)
	w.mu.Lock()
	if w.stopped {
		w.mu.Unlock()
		return errClosed
	}
	w.queue = append(w.queue, one)
	w.mu.Unlock()
	w.wake.Signal()
	one.done.Wait()
	return one.err
}

// stop waits for the queue to drain, and reports whether this call was the one that stopped it.
func (w *writer) stop() bool {
	w.mu.Lock()
	first := !w.stopped
	w.stopped = true
	w.mu.Unlock()
	w.wake.Signal()
	<-w.finished
	return first
}

func (w *writer) run() {
	defer close(w.finished)
	var batch []*write
	for w.await() {
		// On a busy core, let the requests that are ready to run join this batch.
		runtime.Gosched()
		w.mu.Lock()
		batch, w.queue = w.queue, batch[:0]
		w.mu.Unlock()

		err := w.commitSafely(batch)
		for _, one := range batch {
			if one.err = err; err == nil && one.conflict {
				one.err = ErrConflict
			}
			one.done.Done()
		}
		batch = slices.Delete(batch, 0, len(batch))
	}
}

// commitSafely turns a driver's panic, which would end every game, into a failure of this batch.
func (w *writer) commitSafely(batch []*write) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrUnknown, cause)
		}
	}()
	return w.commit(batch)
}

// await waits for work, and reports false when there will be no more.
func (w *writer) await() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) == 0 && !w.stopped {
		w.wake.Wait()
	}
	return len(w.queue) > 0
}

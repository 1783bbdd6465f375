package sim

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// maxWaiting keeps memory flat when one game takes far longer than the others.
const maxWaiting = 1024

// reorderBuffer delivers outcomes in order, however the threads finish them.
type reorderBuffer struct {
	mu       sync.Mutex
	advanced sync.Cond
	next     int64
	waiting  map[int64]Outcome
	each     func(Outcome) error
	stop     func()
	stopped  bool
	err      error
}

func newReorderBuffer(ctx context.Context, each func(Outcome) error, stop func()) *reorderBuffer {
	b := &reorderBuffer{waiting: map[int64]Outcome{}, each: each, stop: stop}
	b.advanced.L = &b.mu
	context.AfterFunc(ctx, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.stopped = true
		b.advanced.Broadcast()
	})
	return b
}

func (b *reorderBuffer) put(nth int64, outcome Outcome) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for nth-b.next > maxWaiting && !b.stopped {
		b.advanced.Wait()
	}
	b.waiting[nth] = outcome
	for ; b.waiting[b.next].Number != 0; b.next++ {
		b.deliver(b.next)
	}
	b.advanced.Broadcast()
}

func (b *reorderBuffer) deliver(nth int64) {
	if b.err == nil {
		if b.err = b.each(b.waiting[nth]); b.err != nil {
			b.stop()
		}
	}
	delete(b.waiting, nth)
}

// flush delivers the games that an interrupted one held back, since the result counts them.
func (b *reorderBuffer) flush() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, nth := range slices.Sorted(maps.Keys(b.waiting)) {
		b.deliver(nth)
	}
	return b.err
}

package sim

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// mostWaiting keeps memory flat when one game takes far longer than the others.
const mostWaiting = 1024

// queue hands on outcomes in order, however the threads finish them.
type queue struct {
	mu      sync.Mutex
	moved   sync.Cond
	next    int64
	waiting map[int64]Outcome
	each    func(Outcome) error
	stop    func()
	stopped bool
	err     error
}

func newQueue(ctx context.Context, each func(Outcome) error, stop func()) *queue {
	q := &queue{waiting: map[int64]Outcome{}, each: each, stop: stop}
	q.moved.L = &q.mu
	context.AfterFunc(ctx, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.stopped = true
		q.moved.Broadcast()
	})
	return q
}

func (q *queue) put(place int64, outcome Outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for place-q.next > mostWaiting && !q.stopped {
		q.moved.Wait()
	}
	q.waiting[place] = outcome
	for ; q.waiting[q.next].Number != 0; q.next++ {
		q.hand(q.next)
	}
	q.moved.Broadcast()
}

func (q *queue) hand(place int64) {
	if q.err == nil {
		if q.err = q.each(q.waiting[place]); q.err != nil {
			q.stop()
		}
	}
	delete(q.waiting, place)
}

// flush hands on the games that an interrupted one held back, since the result counts them.
func (q *queue) flush() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, place := range slices.Sorted(maps.Keys(q.waiting)) {
		q.hand(place)
	}
	return q.err
}

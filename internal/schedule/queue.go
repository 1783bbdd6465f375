package schedule

import (
	"context"
	"sync/atomic"
)

// queue runs a few jobs at a time, in the order in which they came.
type queue struct {
	slots   chan struct{}
	waiting atomic.Int64
}

func newQueue(width int) *queue { return &queue{slots: make(chan struct{}, width)} }

// run does a job in its turn, unless ctx ends first.
func (q *queue) run(ctx context.Context, job func()) error {
	q.waiting.Add(1)
	select {
	case q.slots <- struct{}{}:
		q.waiting.Add(-1)
	case <-ctx.Done():
		q.waiting.Add(-1)
		return ctx.Err()
	}
	defer func() { <-q.slots }()
	job()
	return nil
}

package schedule

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/internal/yield"
)

// queue runs a few jobs at a time, in the order in which they came.
type queue struct {
	slots   chan struct{}
	waiting atomic.Int64
}

func newQueue(width int) *queue { return &queue{slots: make(chan struct{}, width)} }

// turnLength is how long a job made of steps keeps its place before it queues again.
const turnLength = time.Second

// runSteps repeats a step until it reports that there are no more, or ctx ends. The clock and not a count ends
// a turn, since an edition can make a step a hundred times as slow.
func (q *queue) runSteps(ctx context.Context, step func() (more bool)) error {
	for more := true; more; {
		err := q.run(ctx, func() {
			for began := time.Now(); more && yield.Err(ctx) == nil && time.Since(began) < turnLength; {
				more = step()
			}
		})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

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
	_ = yield.Err(ctx) // Quick jobs may follow each other without end.
	job()
	return nil
}

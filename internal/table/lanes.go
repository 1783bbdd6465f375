package table

import (
	"context"
	"sync/atomic"
)

// lanes queue the thinking that a server does, so that it cannot starve people's moves.
// Each kind has a queue of its own, so that quick work never waits for slow work.
type lanes struct {
	quick  *lane // bots that do not search
	search *lane // bots that do, hints, and winning chances
	study  *lane // simulations
	trial  *lane // the trial games of an edition's check
	// unattended admits to search the bots that no person is waiting for, one at a time.
	unattended *lane
	threads    int // for each job in search
}

// maxThreads is the most cores that one search is given.
const maxThreads = 4

func newLanes(cores int) lanes {
	cores = max(1, cores)
	threads := min(max(1, cores/2), maxThreads)
	return lanes{quick: newLane(1), search: newLane(cores / threads), study: newLane(1), trial: newLane(1), unattended: newLane(1), threads: threads}
}

func (l lanes) waiting() int64 {
	return l.quick.waiting.Load() + l.search.waiting.Load() + l.study.waiting.Load() + l.trial.waiting.Load() + l.unattended.waiting.Load()
}

// think runs a bot's thought in its turn, unless ctx ends first.
func (l lanes) think(ctx context.Context, level string, awaited bool, thought func()) (err error) {
	switch {
	case !searches(level):
		return l.quick.run(ctx, thought)
	case awaited:
		return l.search.run(ctx, thought)
	}
	if notAdmitted := l.unattended.run(ctx, func() { err = l.search.run(ctx, thought) }); notAdmitted != nil {
		return notAdmitted
	}
	return err
}

// lane runs a few jobs at a time, in the order in which they came.
type lane struct {
	slots   chan struct{}
	waiting atomic.Int64
}

func newLane(width int) *lane { return &lane{slots: make(chan struct{}, width)} }

// run does a job in its turn, unless ctx ends first.
func (l *lane) run(ctx context.Context, job func()) error {
	l.waiting.Add(1)
	select {
	case l.slots <- struct{}{}:
		l.waiting.Add(-1)
	case <-ctx.Done():
		l.waiting.Add(-1)
		return ctx.Err()
	}
	defer func() { <-l.slots }()
	job()
	return nil
}

// Study runs a long job in its turn, and tells it how many cores it may use. If it has to wait, queued is called first.
func (h *Hall) Study(ctx context.Context, queued func(), job func(threads int)) error {
	study := h.lanes.study
	select {
	case study.slots <- struct{}{}:
		defer func() { <-study.slots }()
		job(max(1, h.BotThreads))
		return nil
	default:
		queued()
		return study.run(ctx, func() { job(max(1, h.BotThreads)) })
	}
}

// Trial runs a short job for one core in its turn.
func (h *Hall) Trial(ctx context.Context, job func()) error { return h.lanes.trial.run(ctx, job) }

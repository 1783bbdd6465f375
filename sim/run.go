package sim

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/parallel"
)

const progressEvery = 200 * time.Millisecond

// Run plays a plan. Unless progress is nil, it is given the result so far a few times a second.
// When ctx ends, Run returns the games finished by then, marked as interrupted, and no error.
// A panic in a game, a bot or plan.Each ends the run with an error.
func Run(ctx context.Context, plan Plan, progress func(*Result)) (*Result, error) {
	plan, err := plan.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &run{plan: &plan}
	for range plan.Threads {
		r.threads = append(r.threads, newThread(&plan))
	}
	if r.setting, err = settingOf(&plan, r.threads[0].start); err != nil {
		return nil, err
	}
	if r.threads[0].tally != nil {
		r.charts = r.threads[0].reporter.Charts()
	}

	done := make(chan error)
	r.started = time.Now()
	go func() {
		var err error
		panicked := parallel.Try(func() { err = r.playAll(ctx) })
		done <- cmp.Or(panicked, err)
	}()
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if progress != nil {
				progress(r.result())
			}
		case err := <-done:
			if err != nil {
				return nil, err
			}
			result := r.result()
			result.Interrupted = result.Games < int64(plan.Size())
			return result, nil
		}
	}
}

type run struct {
	plan    *Plan
	setting Setting
	charts  []game.Chart
	threads []*thread
	started time.Time
}

func (r *run) playAll(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		next    atomic.Int64
		size    = int64(r.plan.Size())
		inOrder = newReorderBuffer(ctx, r.plan.Each, stop)
	)
	play := func(t *thread) {
		for nth := next.Add(1) - 1; nth < size; nth = next.Add(1) - 1 {
			outcome, err := t.play(ctx, int(nth)*r.plan.Shards+r.plan.Shard-1)
			if err != nil {
				return
			}
			if r.plan.Each != nil {
				inOrder.put(nth, outcome)
			}
		}
	}
	failures := make([]error, len(r.threads))
	parallel.Run(len(r.threads), func(i int) {
		if failures[i] = parallel.Try(func() { play(r.threads[i]) }); failures[i] != nil {
			stop() // The others would wait in the buffer for its game.
		}
	})
	if err := cmp.Or(failures...); err != nil {
		return err
	}
	return inOrder.flush()
}

func (r *run) result() *Result {
	result := newResult(r.setting, r.charts)
	result.Seconds = time.Since(r.started).Seconds()
	if r.plan.Shards > 1 {
		result.Shard = &Shard{r.plan.Shard, r.plan.Shards}
	}
	for _, t := range r.threads {
		t.mu.Lock()
		t.counts.addTo(result)
		t.mu.Unlock()
	}
	result.computeRates()
	return result
}

// Package schedule shares a server's cores among bots, hints and simulations.
package schedule

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/testseed"
)

// Scheduler queues the thinking that a server does, so that it cannot starve people's moves.
// Each kind has a queue of its own, so that quick work never waits for slow work.
type Scheduler struct {
	quick       *queue // bots that do not search
	search      *queue // bots that do, hints, and winning chances
	simulations *queue
	trials      *queue // the trial games of an edition's check
	brief       *queue // the coach's warnings, which hold up a player's move
	// unattended admits to search the bots that no person is waiting for, one at a time.
	unattended *queue
	cores      int
	threads    int // for each job in search
}

// maxThreads is the most cores that one search is given.
const maxThreads = 4

// New returns a scheduler that shares out so many cores.
func New(cores int) *Scheduler {
	cores = max(1, cores)
	threads := min(max(1, cores/2), maxThreads)
	return &Scheduler{
		quick: newQueue(1), search: newQueue(cores / threads), simulations: newQueue(1), trials: newQueue(1), unattended: newQueue(1),
		brief: newQueue(1), cores: cores, threads: threads,
	}
}

// Waiting returns how many jobs are waiting for their turn.
func (s *Scheduler) Waiting() (jobs int64) {
	for _, q := range []*queue{s.quick, s.search, s.simulations, s.trials, s.brief, s.unattended} {
		jobs += q.waiting.Load()
	}
	return jobs
}

// RunBot lets a bot think in its turn, unless ctx ends first. An awaited one has a person waiting for it.
func (s *Scheduler) RunBot(ctx context.Context, searches, awaited bool, think func()) (err error) {
	switch {
	case !searches:
		return s.quick.run(ctx, think)
	case awaited:
		return s.search.run(ctx, think)
	}
	if notAdmitted := s.unattended.run(ctx, func() { err = s.search.run(ctx, think) }); notAdmitted != nil {
		return notAdmitted
	}
	return err
}

// RunAnalysis runs the steps of a hint or an estimate, in turns among the bots that search. It fails if ctx ended meanwhile.
func (s *Scheduler) RunAnalysis(ctx context.Context, step func() (more bool)) error {
	return s.search.runSteps(ctx, step)
}

// RunBrief is RunAnalysis for a short one that must not wait for the bots.
func (s *Scheduler) RunBrief(ctx context.Context, step func() (more bool)) error {
	return s.brief.runSteps(ctx, step)
}

// RunSimulation runs a long job in its turn, and tells it how many cores it may use. If it has to wait, queued is called first.
func (s *Scheduler) RunSimulation(ctx context.Context, queued func(), job func(threads int)) error {
	select {
	case s.simulations.slots <- struct{}{}:
		defer func() { <-s.simulations.slots }()
		job(s.cores)
		return nil
	default:
		queued()
		return s.simulations.run(ctx, func() { job(s.cores) })
	}
}

// RunTrial runs a short job for one core in its turn.
func (s *Scheduler) RunTrial(ctx context.Context, job func()) error { return s.trials.run(ctx, job) }

// BotOptions is for a bot that starts to think after so many moves at the table with these dice.
// In the test build neither the clock nor the cores sway it.
func (s *Scheduler) BotOptions(diceSeed string, moves int) bot.Options {
	if testseed.Value == "" {
		return bot.Options{Seed: rand.Uint64(), Timed: true, Threads: s.threads}
	}
	sum := sha256.Sum256(fmt.Append(nil, diceSeed, moves))
	return bot.Options{Seed: binary.BigEndian.Uint64(sum[:])}
}

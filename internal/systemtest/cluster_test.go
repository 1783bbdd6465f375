//go:build unix

package systemtest

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/sandtable-games/sandtable/internal/store/storetest"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A race is one table at which several clients all try to make every move, each through any server.
type race struct {
	*rig.Table
	t       *testing.T
	servers []*rig.Server
	tally   *tally

	mu           sync.Mutex
	history      []porcupine.Operation
	views        map[string]rig.View // by seat and version
	acknowledged map[int]string
}

type tally struct {
	clock                    atomic.Int64 // orders calls and answers
	moves, conflicts, faults atomic.Int64
	ceiling                  atomic.Int64 // on moves, so that the games cannot end before the faults come
}

// call repeats a request until some server answers it for certain, and notes it as one operation.
// The tries that got no answer are one more, since any of them may have made the move.
func (r *race) call(ctx context.Context, seat string, input any, send func(rig.Client) (rig.View, error)) (rig.View, bool) {
	begun := r.tally.clock.Add(1)
	for unanswered := false; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		view, err := send(r.servers[rand.IntN(len(r.servers))].Client)
		status := rig.Status(err)
		if status == 0 || status == http.StatusServiceUnavailable {
			r.tally.faults.Add(1)
			unanswered = true
			continue
		}
		ended := r.tally.clock.Add(1)
		if unanswered && input != nil {
			r.note(seat, rig.View{}, porcupine.Operation{Input: input, Output: noAnswer, Call: begun, Return: ended})
		}
		r.note(seat, view, porcupine.Operation{Input: input, Output: outcome{status, view.Version}, Call: begun, Return: ended})
		return view, err == nil
	}
	return rig.View{}, false
}

func (r *race) note(seat string, view rig.View, operation porcupine.Operation) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.history = append(r.history, operation)
	key := fmt.Sprint(seat, " at version ", view.Version)
	if earlier, seen := r.views[key]; seen && !reflect.DeepEqual(earlier, view) {
		r.t.Errorf("table %s: two views for %s", r.ID, key)
	}
	r.views[key] = view
}

func (r *race) run(ctx context.Context) {
	for seat := ""; ctx.Err() == nil; {
		view, ok := r.call(ctx, seat, nil, func(c rig.Client) (rig.View, error) { return c.View(r.Table, seat) })
		if view.Over {
			return
		}
		if !ok || view.ToMove != seat || r.tally.moves.Load() >= r.tally.ceiling.Load() {
			seat = view.ToMove
			continue
		}
		move := rig.Move{Version: view.Version, Move: view.Legal[rand.IntN(len(view.Legal))]}
		if _, won := r.call(ctx, seat, move, func(c rig.Client) (rig.View, error) { return c.Move(r.Table, seat, move) }); !won {
			r.tally.conflicts.Add(1)
			continue
		}
		r.mu.Lock()
		if r.acknowledged[view.Moves] == "" {
			r.tally.moves.Add(1)
		}
		r.acknowledged[view.Moves] = move.Move
		r.mu.Unlock()
	}
}

func TestThreeServersActAsOne(t *testing.T) {
	t.Parallel()
	cluster := storetest.Postgres(t)
	servers := []*rig.Server{serve(t, cluster.URL), serve(t, cluster.URL), serve(t, cluster.URL)}
	doomed, survivors := servers[0], servers[1:]
	var (
		total     tally
		races     []*race
		followers = map[*race][]*follower{}
		racers    sync.WaitGroup
	)
	ctx, cancel := context.WithTimeout(t.Context(), 3*rig.Patience)
	defer racers.Wait()
	defer cancel()
	for i, k := range []kind{cards, crowded, wargame} {
		table, err := servers[i%len(servers)].NewTable(k.setup(), k.seats...)
		check(t, err)
		r := &race{Table: table, t: t, servers: servers, tally: &total, views: map[string]rig.View{}, acknowledged: map[int]string{}}
		races = append(races, r)
		for _, server := range survivors {
			followers[r] = append(followers[r], follow(t, server.Client, table, ""))
		}
	}
	for _, r := range races {
		for range 3 {
			racers.Go(func() { r.run(ctx) })
		}
	}
	after := func(counter *atomic.Int64, more int64) {
		goal := counter.Load() + more
		eventually(t, func() error {
			if counter.Load() < goal {
				return fmt.Errorf("stuck at %d of %d", counter.Load(), goal)
			}
			return nil
		})
	}
	for _, fault := range []func(){doomed.Kill, cluster.Stop} {
		total.ceiling.Store(total.moves.Load() + 60)
		after(&total.moves, 20)
		fault()
	}
	total.ceiling.Store(math.MaxInt64)
	after(&total.faults, 100)
	cluster.Start()
	racers.Wait()
	check(t, ctx.Err())

	operations := 0
	newcomer := serve(t, cluster.URL)
	for _, r := range races {
		operations += len(r.history)
		wantSame(t, "linearizability", porcupine.CheckOperationsTimeout(oneTable, r.history, rig.Patience), porcupine.Ok)
		end, err := newcomer.View(r.Table, "")
		check(t, err)
		wantSame(t, "the version", end.Version, 1+len(r.acknowledged))
		for i, server := range survivors {
			view, err := server.View(r.Table, "")
			check(t, err)
			wantSame(t, "the last view", view, end)
			followers[r][i].await(t, end)
		}
		wantRecorded(t, newcomer.Client, r.Table, r.acknowledged)
	}
	if total.conflicts.Load() == 0 {
		t.Error("no client ever lost a race")
	}
	t.Logf("%d operations: %d moves, %d lost races, %d calls repeated", operations, total.moves.Load(), total.conflicts.Load(), total.faults.Load())
}

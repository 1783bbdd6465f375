package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/table"
	"github.com/sandtable-games/sandtable/sim"
)

const (
	defaultBalanceGames = 400
	defaultBalanceBot   = "easy"
	// queuedEvery is how often a waiting test says so, or a proxy would drop its silent connection.
	queuedEvery = 15 * time.Second
)

func (s *Server) balance(ctx context.Context, in *request[balanceRequest]) (*huma.StreamResponse, error) {
	plan, err := s.balancePlan(ctx, &in.Body)
	if err != nil {
		return nil, s.problemOf(err)
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		_, w := humago.Unwrap(stream)
		s.streamBalance(ctx, w, plan)
	}}, nil
}

func (s *Server) balancePlan(ctx context.Context, in *balanceRequest) (plan sim.Plan, err error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return plan, err
	}
	if plan.Edition, err = s.readEdition(&in.EditionSource); err != nil {
		return plan, err
	}
	if plan.Kit, err = s.hall.Kit(plan.Edition.Game.Name); err != nil {
		return plan, err
	}
	fewest, _ := plan.Edition.Rules.Players()
	plan.Players, plan.Games = cmp.Or(in.Players, fewest), cmp.Or(in.Games, defaultBalanceGames)
	plan.Bots, plan.Seed = []string{cmp.Or(in.Bot, defaultBalanceBot)}, uint64(in.Seed)
	return plan, table.CheckPlayers(plan.Edition, plan.Players)
}

// streamBalance writes a line at once, another when a queued test begins, more as games finish, and a last one.
func (s *Server) streamBalance(ctx context.Context, w http.ResponseWriter, plan sim.Plan) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()

	control, seats := http.NewResponseController(w), plan.Edition.Rules.Start(plan.Players).Seats()
	write := func(line balanceLine, result *sim.Result) {
		line.Games, line.Total, line.Moves = int(result.Games), plan.Games, int(result.Moves)
		line.NoWinner, line.Unfinished = int(result.NoWinner), int(result.Endings[sim.Unfinished])
		for _, seat := range seats {
			rate := cmp.Or(result.WinRates[seat], sim.Rate{High: 1})
			line.Wins = append(line.Wins, winRate{seat, int(result.Wins[seat]), rate.Share, rate.Low, rate.High})
		}
		_ = control.SetWriteDeadline(time.Now().Add(sendTimeout))
		if json.NewEncoder(w).Encode(line) != nil || control.Flush() != nil {
			cancel()
		}
		_ = control.SetWriteDeadline(time.Time{})
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back

	last, ended := new(sim.Result), "shutdown" // Nothing else stops a test while its caller is there to be told.
	stopRepeating := func() {}
	queued := func() { stopRepeating = repeat(queuedEvery, func() { write(balanceLine{Queued: true}, last) }) }
	_ = s.hall.Study(ctx, queued, func(threads int) {
		stopRepeating()
		write(balanceLine{}, last)
		timed, cancel := context.WithTimeout(ctx, s.config.Limits.BalanceTime)
		defer cancel()
		plan.Threads = threads
		result, err := sim.Run(timed, plan, func(sofar *sim.Result) { write(balanceLine{}, sofar) })
		switch {
		case err != nil:
			s.config.Log.Error("a simulation failed", "error", err)
			ended = "failed"
		case !result.Interrupted:
			last, ended = result, "finished"
		case ctx.Err() == nil:
			last, ended = result, "time"
		default:
			last = result
		}
	})
	stopRepeating()
	write(balanceLine{Done: true, Ended: ended}, last)
}

// repeat does something now, and then once a period until stop has returned.
func repeat(period time.Duration, do func()) (stop func()) {
	do()
	stopped := make(chan struct{})
	go func() {
		for ticks := time.Tick(period); ; {
			select {
			case <-ticks:
				do()
			case stopped <- struct{}{}:
				return
			}
		}
	}()
	return sync.OnceFunc(func() { <-stopped })
}

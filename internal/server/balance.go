package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/table"
	"github.com/sandtable-games/sandtable/sim"
)

const (
	defaultBalanceGames = 400
	defaultBalanceBot   = "easy"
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

// streamBalance writes a line at once, more as games finish, and a last one when all have or time is up.
func (s *Server) streamBalance(ctx context.Context, w http.ResponseWriter, plan sim.Plan) {
	ctx, cancel := context.WithTimeout(ctx, s.config.Limits.BalanceTime)
	defer cancel()
	defer context.AfterFunc(s.closing, cancel)()

	control, seats := http.NewResponseController(w), plan.Edition.Rules.Start(plan.Players).Seats()
	write := func(result *sim.Result, done bool) {
		line := balanceLine{Games: int(result.Games), Total: plan.Games, Done: done, Moves: int(result.Moves), NoWinner: int(result.NoWinner)}
		for _, seat := range seats {
			rate := cmp.Or(result.WinRates[seat], sim.Rate{High: 1})
			line.Wins = append(line.Wins, winRate{seat, int(result.Wins[seat]), rate.Share, rate.Low, rate.High})
		}
		_ = control.SetWriteDeadline(time.Now().Add(sendTimeout))
		if json.NewEncoder(w).Encode(line) != nil || control.Flush() != nil {
			cancel()
		}
		_ = control.SetWriteDeadline(time.Now().Add(s.config.Limits.BalanceTime + sendTimeout))
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
	last := new(sim.Result)
	write(last, false)
	_ = s.hall.Study(ctx, func(threads int) { // If its turn never comes, the last line has no games.
		plan.Threads = threads
		result, err := sim.Run(ctx, plan, func(sofar *sim.Result) { write(sofar, false) })
		if err != nil {
			s.config.Log.Error("a simulation failed", "error", err)
			return
		}
		last = result
	})
	write(last, true)
}

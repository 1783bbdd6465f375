package api

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/sim"
)

const (
	defaultBalanceGames = 400
	defaultBalanceBot   = "easy"
	// queuedEvery is how often a waiting test says so, or a proxy would drop its silent connection.
	queuedEvery = 15 * time.Second
)

// BalanceRequest asks for games between bots.
type BalanceRequest struct {
	EditionSource
	Players int    `json:"players,omitempty" minimum:"0" doc:"The default is the fewest."`
	Bot     string `json:"bot,omitempty" enum:"random,novice,easy,normal,hard" doc:"The level at every seat. The default is easy."`
	Games   int    `json:"games,omitempty" minimum:"0" maximum:"1000000" doc:"The default is 400."`
	Seed    uint32 `json:"seed,omitempty"`
}

// BalanceLine is one line of the answer to a BalanceRequest.
type BalanceLine struct {
	Games      int       `json:"games" doc:"How many have been played."`
	Total      int       `json:"total"`
	Done       bool      `json:"done" doc:"Set on the last line."`
	Queued     bool      `json:"queued" doc:"The test is waiting for another to end. That does not count against its time."`
	Ended      string    `json:"ended,omitempty" enum:"finished,time,shutdown,failed" doc:"On the last line: all games were played, time ran out, the server is stopping, or the simulation failed."`
	Moves      int       `json:"moves" doc:"In all games together."`
	Wins       []WinRate `json:"wins" nullable:"false" doc:"In seat order."`
	NoWinner   int       `json:"no_winner"`
	Unfinished int       `json:"unfinished" doc:"How many of those with no winner were stopped at the limit of 20,000 moves."`
}

// WinRate is how often a seat has won.
type WinRate struct {
	Seat string  `json:"seat"`
	Wins int     `json:"wins"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low" doc:"The lower end of the 95% interval."`
	High float64 `json:"high"`
}

// PlanBalance checks a request for games between bots.
func (s *Service) PlanBalance(request BalanceRequest) (plan sim.Plan, err error) {
	if plan.Edition, err = s.readEdition(&request.EditionSource); err != nil {
		return plan, err
	}
	fewest, _ := plan.Edition.Rules.Players()
	plan.Kit, plan.Players, plan.Games = s.Games.KitOf(plan.Edition), cmp.Or(request.Players, fewest), cmp.Or(request.Games, defaultBalanceGames)
	plan.Bots, plan.Seed = []string{cmp.Or(request.Bot, defaultBalanceBot)}, uint64(request.Seed)
	return plan, registry.CheckPlayers(plan.Edition, plan.Players)
}

// RunBalance plays for at most limit. It sends a line at once, another when a queued test begins,
// more as games finish, and a last one.
func (s *Service) RunBalance(ctx context.Context, plan sim.Plan, limit time.Duration, send func(BalanceLine)) {
	seats := plan.Edition.Rules.Start(plan.Players).Seats()
	write := func(line BalanceLine, result *sim.Result) {
		line.Games, line.Total, line.Moves = int(result.Games), plan.Games, int(result.Moves)
		line.NoWinner, line.Unfinished = int(result.NoWinner), int(result.Endings[sim.Unfinished])
		for _, seat := range seats {
			rate := cmp.Or(result.WinRates[seat], sim.Rate{High: 1})
			line.Wins = append(line.Wins, WinRate{seat, int(result.Wins[seat]), rate.Share, rate.Low, rate.High})
		}
		send(line)
	}
	last, ended := new(sim.Result), "shutdown" // Nothing else stops a test while its caller is there to be told.
	stopRepeating := func() {}
	queued := func() { stopRepeating = repeat(queuedEvery, func() { write(BalanceLine{Queued: true}, last) }) }
	_ = s.Scheduler.RunSimulation(ctx, queued, func(threads int) {
		stopRepeating()
		write(BalanceLine{}, last)
		timed, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		plan.Threads = threads
		result, err := sim.Run(timed, plan, func(sofar *sim.Result) { write(BalanceLine{}, sofar) })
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
	write(BalanceLine{Done: true, Ended: ended}, last)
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

package server

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/api"
)

func (s *Server) balance(ctx context.Context, in *request[api.BalanceRequest]) (*huma.StreamResponse, error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return nil, err
	}
	plan, err := s.calls.PlanBalance(in.Body)
	if err != nil {
		return nil, s.problemOf(err)
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		_, w := humago.Unwrap(stream)
		w.Header().Set("Content-Type", "application/x-ndjson")
		w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
		ctx, cancel := s.untilShutdown(ctx)
		defer cancel()
		control := http.NewResponseController(w)
		s.calls.RunBalance(ctx, plan, s.config.Limits.BalanceTime, func(line api.BalanceLine) {
			_ = control.SetWriteDeadline(time.Now().Add(sendTimeout))
			if json.NewEncoder(w).Encode(line) != nil || control.Flush() != nil {
				cancel()
			}
			_ = control.SetWriteDeadline(time.Time{})
		})
	}}, nil
}

// untilShutdown returns a context for a long call, which ends when the server shuts down too.
func (s *Server) untilShutdown(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.closing, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/coach"
)

type debriefRequest struct {
	AtTable
	Seat string `query:"seat" doc:"The seat to coach; the default is the caller's."`
}

func (s *Server) addCoachRoutes() {
	route(s, "get-warnings", "GET /api/tables/{id}/warnings", "Get what the seat to move may have overlooked",
		asAnalysis(func(ctx context.Context, in *AtTable) (api.Warnings, error) {
			return s.calls.Warnings(ctx, in.caller())
		}))
	route(s, "get-standing", "GET /api/tables/{id}/standing", "Get your chance to win, and where a lost game turned",
		asAnalysis(func(ctx context.Context, in *AtTable) (api.SeatStanding, error) {
			return s.calls.Standing(ctx, in.caller())
		}))
	route(s, "get-debrief", "GET /api/tables/{id}/debrief", "Get the decisions that cost a seat most in a finished game",
		asAnalysis(func(ctx context.Context, in *debriefRequest) (*coach.Debrief, error) {
			return s.calls.Debrief(ctx, in.caller(), in.Seat)
		}))
	route(s, "retry", "POST /api/tables/{id}/retry", "Grade a second try at a finished game's decision",
		asAnalysis(func(ctx context.Context, in *tableRequest[api.Retry]) (coach.Grade, error) {
			return s.calls.Retry(ctx, in.caller(), in.Body)
		}))
	route(s, "replay-debrief", "POST /api/replay/debrief", "Get the decisions that cost a seat most in a record",
		asAnalysis(func(ctx context.Context, in *request[api.RecordDebriefRequest]) (*coach.Debrief, error) {
			return s.calls.RecordDebrief(ctx, in.Body)
		}))
	route(s, "replay-retry", "POST /api/replay/retry", "Grade a second try at a record's decision",
		asAnalysis(func(ctx context.Context, in *request[api.RecordRetryRequest]) (coach.Grade, error) {
			return s.calls.RecordRetry(ctx, in.Body)
		}))
}

// asAnalysis counts a call against its client's limit of analyses.
func asAnalysis[I, O any](handle func(context.Context, *I) (O, error)) func(context.Context, *I) (O, error) {
	return func(ctx context.Context, in *I) (none O, err error) {
		if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
			return none, err
		}
		return handle(ctx, in)
	}
}

package routes

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/coach"
)

type debriefRequest struct {
	AtTable
	Seat string `query:"seat" doc:"The seat to coach; the default is the caller's."`
}

func (h *Host) warnings(ctx context.Context, in *AtTable) (api.Warnings, error) {
	return h.Calls.Warnings(ctx, in.Caller())
}

func (h *Host) standing(ctx context.Context, in *AtTable) (api.SeatStanding, error) {
	return h.Calls.Standing(ctx, in.Caller())
}

func (h *Host) debrief(ctx context.Context, in *debriefRequest) (*coach.Debrief, error) {
	return h.Calls.Debrief(ctx, in.Caller(), in.Seat)
}

func (h *Host) retry(ctx context.Context, in *TableRequest[api.Retry]) (coach.Grade, error) {
	return h.Calls.Retry(ctx, in.Caller(), in.Body)
}

func (h *Host) recordDebrief(ctx context.Context, in *Request[api.RecordDebriefRequest]) (*coach.Debrief, error) {
	return h.Calls.RecordDebrief(ctx, in.Body)
}

func (h *Host) recordRetry(ctx context.Context, in *Request[api.RecordRetryRequest]) (coach.Grade, error) {
	return h.Calls.RecordRetry(ctx, in.Body)
}

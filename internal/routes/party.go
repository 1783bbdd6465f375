package routes

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
)

type timeRequest struct {
	Version int `json:"version" doc:"The version of the view that asks the question."`
}

func (h *Host) askForTime(ctx context.Context, in *richRequest[timeRequest]) (*api.View, error) {
	return h.Calls.AskForTime(ctx, in.Caller(), in.Since, in.Body.Version)
}

type throwRequest struct {
	N int `json:"n" doc:"That of the cue."`
}

func (h *Host) throw(ctx context.Context, in *richRequest[throwRequest]) (*api.View, error) {
	return h.Calls.Throw(ctx, in.Caller(), in.Since, in.Body.N)
}

func (h *Host) remark(ctx context.Context, in *richRequest[match.RemarkRequest]) (*api.View, error) {
	return h.Calls.Remark(ctx, in.Caller(), in.Since, in.Body)
}

func (h *Host) endEvening(ctx context.Context, in *ForRichView) (*api.View, error) {
	return h.Calls.EndEvening(ctx, in.Caller(), in.Since)
}

package routes

import (
	"context"
	"encoding/json"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/review"
)

func (h *Host) listGames(ctx context.Context, _ *struct{}) (api.Offer, error) {
	offer, err := h.Calls.Offer()
	offer.ShareURL = h.ShareURL(ctx)
	return offer, err
}

type editionPath struct {
	Game string `path:"game"`
	Name string `path:"name"`
}

func (h *Host) builtInEdition(_ context.Context, in *editionPath) (api.Components, error) {
	return h.Calls.BuiltInEdition(in.Game, in.Name)
}

type atGame struct {
	Game string `path:"game"`
}

func (h *Host) ladder(_ context.Context, in *atGame) (api.Ladder, error) {
	return h.Calls.Ladder(in.Game)
}

type schemaPath struct {
	File string `path:"file"`
}

func (h *Host) schema(_ context.Context, in *schemaPath) (json.RawMessage, error) {
	return h.Calls.Schema(in.File)
}

func (h *Host) replay(_ context.Context, in *Request[api.ReplayRequest]) (*api.Replay, error) {
	return h.Calls.Replay(in.Body)
}

func (h *Host) recordHistory(_ context.Context, in *Request[api.RecordHistoryRequest]) (*review.History, error) {
	return h.Calls.RecordHistory(in.Body)
}

func (h *Host) recordChances(ctx context.Context, in *Request[api.RecordChancesRequest]) (*review.Chances, error) {
	return h.Calls.RecordChances(ctx, in.Body)
}

func (h *Host) checkEdition(ctx context.Context, in *Request[api.CheckRequest]) (api.EditionCheck, error) {
	return h.Calls.CheckEdition(ctx, in.Body, func() error { return h.AllowTrial(ctx) })
}

func (h *Host) packLink(_ context.Context, in *Request[api.LinkContent]) (api.Link, error) {
	return h.Calls.PackLink(in.Body)
}

func (h *Host) unpackLink(_ context.Context, in *Request[api.Link]) (api.LinkContent, error) {
	return h.Calls.UnpackLink(in.Body)
}

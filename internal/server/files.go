package server

import (
	"context"
	"encoding/json"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/review"
)

func (s *Server) listGames(ctx context.Context, _ *struct{}) (api.Offer, error) {
	offer, err := s.calls.Offer()
	if visitorOf(ctx).local {
		offer.ShareURL = s.config.ShareURL
	}
	return offer, err
}

type editionPath struct {
	Game string `path:"game"`
	Name string `path:"name"`
}

func (s *Server) builtInEdition(_ context.Context, in *editionPath) (api.Components, error) {
	return s.calls.BuiltInEdition(in.Game, in.Name)
}

type schemaPath struct {
	File string `path:"file"`
}

func (s *Server) schema(_ context.Context, in *schemaPath) (json.RawMessage, error) {
	return s.calls.Schema(in.File)
}

func (s *Server) replay(_ context.Context, in *request[api.ReplayRequest]) (*api.Replay, error) {
	return s.calls.Replay(in.Body)
}

func (s *Server) recordHistory(_ context.Context, in *request[api.RecordHistoryRequest]) (*review.History, error) {
	return s.calls.RecordHistory(in.Body)
}

func (s *Server) recordChances(ctx context.Context, in *request[api.RecordChancesRequest]) (*review.Chances, error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return nil, err
	}
	return s.calls.RecordChances(ctx, in.Body)
}

func (s *Server) checkEdition(ctx context.Context, in *request[api.CheckRequest]) (api.EditionCheck, error) {
	ctx, cancel := s.untilShutdown(ctx)
	defer cancel()
	check, err := s.calls.CheckEdition(ctx, in.Body, visitorOf(ctx).client.allowAnalysis)
	if s.closing.Err() != nil {
		return check, shuttingDown()
	}
	return check, err
}

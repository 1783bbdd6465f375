package server

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/table"
)

func (r *RecordSource) bytes() ([]byte, error) {
	if table.Given(r.Record) == (r.File != nil) {
		return nil, nothingGiven("key", "record")
	}
	if r.File != nil {
		return r.File, nil
	}
	return r.Record, nil
}

func (s *Server) replay(_ context.Context, in *request[replayRequest]) (*table.Replay, error) {
	data, err := in.Body.bytes()
	if err != nil {
		return nil, err
	}
	return s.hall.Replay(data, table.Stretch{As: in.Body.As, From: in.Body.From, To: -1, Brief: in.Body.Brief})
}

func (s *Server) recordHistory(_ context.Context, in *request[recordHistoryRequest]) (*table.History, error) {
	data, err := in.Body.bytes()
	if err != nil {
		return nil, err
	}
	stretch := table.Stretch{As: in.Body.As, From: in.Body.From, To: -1, Brief: in.Body.Brief}
	if in.Body.To != nil {
		stretch.To = *in.Body.To
	}
	return s.hall.RecordHistory(data, stretch)
}

func (s *Server) recordChances(ctx context.Context, in *request[recordChancesRequest]) (*table.Chances, error) {
	data, err := in.Body.bytes()
	if err == nil {
		err = visitorOf(ctx).client.allowAnalysis()
	}
	if err != nil {
		return nil, err
	}
	return s.hall.RecordChances(ctx, data, in.Body.Every)
}

func (e *EditionSource) bytes() []byte {
	if e.File != nil {
		return e.File
	}
	return e.Edition
}

func (e *EditionSource) check() error {
	if written := table.Given(e.Edition); written && e.File != nil || !written && e.File == nil && e.Game == "" {
		return nothingGiven("key", "edition")
	}
	return nil
}

func (s *Server) readEdition(source *EditionSource) (*game.Edition, error) {
	if err := source.check(); err != nil {
		return nil, err
	}
	if source.Game == "" {
		return s.hall.Catalog.ReadEdition(source.bytes())
	}
	kit, err := s.hall.Kit(source.Game)
	if err != nil {
		return nil, err
	}
	return table.ReadEdition(kit.Game, source.bytes())
}

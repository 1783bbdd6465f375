package server

import (
	"context"
	"errors"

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

func (s *Server) recordChances(ctx context.Context, in *request[RecordSource]) (*table.Chances, error) {
	data, err := in.Body.bytes()
	if err == nil {
		err = visitorOf(ctx).client.allowAnalysis()
	}
	if err != nil {
		return nil, err
	}
	return s.hall.RecordChances(ctx, data)
}

func (e *EditionSource) bytes() []byte {
	if e.File != nil {
		return e.File
	}
	return e.Edition
}

func (s *Server) readEdition(source *EditionSource) (*game.Edition, error) {
	written := table.Given(source.Edition)
	if written && source.File != nil || !written && source.File == nil && source.Game == "" {
		return nil, nothingGiven("key", "edition")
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

func (s *Server) checkEdition(_ context.Context, in *request[EditionSource]) (editionCheck, error) {
	edition, err := s.readEdition(&in.Body)
	if faults, ok := errors.AsType[game.Faults](err); ok {
		check := s.readDraft(&in.Body)
		check.Faults = faults
		return check, nil
	}
	if err != nil {
		return editionCheck{}, err
	}
	file, err := edition.YAML()
	return editionCheck{edition.Game.Name, edition, string(file), edition.Rules.Layout(), []game.Fault{}}, err
}

// readDraft returns what can be read of a faulty edition, if it can be only one game's.
func (s *Server) readDraft(source *EditionSource) (check editionCheck) {
	for _, g := range s.hall.Catalog {
		if source.Game != "" && source.Game != g.Name {
			continue
		}
		if draft, _ := g.ReadDraft(source.bytes()); draft != nil {
			if check.Edition != nil {
				return editionCheck{}
			}
			check.Game, check.Edition = g.Name, draft
		}
	}
	return check
}

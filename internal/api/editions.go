package api

import (
	"encoding/json"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/registry"
)

// EditionSource is an edition given in one of two ways.
type EditionSource struct {
	Game    string          `json:"game,omitempty" doc:"Needed unless the edition names its game."`
	Edition json.RawMessage `json:"edition,omitempty" doc:"A built-in edition's name, or an edition written in place."`
	File    []byte          `json:"file,omitempty" doc:"Or an edition's file, in any supported encoding."`
}

func (e *EditionSource) bytes() []byte {
	if e.File != nil {
		return e.File
	}
	return e.Edition
}

func (e *EditionSource) check() error {
	if written := registry.Given(e.Edition); written && e.File != nil || !written && e.File == nil && e.Game == "" {
		return nothingGiven("key", "edition")
	}
	return nil
}

func (s *Service) readEdition(source *EditionSource) (*game.Edition, error) {
	if err := source.check(); err != nil {
		return nil, err
	}
	if source.Game == "" {
		return s.Games.ReadEdition(source.bytes())
	}
	kit, err := s.Games.Kit(source.Game)
	if err != nil {
		return nil, err
	}
	return registry.ReadEdition(kit.Game, source.bytes())
}

package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
)

type atGame struct {
	Game string `path:"game"`
}

func (s *Server) ladder(_ context.Context, in *atGame) (api.Ladder, error) {
	return s.calls.Ladder(in.Game)
}

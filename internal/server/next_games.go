package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
)

func (s *Server) nextGames(ctx context.Context, in *tableRequest[api.PastResults]) (api.NextGames, error) {
	return s.calls.NextGames(ctx, in.caller(), in.Body)
}

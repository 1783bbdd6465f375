package server

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/table"
)

func (s *Server) listGames(ctx context.Context, _ *struct{}) (offer, error) {
	games, err := s.games()
	answer := offer{Games: games, Version: s.config.Version, MaxName: s.hall.MaxName, MaxChat: s.hall.MaxChat}
	if visitorOf(ctx).local {
		answer.ShareURL = s.config.ShareURL
	}
	return answer, err
}

func (s *Server) describeGames() ([]gameInfo, error) {
	games := []gameInfo{}
	for _, g := range s.hall.Catalog {
		info := gameInfo{Name: g.Name, Bots: bot.Levels}
		for _, builtIn := range g.BuiltIn {
			edition, err := g.Edition(builtIn.Name)
			if err != nil {
				return nil, err
			}
			fewest, most := edition.Rules.Players()
			start := edition.Rules.Start(most)
			info.Editions = append(info.Editions, editionInfo{builtIn.Name, fewest, most, start.Seats()})
			_, info.Hidden = start.(game.Secretive)
			_, info.Resign = start.(game.Resigner)
		}
		games = append(games, info)
	}
	return games, nil
}

type editionPath struct {
	Game string `path:"game"`
	Name string `path:"name"`
}

func (s *Server) builtInEdition(_ context.Context, in *editionPath) (table.Components, error) {
	g, err := s.hall.Catalog.Find(in.Game)
	if err != nil {
		return table.Components{}, noSuchCall()
	}
	edition, err := g.Edition(in.Name)
	if err != nil {
		return table.Components{}, noSuchCall()
	}
	return table.ComponentsOf(edition), nil
}

type schemaPath struct {
	File string `path:"file"`
}

func (s *Server) schema(_ context.Context, in *schemaPath) (json.RawMessage, error) {
	name, isJSON := strings.CutSuffix(in.File, ".json")
	if isJSON && name == "record" {
		return s.hall.Catalog.RecordSchema(), nil
	}
	if g, err := s.hall.Catalog.Find(name); isJSON && err == nil {
		return g.Schema(), nil
	}
	return nil, noSuchCall()
}

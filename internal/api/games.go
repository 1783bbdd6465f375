package api

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// Offer is what this server has for a new visitor.
type Offer struct {
	Games      []GameInfo `json:"games" nullable:"false"`
	Version    string     `json:"version" doc:"The server's release."`
	ShareURL   string     `json:"share_url,omitempty" doc:"For a caller on the server's own machine: the address that friends should use."`
	MaxName    int        `json:"max_name" doc:"The most characters in a player's name."`
	MaxChat    int        `json:"max_chat" doc:"The most characters in a line of chat."`
	Lobby      bool       `json:"lobby,omitempty" doc:"Whether tables can be listed."`
	AbsentLive int        `json:"absent_live,omitempty" doc:"Seconds that a live table waits for a player before the others may act."`
	AbsentSlow int        `json:"absent_slow,omitempty" doc:"The same for a slow table."`
}

// GameInfo is a game on offer.
type GameInfo struct {
	Name     string        `json:"name"`
	Editions []EditionInfo `json:"editions" nullable:"false" doc:"The built-in ones. The first is the default."`
	Bots     []string      `json:"bots" nullable:"false" doc:"The levels, weakest first."`
	Hidden   bool          `json:"hidden" doc:"Whether seats have secrets from each other."`
	Resign   bool          `json:"resign" doc:"Whether a seat may resign."`
}

// EditionInfo is a built-in edition.
type EditionInfo struct {
	Name              string   `json:"name"`
	MinPlayers        int      `json:"min_players"`
	MaxPlayers        int      `json:"max_players"`
	Seats             []string `json:"seats" nullable:"false" doc:"The seats' names with the most players."`
	BeginnersHandicap string   `json:"beginners_handicap,omitempty" doc:"The value of the edition key handicap that evens a game between two beginners."`
}

// Components is an edition with what a client needs to draw it.
type Components struct {
	Edition any `json:"edition" doc:"The edition in full."`
	Layout  any `json:"layout" doc:"The game's own."`
}

// Offer lists the games and the limits that a client should know.
func (s *Service) Offer() (Offer, error) {
	games, err := s.gameInfos()
	return Offer{
		Games: games, Version: s.config.Release, MaxName: s.config.MaxName, MaxChat: s.config.MaxChat,
		Lobby: s.config.Lobby, AbsentLive: int(s.config.AbsentLive.Seconds()), AbsentSlow: int(s.config.AbsentSlow.Seconds()),
	}, err
}

func (s *Service) describeGames() ([]GameInfo, error) {
	rates, err := s.rates()
	if err != nil {
		return nil, err
	}
	games := []GameInfo{}
	for _, g := range s.Games.Catalog {
		info := GameInfo{Name: g.Name, Bots: bot.Levels}
		for _, builtIn := range g.BuiltIn {
			edition, err := g.Edition(builtIn.Name)
			if err != nil {
				return nil, err
			}
			fewest, most := edition.Rules.Players()
			start := edition.Rules.Start(most)
			info.Editions = append(info.Editions, EditionInfo{builtIn.Name, fewest, most, start.Seats(), rates[g.Name].ForBeginners(builtIn.Name)})
			_, info.Hidden = start.(game.Secretive)
			_, info.Resign = start.(game.Resigner)
		}
		games = append(games, info)
	}
	return games, nil
}

func componentsOf(edition *game.Edition) Components {
	return Components{Edition: edition, Layout: edition.Rules.Layout()}
}

// BuiltInEdition returns an edition that ships with a game.
func (s *Service) BuiltInEdition(gameName, name string) (Components, error) {
	g, err := s.Games.Find(gameName)
	if err != nil {
		return Components{}, NotFound()
	}
	edition, err := g.Edition(name)
	if err != nil {
		return Components{}, NotFound()
	}
	return componentsOf(edition), nil
}

// TableEdition returns the edition that a table plays.
func (s *Service) TableEdition(ctx context.Context, caller Caller) (Components, error) {
	at, err := s.read(ctx, caller)
	if err != nil {
		return Components{}, err
	}
	encoded, err := at.Origin.Encoded()
	return Components{Edition: encoded.Edition, Layout: encoded.Layout}, err
}

// Schema returns the JSON Schema in a file named for a game, or record.json.
func (s *Service) Schema(file string) (json.RawMessage, error) {
	name, isJSON := strings.CutSuffix(file, ".json")
	if isJSON && name == "record" {
		return s.Games.RecordSchema(), nil
	}
	if g, err := s.Games.Find(name); isJSON && err == nil {
		return g.Schema(), nil
	}
	return nil, NotFound()
}

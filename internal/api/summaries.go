package api

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// Summary is a table in a list.
type Summary struct {
	ID      string     `json:"id"`
	Game    string     `json:"game"`
	Edition string     `json:"edition" doc:"The edition's name."`
	Changes []string   `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the nearest built-in one."`
	Started bool       `json:"started"`
	Over    bool       `json:"over"`
	ToMove  *string    `json:"to_move"`
	Winners []string   `json:"winners" nullable:"false"`
	Moves   int        `json:"moves"`
	Version int        `json:"version"`
	Seats   []SeatInfo `json:"seats" nullable:"false"`
	Updated time.Time  `json:"updated" doc:"When the version last grew."`
}

// Summaries is a list of tables.
type Summaries struct {
	Tables []Summary `json:"tables" nullable:"false" doc:"Unknown tables are left out."`
}

// Summarise returns what a spectator's list would show of those of the tables that exist.
func (s *Service) Summarise(ctx context.Context, ids []string) (Summaries, error) {
	list := Summaries{[]Summary{}}
	for _, id := range ids {
		at, err := s.Tables.Read(ctx, id)
		if refusal.Is(err, refusal.NotFound) || refusal.Is(err, refusal.Damaged) {
			continue
		}
		if err != nil {
			return Summaries{}, err
		}
		report, edition := game.Describe(at.State, len(at.Moves), game.Spectator), at.Origin.Record.Edition
		list.Tables = append(list.Tables, Summary{
			ID: id, Game: edition.Game.Name, Edition: edition.Name, Changes: at.Origin.Changes,
			Started: at.Started, Over: report.Over, ToMove: report.ToMove,
			Winners: report.Winners, Moves: report.Moves, Version: at.Version,
			Seats: seatInfos(at), Updated: time.UnixMilli(at.Changed).UTC(),
		})
	}
	return list, nil
}

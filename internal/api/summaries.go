package api

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/table"
)

// Summary is a table in a list.
type Summary struct {
	ID      string           `json:"id"`
	Game    string           `json:"game"`
	Edition string           `json:"edition" doc:"The edition's name."`
	Changes []string         `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the built-in one of its name, or else the nearest."`
	Started bool             `json:"started"`
	Over    bool             `json:"over"`
	ToMove  *string          `json:"to_move"`
	Winners []string         `json:"winners" nullable:"false"`
	Moves   int              `json:"moves"`
	Version int              `json:"version"`
	Seats   []SeatInfo       `json:"seats" nullable:"false"`
	Updated time.Time        `json:"updated" doc:"When the version last grew."`
	Paused  bool             `json:"paused,omitempty"`
	Ending  match.EndingKind `json:"ending,omitempty" enum:"claimed,abandoned,stopped" doc:"How the game ended, if not by its rules."`
	Chat    int              `json:"chat,omitempty" doc:"The number of the last line of chat."`
	Rematch string           `json:"rematch,omitempty" doc:"The table that follows this one."`
	Asked   []string         `json:"asked,omitempty" nullable:"false" doc:"The seats that are still to answer a proposal."`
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
		list.Tables = append(list.Tables, summaryOf(at))
	}
	return list, nil
}

// summaryOf returns what a spectator's list would show of a table.
func summaryOf(at table.Reading) Summary {
	report, edition := describe(at.Snapshot, at.State, game.Spectator), at.Origin.Record.Edition
	summary := Summary{
		ID: at.ID, Game: edition.Game.Name, Edition: edition.Name, Changes: at.Origin.Changes,
		Started: at.Started, Over: report.Over, ToMove: report.ToMove,
		Winners: report.Winners, Moves: report.Moves, Version: at.Version,
		Seats: seatInfos(at), Updated: time.UnixMilli(at.Changed).UTC(), Paused: at.Paused,
	}
	if len(at.Chat) > 0 {
		summary.Chat = at.Chat[len(at.Chat)-1].N
	}
	if at.Ending != nil {
		summary.Ending = at.Ending.Kind
	}
	if at.Rematch != nil {
		summary.Rematch = at.Rematch.ID
	}
	var asked game.Seats
	for _, p := range at.Proposals {
		asked |= at.Voters(p) &^ p.Agreed
	}
	summary.Asked = seatNames(at.Snapshot, asked)
	return summary
}

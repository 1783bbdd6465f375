package api

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/review"
)

// RecordSource is a record given in one of two ways.
type RecordSource struct {
	Record json.RawMessage `json:"record,omitempty" doc:"A record written in place."`
	File   []byte          `json:"file,omitempty" doc:"Or a record's file, in any supported encoding."`
}

// ReplayRequest asks for a record to be played through.
type ReplayRequest struct {
	RecordSource
	As    string `json:"as,omitempty" doc:"A seat, spectator, referee (the default), or mover: the seat to move at the end."`
	From  int    `json:"from,omitempty" minimum:"0" doc:"The history follows this many moves."`
	Brief bool   `json:"brief,omitempty" doc:"Leave the states out of the steps."`
}

// RecordHistoryRequest asks for a stretch of a record's steps.
type RecordHistoryRequest struct {
	RecordSource
	As    string `json:"as,omitempty" doc:"As for a replay."`
	From  int    `json:"from,omitempty" minimum:"0" doc:"The steps follow this many moves."`
	To    *int   `json:"to,omitempty" minimum:"0" doc:"They end after this many; the default is all."`
	Brief bool   `json:"brief,omitempty" doc:"Leave the states out of the steps."`
}

// RecordChancesRequest asks for a record's winning chances.
type RecordChancesRequest struct {
	RecordSource
	Every int `json:"every,omitempty" minimum:"0" maximum:"1000000" doc:"Judge only one move in so many, and the last."`
}

// Replay is a record played through.
type Replay struct {
	Game   string   `json:"game"`
	Seats  []string `json:"seats" nullable:"false"`
	Record any      `json:"record" doc:"The record as the product writes it."`
	Components
	View    *View             `json:"view" doc:"The rich view after the last move."`
	History *review.History   `json:"history"`
	Dice    *review.DiceCheck `json:"dice,omitempty" doc:"The check of its dice, if the record has what that needs."`
}

// Replay plays a record through, with no table.
func (s *Service) Replay(request ReplayRequest) (*Replay, error) {
	record, l, err := s.playRecord(request.RecordSource)
	if err != nil {
		return nil, err
	}
	viewer, err := recordViewer(l, request.As)
	if err != nil {
		return nil, err
	}
	record.Moves = l.Texts(len(l.Moves))
	view := &View{Report: game.Describe(l.State, len(l.Moves), viewer), Rich: guidance(l, viewer)}
	view.Chat = []match.ChatLine{}
	return &Replay{
		Game: record.Edition.Game.Name, Seats: l.State.Seats(), Record: record, Components: componentsOf(record.Edition), View: view,
		History: review.HistoryOf(l, viewer, review.Stretch{From: request.From, To: -1, Brief: request.Brief}), Dice: review.CheckDice(record),
	}, nil
}

// RecordHistory is History for a caller's record.
func (s *Service) RecordHistory(request RecordHistoryRequest) (*review.History, error) {
	_, l, err := s.playRecord(request.RecordSource)
	if err != nil {
		return nil, err
	}
	viewer, err := recordViewer(l, request.As)
	if err != nil {
		return nil, err
	}
	return review.HistoryOf(l, viewer, review.Stretch{From: request.From, To: *cmp.Or(request.To, new(-1)), Brief: request.Brief}), nil
}

// RecordChances is Chances for a caller's record.
func (s *Service) RecordChances(ctx context.Context, request RecordChancesRequest) (*review.Chances, error) {
	record, l, err := s.playRecord(request.RecordSource)
	if err != nil {
		return nil, err
	}
	return s.estimateChances(ctx, record.Edition, l, max(request.Every, 1))
}

// readRecord reads a caller's record, which may name no file.
func (s *Service) readRecord(data []byte) (*game.Record, error) {
	record, err := s.Games.ReadRecord(data, nil)
	if err != nil {
		return nil, err
	}
	if len(record.Moves) > s.config.MaxMoves {
		return nil, tooManyMoves("limit", s.config.MaxMoves)
	}
	return record, nil
}

// playRecord reads a caller's record and plays it through.
func (s *Service) playRecord(source RecordSource) (*game.Record, *match.MoveLog, error) {
	if registry.Given(source.Record) == (source.File != nil) {
		return nil, nil, nothingGiven("key", "record")
	}
	data := source.File
	if data == nil {
		data = source.Record
	}
	record, err := s.readRecord(data)
	if err != nil {
		return nil, nil, err
	}
	start, err := record.Start()
	if err != nil {
		return nil, nil, err
	}
	l, err := match.NewMoveLog(start, record.Moves)
	return record, &l, err
}

// recordViewer takes, besides a viewer's name, "mover" for the seat that is to move at the end. The default is the referee.
func recordViewer(l *match.MoveLog, name string) (game.Seat, error) {
	if mover := l.State.ToMove(); name == "mover" && mover >= 0 && !l.Over() {
		return mover, nil
	}
	if name == "mover" || name == "" {
		return game.Referee, nil
	}
	return l.FindViewer(name)
}

package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/table"
)

func (s *Server) createTable(ctx context.Context, in *request[table.Setup]) (table.Invitation, error) {
	if err := visitorOf(ctx).client.allowTable(); err != nil {
		return table.Invitation{}, err
	}
	return s.hall.Create(ctx, in.Body)
}

func (s *Server) takeSeat(ctx context.Context, in *seatRequest[table.Claim]) (seatToken, error) {
	token, err := s.hall.Sit(ctx, in.ID, in.Seat, in.Body)
	return seatToken{token}, err
}

func (s *Server) seatBot(ctx context.Context, in *seatRequest[botRequest]) (*table.View, error) {
	return s.hall.SeatBot(ctx, in.caller(), in.Body.Invite, in.Seat, in.Body.Bot)
}

func (s *Server) view(ctx context.Context, in *ForView) (*table.View, error) {
	return s.hall.View(ctx, in.caller(), in.detail())
}

func (s *Server) move(ctx context.Context, in *viewRequest[table.MoveRequest]) (*table.View, error) {
	return s.hall.Move(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) undo(ctx context.Context, in *viewRequest[table.UndoRequest]) (*table.View, error) {
	return s.hall.Undo(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) why(ctx context.Context, in *tableRequest[whyRequest]) (table.Ruling, error) {
	return s.hall.Why(ctx, in.caller(), in.Body.Move)
}

func (s *Server) hint(ctx context.Context, in *AtTable) (table.Hint, error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return table.Hint{}, err
	}
	return s.hall.Hint(ctx, in.caller())
}

func (s *Server) prefer(ctx context.Context, in *viewRequest[table.PreferenceChanges]) (*table.View, error) {
	return s.hall.Prefer(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) chat(ctx context.Context, in *tableRequest[table.ChatRequest]) (table.ChatLine, error) {
	return s.hall.Chat(ctx, in.caller(), in.Body)
}

func (s *Server) rematch(ctx context.Context, in *AtTable) (*table.Rematch, error) {
	if err := visitorOf(ctx).client.allowTable(); err != nil {
		return nil, err
	}
	return s.hall.Rematch(ctx, in.caller())
}

func (s *Server) tableEdition(ctx context.Context, in *AtTable) (table.Components, error) {
	return s.hall.Components(ctx, in.caller())
}

type historyRequest struct {
	AtTable
	From  int    `query:"from" minimum:"0" doc:"The steps follow this many moves."`
	To    int    `query:"to" default:"-1" doc:"They end after this many; the default is all."`
	Last  int    `query:"last" minimum:"0" doc:"Give only this many moves, from the end of that stretch."`
	Every int    `query:"every" minimum:"0" maximum:"1000000" doc:"Give only one step in so many, and the last."`
	As    string `query:"as" doc:"A seat, spectator or referee. Any but the caller's own needs a game with nothing left to hide."`
	Brief bool   `query:"brief" doc:"Leave the states out of the steps."`
}

func (s *Server) history(ctx context.Context, in *historyRequest) (*table.History, error) {
	return s.hall.History(ctx, in.caller(), table.Stretch{As: in.As, From: in.From, To: in.To, Last: in.Last, Every: in.Every, Brief: in.Brief})
}

type recordRequest struct {
	AtTable
	table.RecordForm
}

func (s *Server) record(ctx context.Context, in *recordRequest) (any, error) {
	return s.hall.Record(ctx, in.caller(), in.RecordForm)
}

type chancesRequest struct {
	AtTable
	Every int `query:"every" minimum:"0" maximum:"1000000" doc:"Judge only one move in so many, and the last."`
}

func (s *Server) tableChances(ctx context.Context, in *chancesRequest) (*table.Chances, error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return nil, err
	}
	return s.hall.Chances(ctx, in.caller(), in.Every)
}

func (s *Server) verify(ctx context.Context, in *AtTable) (table.DiceCheck, error) {
	return s.hall.Verify(ctx, in.caller())
}

func (s *Server) summaries(ctx context.Context, in *request[summariesRequest]) (summaries, error) {
	tables, err := s.hall.Summaries(ctx, in.Body.Tables)
	return summaries{tables}, err
}

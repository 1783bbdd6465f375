package server

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

func (s *Server) createTable(ctx context.Context, in *request[api.Setup]) (api.Invitation, error) {
	if err := visitorOf(ctx).client.allowTable(); err != nil {
		return api.Invitation{}, err
	}
	return s.calls.Create(ctx, in.Body)
}

func (s *Server) takeSeat(ctx context.Context, in *seatRequest[match.Claim]) (api.SeatToken, error) {
	return s.calls.Sit(ctx, in.ID, in.Seat, in.Body)
}

func (s *Server) seatBot(ctx context.Context, in *seatRequest[api.BotRequest]) (*api.View, error) {
	return s.calls.SeatBot(ctx, in.caller(), in.Seat, in.Body)
}

func (s *Server) view(ctx context.Context, in *ForView) (*api.View, error) {
	return s.calls.View(ctx, in.caller(), in.detail())
}

func (s *Server) move(ctx context.Context, in *viewRequest[match.MoveRequest]) (*api.View, error) {
	return s.calls.Move(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) undo(ctx context.Context, in *viewRequest[match.UndoRequest]) (*api.View, error) {
	return s.calls.Undo(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) why(ctx context.Context, in *tableRequest[whyRequest]) (api.Ruling, error) {
	return s.calls.Why(ctx, in.caller(), in.Body.Move)
}

func (s *Server) hint(ctx context.Context, in *AtTable) (api.Hint, error) {
	return s.calls.Hint(ctx, in.caller())
}

func (s *Server) prefer(ctx context.Context, in *viewRequest[match.PreferenceChanges]) (*api.View, error) {
	return s.calls.Prefer(ctx, in.caller(), in.detail(), in.Body)
}

func (s *Server) chat(ctx context.Context, in *tableRequest[match.ChatRequest]) (match.ChatLine, error) {
	return s.calls.Chat(ctx, in.caller(), in.Body)
}

func (s *Server) rematch(ctx context.Context, in *AtTable) (*api.Rematch, error) {
	if err := visitorOf(ctx).client.allowTable(); err != nil {
		return nil, err
	}
	return s.calls.Rematch(ctx, in.caller())
}

func (s *Server) tableEdition(ctx context.Context, in *AtTable) (api.Components, error) {
	return s.calls.TableEdition(ctx, in.caller())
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

func (s *Server) history(ctx context.Context, in *historyRequest) (*review.History, error) {
	return s.calls.History(ctx, in.caller(), review.Stretch{As: in.As, From: in.From, To: in.To, Last: in.Last, Every: in.Every, Brief: in.Brief})
}

type recordRequest struct {
	AtTable
	review.RecordForm
}

func (s *Server) record(ctx context.Context, in *recordRequest) (any, error) {
	return s.calls.Record(ctx, in.caller(), in.RecordForm)
}

type chancesRequest struct {
	AtTable
	Every int `query:"every" minimum:"0" maximum:"1000000" doc:"Judge only one move in so many, and the last."`
}

func (s *Server) tableChances(ctx context.Context, in *chancesRequest) (*review.Chances, error) {
	if err := visitorOf(ctx).client.allowAnalysis(); err != nil {
		return nil, err
	}
	return s.calls.Chances(ctx, in.caller(), in.Every)
}

func (s *Server) verify(ctx context.Context, in *AtTable) (*review.DiceCheck, error) {
	return s.calls.Verify(ctx, in.caller())
}

func (s *Server) summaries(ctx context.Context, in *request[summariesRequest]) (api.Summaries, error) {
	return s.calls.Summarise(ctx, in.Body.Tables)
}

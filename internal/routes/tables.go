package routes

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

func (h *Host) createTable(ctx context.Context, in *Request[api.Setup]) (api.Invitation, error) {
	return h.Calls.Create(ctx, in.Body)
}

func (h *Host) takeSeat(ctx context.Context, in *seatRequest[match.Claim]) (api.SeatToken, error) {
	return h.Calls.Sit(ctx, in.ID, in.Seat, in.Body)
}

func (h *Host) seatBot(ctx context.Context, in *seatRequest[api.BotRequest]) (*api.View, error) {
	return h.Calls.SeatBot(ctx, in.Caller(), in.Seat, in.Body)
}

func (h *Host) view(ctx context.Context, in *ForView) (*api.View, error) {
	return h.Calls.View(ctx, in.Caller(), in.detail())
}

func (h *Host) move(ctx context.Context, in *viewRequest[match.MoveRequest]) (*api.View, error) {
	return h.Calls.Move(ctx, in.Caller(), in.detail(), in.Body)
}

func (h *Host) undo(ctx context.Context, in *viewRequest[match.UndoRequest]) (*api.View, error) {
	return h.Calls.Undo(ctx, in.Caller(), in.detail(), in.Body)
}

func (h *Host) why(ctx context.Context, in *TableRequest[whyRequest]) (api.Ruling, error) {
	return h.Calls.Why(ctx, in.Caller(), in.Body.Move)
}

func (h *Host) hint(ctx context.Context, in *AtTable) (api.Hint, error) {
	return h.Calls.Hint(ctx, in.Caller())
}

func (h *Host) prefer(ctx context.Context, in *viewRequest[match.PreferenceChanges]) (*api.View, error) {
	return h.Calls.Prefer(ctx, in.Caller(), in.detail(), in.Body)
}

func (h *Host) chat(ctx context.Context, in *TableRequest[match.ChatRequest]) (match.ChatLine, error) {
	return h.Calls.Chat(ctx, in.Caller(), in.Body)
}

type rematchRequest struct {
	AtTable
	Reserve bool `query:"reserve" doc:"If this opens the table, keep each player's seat for them. Each then gets an invitation of their own, which opens it."`
}

func (h *Host) rematch(ctx context.Context, in *rematchRequest) (*api.Rematch, error) {
	return h.Calls.Rematch(ctx, in.Caller(), in.Reserve)
}

func (h *Host) joinRematch(ctx context.Context, in *TableRequest[match.Claim]) (api.NextSeat, error) {
	return h.Calls.JoinRematch(ctx, in.Caller(), in.Body)
}

type invitationRequest struct {
	Invite string `json:"invite" maxLength:"200"`
}

func (h *Host) checkInvitation(ctx context.Context, in *TableRequest[invitationRequest]) (api.InvitationCheck, error) {
	return h.Calls.CheckInvitation(ctx, in.ID, in.Body.Invite)
}

func (h *Host) nextGames(ctx context.Context, in *TableRequest[api.PastResults]) (api.NextGames, error) {
	return h.Calls.NextGames(ctx, in.Caller(), in.Body)
}

func (h *Host) tableEdition(ctx context.Context, in *AtTable) (api.Components, error) {
	return h.Calls.TableEdition(ctx, in.Caller())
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

func (h *Host) history(ctx context.Context, in *historyRequest) (*review.History, error) {
	return h.Calls.History(ctx, in.Caller(), review.Stretch{As: in.As, From: in.From, To: in.To, Last: in.Last, Every: in.Every, Brief: in.Brief})
}

type recordRequest struct {
	AtTable
	review.RecordForm
}

func (h *Host) record(ctx context.Context, in *recordRequest) (any, error) {
	return h.Calls.Record(ctx, in.Caller(), in.RecordForm)
}

type chancesRequest struct {
	AtTable
	Every int `query:"every" minimum:"0" maximum:"1000000" doc:"Judge only one move in so many, and the last."`
}

func (h *Host) tableChances(ctx context.Context, in *chancesRequest) (*review.Chances, error) {
	return h.Calls.Chances(ctx, in.Caller(), in.Every)
}

func (h *Host) verify(ctx context.Context, in *AtTable) (*review.DiceCheck, error) {
	return h.Calls.Verify(ctx, in.Caller())
}

func (h *Host) summaries(ctx context.Context, in *Request[summariesRequest]) (api.Summaries, error) {
	return h.Calls.Summarise(ctx, in.Body.Tables)
}

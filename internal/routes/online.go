package routes

import (
	"context"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
)

// OnlineRoutes lists the table's routes that mean something only among several devices.
func (h *Host) OnlineRoutes() []Route {
	return []Route{
		New("change-seat", "PUT /api/tables/{id}/seat", "Change your name or your seat, before the start", 0, h.changeSeat),
		New("leave", "DELETE /api/tables/{id}/seat", "Give up your seat, before the start", 0, h.leave),
		New("remove", "DELETE /api/tables/{id}/seats/{seat}", "As the table's maker, open a seat again, before the start", 0, h.remove),
		New("list-table", "PUT /api/tables/{id}/listing", "As the table's maker, put it in the lobby or take it out", 0, h.list),
		New("get-chat", "GET /api/tables/{id}/chat", "Get earlier lines of chat", 0, h.chatBefore),

		New("replace", "POST /api/tables/{id}/seats/{seat}/stand-in", "Have a bot play for an absent player", 0, h.replace),
		New("claim-game", "POST /api/tables/{id}/claim", "Win a game for two whose other player is absent", 0, h.claimGame),
		New("propose", "POST /api/tables/{id}/proposals", "Propose to pause or abandon the game", 0, h.propose),
		New("answer-proposal", "PUT /api/tables/{id}/proposals/{n}", "Agree to a proposal, or decline or withdraw it", 0, h.answerProposal),
		New("resume", "DELETE /api/tables/{id}/pause", "End a pause", 0, h.resume),
		New("request-seat", "POST /api/tables/{id}/seats/{seat}/request", "Ask the other players for a seat that you lost", 0, h.requestSeat),
		New("reclaim", "POST /api/tables/{id}/reclaim", "Take back a seat that was given away", 0, h.reclaim),
	}
}

// ForRichView is AtTable for a call that always answers with the rich view.
type ForRichView struct {
	AtTable
	Since int `query:"since" default:"-1" doc:"Give the steps since this version; 0 gives them all."`
}

type richRequest[T any] struct {
	ForRichView
	Body T
}

func (h *Host) changeSeat(ctx context.Context, in *richRequest[api.SeatChanges]) (*api.View, error) {
	return h.Calls.ChangeSeat(ctx, in.Caller(), in.Since, in.Body)
}

func (h *Host) leave(ctx context.Context, in *ForRichView) (*api.View, error) {
	return h.Calls.Leave(ctx, in.Caller(), in.Since)
}

type removeRequest struct {
	ForRichView
	Seat   string `path:"seat"`
	Joined int    `query:"joined" doc:"The seat's joined, as the view has it. If another occupant has come since, nothing happens."`
}

func (h *Host) remove(ctx context.Context, in *removeRequest) (*api.View, error) {
	return h.Calls.Remove(ctx, in.Caller(), in.Since, in.Seat, in.Joined)
}

type listingRequest struct {
	Listed bool `json:"listed"`
}

func (h *Host) list(ctx context.Context, in *richRequest[listingRequest]) (*api.View, error) {
	return h.Calls.List(ctx, in.Caller(), in.Since, in.Body.Listed)
}

type chatBeforeRequest struct {
	AtTable
	Before int `query:"before" minimum:"0" doc:"Give the lines before the one with this number; the default is the last lines."`
}

func (h *Host) chatBefore(ctx context.Context, in *chatBeforeRequest) (api.ChatLines, error) {
	return h.Calls.ChatBefore(ctx, in.Caller(), in.Before)
}

type replaceRequest struct {
	ForRichView
	Seat string `path:"seat"`
}

func (h *Host) replace(ctx context.Context, in *replaceRequest) (*api.View, error) {
	return h.Calls.Replace(ctx, in.Caller(), in.Since, in.Seat)
}

func (h *Host) claimGame(ctx context.Context, in *ForRichView) (*api.View, error) {
	return h.Calls.ClaimGame(ctx, in.Caller(), in.Since)
}

type proposalRequest struct {
	Kind match.ProposalKind `json:"kind" enum:"pause,abandon"`
}

func (h *Host) propose(ctx context.Context, in *richRequest[proposalRequest]) (*api.View, error) {
	return h.Calls.Propose(ctx, in.Caller(), in.Since, in.Body.Kind)
}

type proposalAnswer struct {
	Agree bool `json:"agree"`
}

type answerRequest struct {
	ForRichView
	N    int `path:"n"`
	Body proposalAnswer
}

func (h *Host) answerProposal(ctx context.Context, in *answerRequest) (*api.View, error) {
	return h.Calls.Answer(ctx, in.Caller(), in.Since, in.N, in.Body.Agree)
}

func (h *Host) resume(ctx context.Context, in *ForRichView) (*api.View, error) {
	return h.Calls.Resume(ctx, in.Caller(), in.Since)
}

func (h *Host) requestSeat(ctx context.Context, in *seatRequest[match.Claim]) (api.SeatRequest, error) {
	return h.Calls.RequestSeat(ctx, in.ID, in.Seat, in.Body)
}

func (h *Host) reclaim(ctx context.Context, in *AtTable) (*api.View, error) {
	return h.Calls.Reclaim(ctx, in.Caller())
}

package api

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// SeatRequest is a request for a seat that is waiting for the other players.
type SeatRequest struct {
	Token string `json:"token" doc:"It becomes the seat's when all have agreed."`
	N     int    `json:"n" doc:"The proposal's number, or 0 if the seat has already been given."`
	Check string `json:"check,omitempty" doc:"Four digits that the other players see too."`
}

// Replace has a bot play for an absent player, until they take the seat back.
func (s *Service) Replace(ctx context.Context, caller Caller, since int, seat string) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, asker game.Seat) error {
		return c.Replace(asker, seat, s.absentAfter(c.Snapshot))
	})
}

// ClaimGame gives the caller a game for two whose other player is absent.
func (s *Service) ClaimGame(ctx context.Context, caller Caller, since int) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.ClaimGame(seat, s.absentAfter(c.Snapshot)) })
}

// Propose asks the other players to pause or abandon the game.
func (s *Service) Propose(ctx context.Context, caller Caller, since int, kind match.ProposalKind) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.Propose(seat, kind) })
}

// Answer agrees to a proposal, or declines or withdraws it.
func (s *Service) Answer(ctx context.Context, caller Caller, since, n int, agrees bool) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error { return c.Answer(seat, n, agrees) })
}

// Resume ends a pause.
func (s *Service) Resume(ctx context.Context, caller Caller, since int) (*View, error) {
	return s.act(ctx, caller, since, (*match.Change).Resume)
}

// RequestSeat asks a table's other players to give an absent player's seat to the caller, who has only the invitation.
func (s *Service) RequestSeat(ctx context.Context, id, seat string, claim match.Claim) (request SeatRequest, err error) {
	request.Token = tokenFor(id, seat, claim)
	_, err = s.Tables.Change(ctx, id, func(c *match.Change) error {
		proposal, err := c.RequestSeat(id, seat, request.Token, claim, s.absentAfter(c.Snapshot))
		if request.N = proposal.N; proposal.N != 0 {
			request.Check = c.CheckNumber(proposal)
		}
		return err
	})
	return request, err
}

// Reclaim takes a seat back for the token that it was given away from.
func (s *Service) Reclaim(ctx context.Context, caller Caller) (*View, error) {
	if caller.Token == "" {
		return nil, match.RequireSeat(game.Spectator)
	}
	if _, err := s.Tables.Change(ctx, caller.Table, func(c *match.Change) error { return c.Reclaim(caller.Token) }); err != nil {
		return nil, err
	}
	return s.View(ctx, caller, Detail{Rich: true, Since: -1})
}

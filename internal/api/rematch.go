package api

import (
	"context"
	"crypto/rand"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

var noRematch = refusal.Declare(refusal.Conflict, "no_rematch", "nobody has asked for a rematch yet")

// Rematch is the table that follows another.
type Rematch struct {
	ID     string `json:"id"`
	Invite string `json:"invite,omitempty" doc:"For seated players only."`
	Seat   string `json:"seat,omitempty" doc:"The seat that the caller has next."`
}

// NextSeat is a player's seat in a rematch.
type NextSeat struct {
	Seat string `json:"seat"`
	SeatToken
}

// Rematch returns the table that follows this one, and opens it on the first call. Everyone moves one seat along.
func (s *Service) Rematch(ctx context.Context, caller Caller, reserve bool) (*Rematch, error) {
	at, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error {
		return c.PlanRematch(caller.Table, seat, reserve, func(terms match.Terms) (match.NextTable, error) {
			if terms.Reserved != 0 {
				terms.ReservedKey = rand.Text()
			}
			next, err := s.openTable(ctx, c.Origin, terms)
			return match.NextTable{ID: next.ID, Invite: next.Invite, ReservedKey: terms.ReservedKey}, err
		})
	})
	if err != nil {
		return nil, err
	}
	return rematchOf(at), nil
}

// JoinRematch seats the caller at the table that follows this one. Every device that holds their seat gets the same token.
func (s *Service) JoinRematch(ctx context.Context, caller Caller, claim match.Claim) (NextSeat, error) {
	at, err := s.read(ctx, caller)
	if err == nil {
		err = match.RequireSeat(at.seat)
	}
	if err == nil && at.Rematch == nil {
		err = noRematch()
	}
	if err != nil {
		return NextSeat{}, err
	}
	id, seat := at.Rematch.ID, at.NextSeat(at.seat)
	token := DeriveToken(id, caller.Token)
	_, err = s.Tables.Change(ctx, id, func(c *match.Change) (err error) {
		seat, err = c.SitAgain(id, at.NextSeat(at.seat), token, claim, at.Seats[at.seat].Push, s.config.MaxName)
		return err
	})
	return NextSeat{at.SeatName(seat), SeatToken{token}}, err
}

func rematchOf(at seatSnapshot) *Rematch {
	switch {
	case at.Rematch == nil:
		return nil
	case at.seat == game.Spectator:
		return &Rematch{ID: at.Rematch.ID}
	}
	return &Rematch{at.Rematch.ID, at.Rematch.InviteFor(at.NextSeat(at.seat)), at.SeatName(at.NextSeat(at.seat))}
}

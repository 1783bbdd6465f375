package api

import (
	"context"
	"errors"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// Move makes the caller's move, with the moves of chance and the forced ones that follow it.
func (s *Service) Move(ctx context.Context, caller Caller, detail Detail, move match.MoveRequest) (*View, error) {
	at, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error { return c.Move(seat, move) })
	return s.viewOr(err, at, detail)
}

// Undo takes back the caller's last choice or action, with the forced moves that it caused.
func (s *Service) Undo(ctx context.Context, caller Caller, detail Detail, undo match.UndoRequest) (*View, error) {
	at, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error { return c.Undo(seat, undo) })
	return s.viewOr(err, at, detail)
}

func (s *Service) readAsMover(ctx context.Context, caller Caller) (seatSnapshot, error) {
	at, err := s.read(ctx, caller)
	if err == nil {
		err = at.Awaits(at.seat)
	}
	return at, err
}

// Ruling says whether a move would be accepted.
type Ruling struct {
	Legal bool         `json:"legal"`
	Why   *game.Phrase `json:"why,omitempty"`
}

// Why tells the seat to move whether a move is legal, and changes nothing.
func (s *Service) Why(ctx context.Context, caller Caller, text string) (Ruling, error) {
	at, err := s.readAsMover(ctx, caller)
	if err != nil {
		return Ruling{}, err
	}
	err = at.CheckMove(at.seat, text)
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return Ruling{Why: refused.Why}, nil
	}
	return Ruling{Legal: err == nil}, err
}

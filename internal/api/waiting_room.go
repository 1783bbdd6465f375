package api

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// InvitationCheck says whether an invitation is a table's.
type InvitationCheck struct {
	Valid bool `json:"valid"`
}

// SeatChanges names what to change of the caller's place in the waiting room.
type SeatChanges struct {
	Name *string `json:"name,omitempty"`
	Seat string  `json:"seat,omitempty" doc:"An open seat, or a bot's, to move to. Give this or a name."`
}

// CheckInvitation tells a whole invitation from one that was cut off or is another table's.
func (s *Service) CheckInvitation(ctx context.Context, id, invite string) (InvitationCheck, error) {
	at, err := s.Tables.Read(ctx, id)
	return InvitationCheck{err == nil && at.CheckInvite(invite) == nil}, err
}

// act lets a seated caller change a table, and returns the rich view from wherever they then sit.
func (s *Service) act(ctx context.Context, caller Caller, since int, edit func(*match.Change, game.Seat) error) (*View, error) {
	at, err := s.write(ctx, caller, edit)
	if err == nil {
		at.seat, _ = at.Identify(caller.Token) // Whoever has left is a spectator.
	}
	return s.viewOr(err, at, Detail{Rich: true, Since: since})
}

// ChangeSeat renames the caller or moves them, before the game starts.
func (s *Service) ChangeSeat(ctx context.Context, caller Caller, since int, changes SeatChanges) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, seat game.Seat) error {
		if (changes.Name == nil) == (changes.Seat == "") {
			return nameOrSeat()
		}
		if changes.Name != nil {
			return c.Rename(seat, *changes.Name, s.config.MaxName)
		}
		return c.ChangeSeat(seat, changes.Seat)
	})
}

// Leave gives up the caller's seat before the game starts.
func (s *Service) Leave(ctx context.Context, caller Caller, since int) (*View, error) {
	return s.act(ctx, caller, since, (*match.Change).Leave)
}

// Remove lets a table's maker open a seat before the game starts, if it still has the occupant who joined then.
func (s *Service) Remove(ctx context.Context, caller Caller, since int, seat string, joined int) (*View, error) {
	return s.act(ctx, caller, since, func(c *match.Change, maker game.Seat) error { return c.Remove(maker, seat, joined) })
}

// List lets a table's maker put it in the lobby, or take it out.
func (s *Service) List(ctx context.Context, caller Caller, since int, listed bool) (*View, error) {
	if listed && !s.config.Lobby {
		return nil, NoLobby()
	}
	return s.act(ctx, caller, since, func(c *match.Change, maker game.Seat) error { return c.List(maker, listed) })
}

package api

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// SeatToken lets its holder see and play a seat.
type SeatToken struct {
	Token string `json:"token"`
}

// BotRequest asks for a bot in an open seat.
type BotRequest struct {
	Bot    string `json:"bot" enum:"random,novice,easy,normal,hard"`
	Invite string `json:"invite,omitempty" doc:"Needed without a seat's token."`
}

// Sit gives a person an open seat.
func (s *Service) Sit(ctx context.Context, id, seat string, claim match.Claim) (SeatToken, error) {
	token := rand.Text()
	if claim.Claim != "" {
		// The token follows from the claim, so a retry gets it again although only its hash is kept.
		token = base64.RawURLEncoding.EncodeToString(match.HashSecret(strings.Join([]string{id, seat, claim.Invite, claim.Claim}, "\n")))
	}
	_, err := s.Tables.Change(ctx, id, func(c *match.Change) error { return c.Sit(id, seat, token, claim, s.config.MaxName) })
	return SeatToken{token}, err
}

// SeatBot gives a bot an open seat, for a caller who is seated or invited. It returns the rich view.
func (s *Service) SeatBot(ctx context.Context, caller Caller, seat string, request BotRequest) (*View, error) {
	at, err := s.writeAsAnyone(ctx, caller, func(c *match.Change, asker game.Seat) error {
		return c.SeatBot(asker, request.Invite, seat, request.Bot)
	})
	return s.viewOr(err, at, Detail{Rich: true, Since: -1})
}

// Prefer changes how the caller's seat is played.
func (s *Service) Prefer(ctx context.Context, caller Caller, detail Detail, changes match.PreferenceChanges) (*View, error) {
	at, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error { return c.Prefer(seat, changes) })
	return s.viewOr(err, at, detail)
}

// Subscribe sets where the caller is notified of their turn. With nil they no longer are.
func (s *Service) Subscribe(ctx context.Context, caller Caller, to *match.Subscription) error {
	_, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error { return c.Subscribe(seat, to) })
	return err
}

// Chat adds a seated player's line to the table's chat, unless that very line is there.
func (s *Service) Chat(ctx context.Context, caller Caller, request match.ChatRequest) (line match.ChatLine, err error) {
	_, err = s.write(ctx, caller, func(c *match.Change, seat game.Seat) (err error) {
		line, err = c.Say(seat, request, s.config.MaxChat)
		return err
	})
	return line, err
}

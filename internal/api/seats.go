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
	token := tokenFor(id, seat, claim)
	_, err := s.Tables.Change(ctx, id, func(c *match.Change) error {
		if !s.config.Lobby && c.CheckInvite(claim.Invite) != nil && c.Listed {
			return NoLobby()
		}
		return c.Sit(id, seat, token, claim, s.config.MaxName)
	})
	return SeatToken{token}, err
}

// tokenFor makes the token follow from the claim, if there is one, so a retry gets it again although only its hash is kept.
func tokenFor(id, seat string, claim match.Claim) string {
	if claim.Claim == "" {
		return rand.Text()
	}
	return DeriveToken(id, seat, claim.Invite, claim.Claim)
}

// DeriveToken returns a token that only somebody who knows all the parts can know.
func DeriveToken(parts ...string) string {
	return base64.RawURLEncoding.EncodeToString(match.HashSecret(strings.Join(parts, "\n")))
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

// Resubscribe moves the caller's notices from an old endpoint, or from a subscription that has ended, to a new one.
func (s *Service) Resubscribe(ctx context.Context, caller Caller, old string, to *match.Subscription) (subscribed bool, err error) {
	at, err := s.write(ctx, caller, func(c *match.Change, seat game.Seat) error { return c.Resubscribe(seat, old, to) })
	return err == nil && at.Seats[at.seat].Push != nil && *at.Seats[at.seat].Push == *to, err
}

// ChatLines is a stretch of a table's chat.
type ChatLines struct {
	Lines []match.ChatLine `json:"lines" nullable:"false" doc:"At most 100, oldest first."`
}

// ChatBefore returns the lines that came before the one numbered n.
func (s *Service) ChatBefore(ctx context.Context, caller Caller, n int) (ChatLines, error) {
	at, err := s.read(ctx, caller)
	if err != nil {
		return ChatLines{}, err
	}
	return ChatLines{at.ChatBefore(n)}, nil
}

// Chat adds a seated player's line to the table's chat, unless that very line is there.
func (s *Service) Chat(ctx context.Context, caller Caller, request match.ChatRequest) (line match.ChatLine, err error) {
	_, err = s.write(ctx, caller, func(c *match.Change, seat game.Seat) (err error) {
		line, err = c.Say(seat, request, s.config.MaxChat)
		return err
	})
	return line, err
}

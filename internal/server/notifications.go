package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/push"
	"github.com/sandtable-games/sandtable/internal/routes"
	"github.com/sandtable-games/sandtable/internal/table"
)

// Notifier returns the function with which players are told of their turn.
func Notifier(sender *push.Sender, log *slog.Logger) func(context.Context, match.Subscription, table.Notice) bool {
	return func(ctx context.Context, to match.Subscription, notice table.Notice) (gone bool) {
		payload, err := json.Marshal(notice)
		if err == nil {
			err = sender.Send(ctx, forPush(to), notice.Table, payload)
		}
		if gone = errors.Is(err, push.ErrGone); err != nil && !gone {
			log.Warn("a notification was not sent", "error", err)
		}
		return gone
	}
}

func forPush(to match.Subscription) (subscription push.Subscription) {
	subscription.Endpoint, subscription.Keys.P256dh, subscription.Keys.Auth = to.Endpoint, to.Keys.P256dh, to.Keys.Auth
	return subscription
}

type pushKey struct {
	Key string `json:"key" doc:"The applicationServerKey, in base64url."`
}

type subscribed struct {
	Subscribed bool `json:"subscribed"`
}

func (s *Server) pushKey(context.Context, *struct{}) (pushKey, error) {
	return pushKey{s.config.Push.PublicKey()}, nil
}

func (s *Server) subscribe(ctx context.Context, in *routes.TableRequest[match.Subscription]) (subscribed, error) {
	if err := s.config.Push.Check(forPush(in.Body)); err != nil {
		refusal := badPush()
		refusal.Detail = err.Error()
		return subscribed{}, refusal
	}
	return subscribed{true}, s.calls.Subscribe(ctx, in.Caller(), &in.Body)
}

func (s *Server) unsubscribe(ctx context.Context, in *routes.AtTable) (subscribed, error) {
	return subscribed{false}, s.calls.Subscribe(ctx, in.Caller(), nil)
}

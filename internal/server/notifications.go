package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/push"
	"github.com/sandtable-games/sandtable/internal/routes"
	"github.com/sandtable-games/sandtable/internal/table"
)

// Notifier returns the function with which players are sent notices.
func Notifier(sender *push.Sender, log *slog.Logger) func(context.Context, match.Subscription, table.Notice) (match.Delivery, time.Duration) {
	return func(ctx context.Context, to match.Subscription, notice table.Notice) (match.Delivery, time.Duration) {
		payload, err := json.Marshal(notice)
		if err == nil {
			err = sender.Send(ctx, forPush(to), notice.Table, payload)
		}
		switch {
		case err == nil:
			return match.Sent, 0
		case errors.Is(err, push.ErrGone):
			return match.Gone, 0
		}
		log.Warn("a notification was not sent", "error", err)
		if passing, ok := errors.AsType[*push.PassingError](err); ok {
			return match.Unreachable, passing.Wait
		}
		return match.Refused, 0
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

func (s *Server) checkSubscription(to match.Subscription) error {
	if err := s.config.Push.Check(forPush(to)); err != nil {
		refusal := badPush()
		refusal.Detail = err.Error()
		return refusal
	}
	return nil
}

func (s *Server) subscribe(ctx context.Context, in *routes.TableRequest[match.Subscription]) (subscribed, error) {
	if err := s.checkSubscription(in.Body); err != nil {
		return subscribed{}, err
	}
	return subscribed{true}, s.calls.Subscribe(ctx, in.Caller(), &in.Body)
}

type renewal struct {
	Old          string             `json:"old,omitempty" maxLength:"2048" doc:"The endpoint that the browser had. Without it, only a subscription that has ended is replaced."`
	Subscription match.Subscription `json:"subscription"`
}

func (s *Server) resubscribe(ctx context.Context, in *routes.TableRequest[renewal]) (answer subscribed, err error) {
	if err = s.checkSubscription(in.Body.Subscription); err == nil {
		answer.Subscribed, err = s.calls.Resubscribe(ctx, in.Caller(), in.Body.Old, &in.Body.Subscription)
	}
	return answer, err
}

func (s *Server) unsubscribe(ctx context.Context, in *routes.AtTable) (subscribed, error) {
	return subscribed{false}, s.calls.Subscribe(ctx, in.Caller(), nil)
}

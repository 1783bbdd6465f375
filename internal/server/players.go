package server

import (
	"context"
	"net/http"

	"github.com/sandtable-games/sandtable/internal/player"
)

// playerPath is the only place that a browser sends the cookie to, so no table call can go by it.
const playerPath = "/api/player"

// AsPlayer is the input of a call that goes by the player's cookie. It is exported so that it can be filled in.
type AsPlayer struct {
	Cookie string `header:"Cookie" doc:"The player's key, as the server set it."`
}

type playerRequest[T any] struct {
	AsPlayer
	Body T
}

type done struct {
	Done bool `json:"done"`
}

// cookieName differs from that of another server on the same host, since cookies know no ports.
func (s *Server) cookieName() string { return "sandtable_" + s.config.Name }

func (s *Server) keyOf(in AsPlayer) player.Key {
	cookie, err := (&http.Request{Header: http.Header{"Cookie": {in.Cookie}}}).Cookie(s.cookieName())
	if err != nil {
		return ""
	}
	return player.Key(cookie.Value)
}

// setKey has the browser keep a key where no script can read it, and where Safari does not erase it. The empty one removes it.
func (s *Server) setKey(ctx context.Context, key player.Key) {
	who := visitorOf(ctx)
	cookie := http.Cookie{
		Name: s.cookieName(), Value: string(key), Path: playerPath, MaxAge: int(player.KeyLife.Seconds()),
		HttpOnly: true, Secure: who.secure, SameSite: http.SameSiteStrictMode,
	}
	if key == "" {
		cookie.MaxAge = -1
	}
	who.reply.Set("Set-Cookie", cookie.String())
}

func (s *Server) syncPlayer(ctx context.Context, in *playerRequest[player.News]) (player.Profile, error) {
	players, key, news := s.config.Players, s.keyOf(in.AsPlayer), in.Body
	standing, err := players.Check(ctx, key)
	switch {
	case err != nil:
	case standing == player.Revoked && !news.Anew:
		// This request may have left just before its browser got the next key, which a new player's would replace.
		return player.Profile{Revoked: true}, nil
	case standing != player.Valid:
		if err = visitorOf(ctx).client.allowKey(); err == nil {
			key, err = players.New(ctx)
		}
	}
	if err != nil {
		return player.Profile{}, err
	}
	if standing != player.Valid || news.Renew {
		s.setKey(ctx, key)
	}
	return players.Sync(ctx, key, news)
}

func (s *Server) erasePlayer(ctx context.Context, in *AsPlayer) (done, error) {
	err := s.config.Players.Erase(ctx, s.keyOf(*in))
	if err == nil {
		s.setKey(ctx, "")
	}
	return done{true}, err
}

func (s *Server) replaceKey(ctx context.Context, in *AsPlayer) (done, error) {
	if err := visitorOf(ctx).client.allowKey(); err != nil {
		return done{}, err
	}
	key, err := s.config.Players.Replace(ctx, s.keyOf(*in))
	if err == nil {
		s.setKey(ctx, key)
	}
	return done{true}, err
}

func (s *Server) newCode(ctx context.Context, in *AsPlayer) (player.Code, error) {
	if err := visitorOf(ctx).client.allowKey(); err != nil {
		return player.Code{}, err
	}
	return s.config.Players.NewCode(ctx, s.keyOf(*in))
}

func (s *Server) redeemCode(ctx context.Context, in *playerRequest[player.Redemption]) (done, error) {
	if err := visitorOf(ctx).client.allowCodeTry(); err != nil {
		return done{}, err
	}
	key, err := s.config.Players.Redeem(ctx, in.Body)
	if err == nil {
		s.setKey(ctx, key)
	}
	return done{true}, err
}

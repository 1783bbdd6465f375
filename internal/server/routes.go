package server

import (
	"context"
	"errors"
	"mime"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/lobby"
	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/refusal"
	"github.com/sandtable-games/sandtable/internal/review"
	"github.com/sandtable-games/sandtable/internal/routes"
	"github.com/sandtable-games/sandtable/internal/store"
)

func (s *Server) addRoutes() {
	config := huma.DefaultConfig("Sandtable", "1")
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	config.Formats = map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat}
	calls := humago.New(s.mux, config)

	host := &routes.Host{
		Calls: s.calls, ShareURL: s.shareURL, BalanceTime: s.config.Limits.BalanceTime,
		AllowTrial: func(ctx context.Context) error { return visitorOf(ctx).client.allowAnalysis() },
	}
	// Only a server has other devices to reach.
	own := []routes.Route{
		routes.New("sync-player", "POST /api/player", "Get your player, or a new one, and add to it", 0, s.syncPlayer),
		routes.New("erase-player", "DELETE /api/player", "Delete what the server keeps about you", 0, s.erasePlayer),
		routes.New("replace-key", "POST /api/player/key", "Get a new key, whose first use revokes the old one", 0, s.replaceKey),
		routes.New("new-code", "POST /api/player/code", "Get a code that moves your player to another browser", 0, s.newCode),
		routes.New("redeem-code", "POST /api/player/redeem", "Become the player that a code stands for", 0, s.redeemCode),
		routes.New("get-lobby", "GET /api/lobby", "List the open tables", 0, s.lobby),
		routes.New("find-game", "POST /api/lobby/find", "Get an open table, or a new one", routes.OpensTable, s.findGame),
		routes.New("get-join-code", "POST /api/tables/{id}/code", "As a big screen, get the invitation and a short code for it, before the start", 0, s.joinCode),
		routes.New("join", "POST /api/join", "Get the table that a short code leads to", 0, s.join),

		routes.New("resubscribe", "PUT /api/tables/{id}/push", "Move notifications to a renewed subscription", 0, s.resubscribe),
		routes.New("subscribe", "POST /api/tables/{id}/push", "Be notified of your turn", 0, s.subscribe),
		routes.New("unsubscribe", "DELETE /api/tables/{id}/push", "Stop this seat's notifications", 0, s.unsubscribe),
		routes.New("get-push-key", "GET /api/push", "Get the key for push subscriptions", 0, s.pushKey),
		routes.New("save-record", "GET /api/tables/{id}/record/file", "Get the record with its names, as a file to save", 0, s.recordFile),
		routes.New("qr", "POST /api/qr", "Draw a QR code", 0, drawQR),
	}
	for _, route := range slices.Concat(host.Routes(), host.OnlineRoutes(), own) {
		route.Register(calls, s.around)
	}
	s.addBalance(calls, host.Balance())
	s.addLive(calls)
}

// around holds a call to its client's limits, and turns its error into a problem.
func (s *Server) around(ctx context.Context, route routes.Info, call func(context.Context) error) (err error) {
	switch client := visitorOf(ctx).client; {
	case route.Has(routes.OpensTable):
		err = client.allowTable()
	case route.Has(routes.Analyses):
		err = client.allowAnalysis()
	}
	if err != nil {
		return err
	}
	if route.Has(routes.Long) {
		var cancel context.CancelFunc
		ctx, cancel = s.untilShutdown(ctx)
		defer cancel()
	}
	switch err = call(ctx); {
	case route.Has(routes.Long) && s.closing.Err() != nil:
		return shuttingDown()
	case !refusal.Is(err, refusal.Unavailable) && (errors.Is(err, store.ErrUnavailable) || errors.Is(err, store.ErrFull)):
		return problem.Of(s.calls.Tables.StoreFault(err), s.config.Log)
	case err != nil:
		return problem.Of(err, s.config.Log)
	}
	return nil
}

func (s *Server) lobby(ctx context.Context, _ *struct{}) (lobby.Listings, error) {
	return s.config.Lobby.List(ctx)
}

func (s *Server) findGame(ctx context.Context, in *routes.Request[lobby.Search]) (lobby.Found, error) {
	return s.config.Lobby.Find(ctx, in.Body)
}

func (s *Server) joinCode(ctx context.Context, in *routes.TableRequest[lobby.ScreenRequest]) (lobby.JoinCode, error) {
	return s.config.Lobby.Code(ctx, in.ID, in.Body)
}

func (s *Server) join(ctx context.Context, in *routes.Request[lobby.TypedCode]) (lobby.Joinable, error) {
	if err := visitorOf(ctx).client.allowCodeTry(); err != nil {
		return lobby.Joinable{}, err
	}
	return s.config.Lobby.Join(ctx, in.Body)
}

// recordFile is for browsers inside chat apps, which save only what has an address.
func (s *Server) recordFile(ctx context.Context, in *routes.AtTable) (any, error) {
	record, err := s.calls.Record(ctx, in.Caller(), review.RecordForm{Names: true, Moves: game.MaxMoves})
	if err == nil {
		visitorOf(ctx).reply.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": record.Edition.Game.Name + ".json"}))
	}
	return record, err
}

func (s *Server) shareURL(ctx context.Context) string {
	if visitorOf(ctx).local {
		return s.config.ShareURL
	}
	return ""
}

func (s *Server) addLive(calls huma.API) {
	route := routes.LiveRoute
	s.mux.HandleFunc(route.Method+" "+route.Path, s.live)
	calls.OpenAPI().AddOperation(&huma.Operation{
		OperationID: route.ID, Method: route.Method, Path: route.Path, Summary: route.Summary,
		RequestBody: &huma.RequestBody{Description: "Frames from the client, starting with a greeting", Content: map[string]*huma.MediaType{
			"application/json": {Schema: schemaOf[routes.ClientFrame](calls)},
		}},
		Parameters: []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses: map[string]*huma.Response{"101": {Description: "Frames from the server", Content: map[string]*huma.MediaType{
			"application/json": {Schema: &huma.Schema{OneOf: []*huma.Schema{schemaOf[api.View](calls), schemaOf[routes.ServerNotice](calls)}}},
		}}},
	})
}

func schemaOf[T any](calls huma.API) *huma.Schema {
	return calls.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
}

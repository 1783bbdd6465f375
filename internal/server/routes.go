package server

import (
	"context"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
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
		routes.New("subscribe", "POST /api/tables/{id}/push", "Be notified of your turn", 0, s.subscribe),
		routes.New("unsubscribe", "DELETE /api/tables/{id}/push", "Stop this seat's notifications", 0, s.unsubscribe),
		routes.New("get-push-key", "GET /api/push", "Get the key for push subscriptions", 0, s.pushKey),
		routes.New("qr", "POST /api/qr", "Draw a QR code", 0, drawQR),
	}
	for _, route := range append(host.Routes(), own...) {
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
	case err != nil:
		return problem.Of(err, s.config.Log)
	}
	return nil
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

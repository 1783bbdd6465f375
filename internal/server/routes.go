package server

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/api"
)

// answer is a JSON body.
type answer[T any] struct{ Body T }

// request is a JSON body with no other input.
type request[T any] struct{ Body T }

// AtTable names a table and who is asking. It is exported only so that huma can fill it in where embedded.
type AtTable struct {
	ID            string `path:"id"`
	Authorization string `header:"Authorization" doc:"Bearer and a seat's token. Without it the caller is a spectator."`
}

func (a *AtTable) caller() api.Caller {
	return api.Caller{Table: a.ID, Token: bearerToken(a.Authorization)}
}

func bearerToken(text string) string {
	if scheme, token, ok := strings.Cut(text, " "); ok && strings.EqualFold(scheme, "bearer") {
		text = token
	}
	return strings.TrimSpace(text)
}

// ForView is AtTable for a call that answers with the view.
type ForView struct {
	AtTable
	Rich  bool `query:"rich" doc:"Ask for the rich view."`
	Since int  `query:"since" default:"-1" doc:"In a rich view, give the steps since this version; 0 gives them all."`
}

func (v *ForView) detail() api.Detail { return api.Detail{Rich: v.Rich, Since: v.Since} }

type tableRequest[T any] struct {
	AtTable
	Body T
}

type viewRequest[T any] struct {
	ForView
	Body T
}

type seatRequest[T any] struct {
	AtTable
	Seat string `path:"seat"`
	Body T
}

// route registers a call under a pattern such as "GET /api/games". Its body is bounded in size by admit,
// and in time by the listener.
func route[I, O any](s *Server, id, pattern, summary string, handle func(context.Context, *I) (O, error), options ...func(*huma.Operation)) {
	method, path, _ := strings.Cut(pattern, " ")
	operation := huma.Operation{OperationID: id, Method: method, Path: path, Summary: summary, MaxBodyBytes: -1, BodyReadTimeout: -1}
	for _, option := range options {
		option(&operation)
	}
	huma.Register(s.routes, operation, func(ctx context.Context, input *I) (*answer[O], error) {
		body, err := handle(ctx, input)
		if err != nil {
			return nil, s.problemOf(err)
		}
		return &answer[O]{body}, nil
	})
}

func created(operation *huma.Operation) { operation.DefaultStatus = http.StatusCreated }

func (s *Server) addRoutes() {
	config := huma.DefaultConfig("Sandtable", "1")
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	config.Formats = map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat}
	s.routes = humago.New(s.mux, config)

	route(s, "list-games", "GET /api/games", "List the games", s.listGames)
	route(s, "get-built-in-edition", "GET /api/games/{game}/editions/{name}", "Get a built-in edition", s.builtInEdition)
	route(s, "list-scenarios", "GET /api/games/{game}/scenarios", "List a game's scenarios", s.ladder)
	route(s, "get-schema", "GET /api/schemas/{file}", "Get a JSON Schema: record.json, or a game's name and .json", s.schema)

	route(s, "create-table", "POST /api/tables", "Open a table", s.createTable, created)
	route(s, "take-seat", "POST /api/tables/{id}/seats/{seat}", "Take a seat", s.takeSeat)
	route(s, "seat-bot", "PUT /api/tables/{id}/bots/{seat}", "Fill an open seat with a bot", s.seatBot)
	route(s, "get-view", "GET /api/tables/{id}", "Get the view", s.view)
	route(s, "move", "POST /api/tables/{id}/moves", "Make a move", s.move)
	route(s, "undo", "POST /api/tables/{id}/undo", "Take back your last move", s.undo)
	route(s, "why", "POST /api/tables/{id}/why", "Ask whether a move is legal, and why not", s.why)
	route(s, "hint", "POST /api/tables/{id}/hint", "Ask for a hint", asAnalysis(s.hint))
	route(s, "set-preferences", "PUT /api/tables/{id}/preferences", "Change how your seat is played", s.prefer)
	route(s, "chat", "POST /api/tables/{id}/chat", "Say something", s.chat)
	route(s, "rematch", "POST /api/tables/{id}/rematch", "Open the next table, with seats rotated", s.rematch)
	route(s, "next-games", "POST /api/tables/{id}/next", "Get an even match and an easier one, after a game", s.nextGames)
	route(s, "subscribe", "POST /api/tables/{id}/push", "Be notified of your turn", s.subscribe)
	route(s, "unsubscribe", "DELETE /api/tables/{id}/push", "Stop this seat's notifications", s.unsubscribe)
	route(s, "get-edition", "GET /api/tables/{id}/edition", "Get the table's edition", s.tableEdition)
	route(s, "get-history", "GET /api/tables/{id}/history", "Get the game's steps", s.history)
	route(s, "get-record", "GET /api/tables/{id}/record", "Get the record, unless it would show something hidden", s.record)
	route(s, "get-chances", "GET /api/tables/{id}/chances", "Get a finished game's winning chances", s.tableChances)
	route(s, "verify", "GET /api/tables/{id}/verify", "Check a finished game's dice", s.verify)
	route(s, "list-summaries", "POST /api/summaries", "Summarise tables", s.summaries)

	s.addCoachRoutes()

	route(s, "replay", "POST /api/replay", "Replay a record", s.replay)
	route(s, "replay-history", "POST /api/replay/history", "Get a record's steps", s.recordHistory)
	route(s, "replay-chances", "POST /api/replay/chances", "Get a record's winning chances", s.recordChances)
	route(s, "check-edition", "POST /api/editions/check", "Check an edition", s.checkEdition)
	route(s, "get-push-key", "GET /api/push", "Get the key for push subscriptions", s.pushKey)
	route(s, "qr", "POST /api/qr", "Draw a QR code", drawQR)
	s.addPuzzleRoutes()

	huma.Register(s.routes, huma.Operation{
		OperationID: "balance", Method: http.MethodPost, Path: "/api/editions/balance", MaxBodyBytes: -1, BodyReadTimeout: -1,
		Summary: "Play bots on an edition, with a line of results as they come",
		Responses: map[string]*huma.Response{
			"200": {Description: "OK", Content: map[string]*huma.MediaType{"application/x-ndjson": {Schema: schemaOf[api.BalanceLine](s.routes)}}},
		},
	}, s.balance)

	s.mux.HandleFunc("GET /api/tables/{id}/live", s.live)
	s.routes.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "live", Method: http.MethodGet, Path: "/api/tables/{id}/live", Summary: "Follow a table over a WebSocket",
		RequestBody: &huma.RequestBody{Description: "Frames from the client, starting with a greeting", Content: map[string]*huma.MediaType{
			"application/json": {Schema: schemaOf[clientFrame](s.routes)},
		}},
		Parameters: []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses: map[string]*huma.Response{"101": {Description: "Frames from the server", Content: map[string]*huma.MediaType{
			"application/json": {Schema: &huma.Schema{OneOf: []*huma.Schema{schemaOf[api.View](s.routes), schemaOf[serverNotice](s.routes)}}},
		}}},
	})
}

func schemaOf[T any](routes huma.API) *huma.Schema {
	return routes.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")
}

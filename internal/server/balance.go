package server

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/routes"
)

// addBalance registers the one call that streams its answer.
func (s *Server) addBalance(calls huma.API, route routes.Call[routes.Request[api.BalanceRequest], routes.Lines]) {
	operation := route.Operation()
	operation.Responses = map[string]*huma.Response{
		"200": {Description: "OK", Content: map[string]*huma.MediaType{"application/x-ndjson": {Schema: schemaOf[api.BalanceLine](calls)}}},
	}
	huma.Register(calls, operation, func(ctx context.Context, in *routes.Request[api.BalanceRequest]) (*huma.StreamResponse, error) {
		var lines routes.Lines
		err := s.around(ctx, route.Info, func(ctx context.Context) (err error) {
			lines, err = route.Handle(ctx, in)
			return err
		})
		return &huma.StreamResponse{Body: func(stream huma.Context) { s.writeLines(ctx, stream, lines) }}, err
	})
}

func (s *Server) writeLines(ctx context.Context, stream huma.Context, lines routes.Lines) {
	_, w := humago.Unwrap(stream)
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
	ctx, cancel := s.untilShutdown(ctx)
	defer cancel()
	control := http.NewResponseController(w)
	lines(ctx, func(line api.BalanceLine) {
		_ = control.SetWriteDeadline(time.Now().Add(sendTimeout))
		if json.NewEncoder(w).Encode(line) != nil || control.Flush() != nil {
			cancel()
		}
		_ = control.SetWriteDeadline(time.Time{})
	})
}

// untilShutdown returns a context for a long call, which ends when the server shuts down too.
func (s *Server) untilShutdown(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.closing, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

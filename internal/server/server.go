// Package server puts the calls of api on HTTP and WebSocket, within stated limits, and serves the client.
package server

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/app"
	"github.com/sandtable-games/sandtable/internal/push"
)

// Config is what a server is made of.
type Config struct {
	*app.App
	// Client is the built browser client.
	Client fs.FS
	Push   *push.Sender
	// Ready reports whether the database answers.
	Ready func(context.Context) error
	Log   *slog.Logger
	// ShareURL is the address for friends, if there is one.
	ShareURL string
	// TrustedProxies are the peers whose X-Forwarded headers are believed.
	TrustedProxies []netip.Prefix
	// Origins are other origins that count as the server's own.
	Origins []string
	Limits  Limits
}

// Limits bounds what callers may ask for.
type Limits struct {
	// Body is the most bytes in a request's body.
	Body int64
	// BalanceTime is the longest that one test of an edition's balance may run.
	BalanceTime time.Duration
	// These are for each client. With NoRates they are lifted.
	RequestsPerSecond, TablesPerHour, AnalysesPerMinute, Connections int
	NoRates                                                          bool
}

// DefaultLimits are far above what a houseful of players behind one address needs.
// A body has room for the largest file in base64.
var DefaultLimits = Limits{
	Body: 2 << 20, BalanceTime: 10 * time.Minute,
	RequestsPerSecond: 200, TablesPerHour: 120, AnalysesPerMinute: 60, Connections: 200,
}

// Server is an http.Handler for the whole product.
type Server struct {
	config  Config
	calls   *api.Service
	mux     *http.ServeMux
	origins *http.CrossOriginProtection
	clients *clients
	metrics *metrics

	compressedCalls http.Handler

	closing context.Context // ends when the server shuts down
	close   context.CancelFunc

	mu      sync.Mutex
	sockets map[*socket]struct{}
}

// New returns a server.
func New(config Config) (*Server, error) {
	s := &Server{
		config: config, calls: config.Calls, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		clients: newClients(config.Limits), sockets: map[*socket]struct{}{},
	}
	for _, origin := range config.Origins {
		if err := s.origins.AddTrustedOrigin(origin); err != nil {
			return nil, fmt.Errorf("%w; write one such as https://games.example.org", err)
		}
	}
	s.closing, s.close = context.WithCancel(context.Background())
	s.metrics = newMetrics(s)
	s.addRoutes()
	s.mux.HandleFunc("GET /healthz", s.health)
	s.mux.Handle("GET /metrics", s.metrics.handler())
	s.mux.HandleFunc("/api/", s.unknownCall)
	client, err := newStatic(config.Client)
	if err != nil {
		return nil, err
	}
	s.mux.Handle("/", compressed(client, true))
	s.mux.Handle("GET /t/", compressed(s.withPreview(client), true))
	s.compressedCalls = compressed(http.HandlerFunc(s.serveCall), false)
	return s, nil
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case s.closing.Err() != nil:
		shuttingDown().Answer(w)
	case s.config.Ready(r.Context()) != nil:
		notReady().Answer(w)
	default:
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = fmt.Fprintln(w, "ok")
	}
}

// unknownCall answers for the API what the mux would say in plain text.
func (s *Server) unknownCall(w http.ResponseWriter, r *http.Request) {
	refusal, other := noSuchCall(), *r
	for _, other.Method = range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		if _, pattern := s.mux.Handler(&other); pattern != r.Pattern {
			w.Header().Add("Allow", other.Method)
			refusal = wrongMethod()
		}
	}
	refusal.Answer(w)
}

// Package worker answers the routes inside a browser, with no HTTP. Its one caller is the client that it ships with,
// so it has no limits for each client, and leaves requests unchecked against their schemas.
package worker

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/parallel"
	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
)

// balanceTime is the longest that one test of an edition's balance may run.
const balanceTime = 10 * time.Minute

// Request is what HTTP would have carried.
type Request struct {
	Method  string            `json:"method"`
	Path    string            `json:"path"`
	Query   map[string]string `json:"query"`
	Headers map[string]string `json:"headers"` // by their names in lower case
	Body    string            `json:"body"`
}

// Reply takes an answer: its status, and then its body, in parts as they come.
type Reply interface {
	Begin(status, retryAfter int)
	Write(part []byte)
}

// Worker answers calls and live connections.
type Worker struct {
	calls  *api.Service
	log    *slog.Logger
	routes []routes.Route
}

// New returns a worker for a service.
func New(calls *api.Service, log *slog.Logger) *Worker {
	host := &routes.Host{
		Calls: calls, BalanceTime: balanceTime,
		ShareURL: func(context.Context) string { return "" }, AllowTrial: func(context.Context) error { return nil },
	}
	return &Worker{calls, log, append(host.Routes(), host.Balance())}
}

// Answer answers a request, and returns when the answer is whole or ctx ends.
func (w *Worker) Answer(ctx context.Context, request Request, reply Reply) {
	var err error
	if panicked := parallel.Try(func() { err = w.answer(ctx, request, reply) }); panicked != nil {
		err = panicked
	}
	if err != nil {
		p := problem.Of(err, w.log)
		reply.Begin(p.Status, p.RetryAfter)
		_ = writeLine(reply, p) // A problem is always JSON.
	}
}

func (w *Worker) answer(ctx context.Context, request Request, reply Reply) error {
	for _, route := range w.routes {
		info := route.Describe()
		named, found := matchPath(info.Path, request.Path)
		if !found || info.Method != request.Method {
			continue
		}
		answer, err := route.Run(ctx, func(input any) error { return fill(input, request, named) })
		if err != nil {
			return err
		}
		status := 200
		if info.Has(routes.Creates) {
			status = 201
		}
		reply.Begin(status, 0)
		if lines, ok := answer.(routes.Lines); ok {
			lines(ctx, func(line api.BalanceLine) { _ = writeLine(reply, line) }) // A line is always JSON.
			return nil
		}
		return writeLine(reply, answer)
	}
	return api.NotFound()
}

func writeLine(reply Reply, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		reply.Write(append(data, '\n'))
	}
	return err
}

// matchPath returns the parts of a path that stand where a pattern has {names}.
func matchPath(pattern, path string) (named map[string]string, found bool) {
	wanted, given := strings.Split(pattern, "/"), strings.Split(path, "/")
	if len(wanted) != len(given) {
		return nil, false
	}
	named = map[string]string{}
	for i, part := range wanted {
		if strings.HasPrefix(part, "{") {
			named[strings.Trim(part, "{}")] = given[i]
		} else if part != given[i] {
			return nil, false
		}
	}
	return named, true
}

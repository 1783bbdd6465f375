package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/problem"
)

var (
	otherOrigin        = problem.Declare(http.StatusForbidden, "other_origin", "pages from other sites may not use this server")
	wrongMethod        = problem.Declare(http.StatusMethodNotAllowed, "wrong_method", "this address does not take that method")
	bodyTooLarge       = problem.Declare(http.StatusRequestEntityTooLarge, "body_too_large", "a request may have at most {{limit}} bytes")
	badPush            = problem.Declare(http.StatusUnprocessableEntity, "bad_push", "this server does not send notifications through this browser's push service")
	notASocket         = problem.Declare(http.StatusUpgradeRequired, "not_a_socket", "this address is for a WebSocket")
	tooManyRequests    = problem.Declare(http.StatusTooManyRequests, "too_many_requests", "too many requests from your address: the limit is {{limit}} a second")
	tooManyTables      = problem.Declare(http.StatusTooManyRequests, "too_many_tables", "too many new tables from your address: the limit is {{limit}} an hour")
	tooManyAnalyses    = problem.Declare(http.StatusTooManyRequests, "too_many_analyses", "too many hints and analyses for your address: the limit is {{limit}} a minute")
	tooManyConnections = problem.Declare(http.StatusTooManyRequests, "too_many_connections", "too many live connections from your address: the limit is {{limit}}")
	tooManyKeys        = problem.Declare(http.StatusTooManyRequests, "too_many_keys", "too many new players and codes from your address: the limit is {{limit}} an hour")
	tooManyCodeTries   = problem.Declare(http.StatusTooManyRequests, "too_many_code_tries", "too many codes were tried from your address: the limit is {{limit}} a minute")
	notReady           = problem.Declare(http.StatusServiceUnavailable, "not_ready", "the database does not answer")
	shuttingDown       = problem.Declare(http.StatusServiceUnavailable, "shutting_down", "the server is stopping; try again shortly")
)

func noSuchCall() *problem.Problem { return problem.Refused(api.NotFound()) }

// maxCauses is how many of a request's mistakes are named.
const maxCauses = 5

// huma makes its own errors, and learns their schema, through this variable.
func init() {
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		var texts []string
		for _, cause := range causes[:min(len(causes), maxCauses)] {
			// The value at fault is left out: it may be large, or secret.
			if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				texts = append(texts, detail.Location+": "+detail.Message)
			}
		}
		if len(texts) > 0 {
			message = strings.Join(texts, "; ")
		}
		return problem.New(status, problem.BadRequest("cause", message).Why)
	}
}

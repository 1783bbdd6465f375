package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

const problemType = "application/problem+json"

// problem is the body of every error, after RFC 9457.
type problem struct {
	Title  string       `json:"title"`
	Status int          `json:"status"`
	Detail string       `json:"detail" doc:"The cause, in English."`
	Why    *game.Phrase `json:"why" doc:"The cause, for a client to translate."`
	Faults []game.Fault `json:"faults,omitempty" nullable:"false" doc:"All that is wrong with an edition or a record."`
	Move   int          `json:"move,omitempty" doc:"Which move of a record is illegal, counting from 1."`

	retryAfter int // seconds
}

// Phrases holds what this package says to people.
var Phrases = new(game.Phrasebook)

func declare(status int, key, english string) func(pairs ...any) *problem {
	wording := Phrases.Add("problem."+key, "", english)
	return func(pairs ...any) *problem { return newProblem(status, wording(pairs...)) }
}

var (
	badRequest         = declare(http.StatusBadRequest, "bad_request", "the request cannot be read: {{cause}}")
	otherOrigin        = declare(http.StatusForbidden, "other_origin", "pages from other sites may not use this server")
	wrongMethod        = declare(http.StatusMethodNotAllowed, "wrong_method", "this address does not take that method")
	bodyTooLarge       = declare(http.StatusRequestEntityTooLarge, "body_too_large", "a request may have at most {{limit}} bytes")
	faultyFile         = declare(http.StatusUnprocessableEntity, "faults", "the edition or record has mistakes")
	badPush            = declare(http.StatusUnprocessableEntity, "bad_push", "this server does not send notifications through this browser's push service")
	notASocket         = declare(http.StatusUpgradeRequired, "not_a_socket", "this address is for a WebSocket")
	tooManyRequests    = declare(http.StatusTooManyRequests, "too_many_requests", "too many requests from your address: the limit is {{limit}} a second")
	tooManyTables      = declare(http.StatusTooManyRequests, "too_many_tables", "too many new tables from your address: the limit is {{limit}} an hour")
	tooManyAnalyses    = declare(http.StatusTooManyRequests, "too_many_analyses", "too many hints and analyses for your address: the limit is {{limit}} a minute")
	tooManyConnections = declare(http.StatusTooManyRequests, "too_many_connections", "too many live connections from your address: the limit is {{limit}}")
	serverFault        = declare(http.StatusInternalServerError, "server_fault", "the server failed; its log says why")
	notReady           = declare(http.StatusServiceUnavailable, "not_ready", "the database does not answer")
	shuttingDown       = declare(http.StatusServiceUnavailable, "shutting_down", "the server is stopping; try again shortly")
)

func noSuchCall() *problem { return newProblem(http.StatusNotFound, api.NotFound().Why) }

var statusOf = map[refusal.Kind]int{
	refusal.Invalid: http.StatusUnprocessableEntity, refusal.Unauthorized: http.StatusUnauthorized,
	refusal.Forbidden: http.StatusForbidden, refusal.NotFound: http.StatusNotFound,
	refusal.Conflict: http.StatusConflict, refusal.Unavailable: http.StatusServiceUnavailable,
	refusal.Damaged: http.StatusInternalServerError,
}

// statusGone is what proxies log for a caller who left before the answer.
const statusGone = 499

func newProblem(status int, why *game.Phrase) *problem {
	p := &problem{Title: http.StatusText(status), Status: status, Detail: why.Error(), Why: why}
	if status == http.StatusServiceUnavailable {
		p.retryAfter = 1
	}
	return p
}

func (p *problem) Error() string             { return p.Detail }
func (p *problem) GetStatus() int            { return p.Status }
func (p *problem) ContentType(string) string { return problemType }

func (p *problem) GetHeaders() http.Header {
	header := http.Header{}
	if p.retryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(p.retryAfter))
	}
	if p.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

func (p *problem) write(w http.ResponseWriter) {
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}

// problemOf says what a caller is told of an error. Of one that is not theirs, they are told nothing.
func (s *Server) problemOf(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return newProblem(statusOf[refused.Kind], refused.Why)
	}
	if faults, ok := errors.AsType[game.Faults](err); ok {
		p := faultyFile()
		p.Detail, p.Faults = faults.Error(), faults
		return p
	}
	if illegal, ok := errors.AsType[*game.MoveError](err); ok {
		p := newProblem(http.StatusUnprocessableEntity, illegal.Why)
		p.Detail, p.Move = illegal.Error(), illegal.Number
		return p
	}
	p := serverFault()
	if errors.Is(err, context.Canceled) {
		p.Status = statusGone
	} else {
		s.config.Log.Error("a request failed", "error", err)
	}
	return p
}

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
		return newProblem(status, badRequest("cause", message).Why)
	}
}

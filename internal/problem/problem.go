// Package problem is what a caller is told of an error, by the server and by the browser's worker alike.
package problem

import (
	"context"
	"errors"
	"log/slog"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// Problem is the body of every error, after RFC 9457.
type Problem struct {
	Title  string       `json:"title"`
	Status int          `json:"status"`
	Detail string       `json:"detail" doc:"The cause, in English."`
	Why    *game.Phrase `json:"why" doc:"The cause, for a client to translate."`
	Faults []game.Fault `json:"faults,omitempty" nullable:"false" doc:"All that is wrong with an edition or a record."`
	Move   int          `json:"move,omitempty" doc:"Which move of a record is illegal, counting from 1."`

	// RetryAfter is in seconds. Above 0, it asks for the same call again.
	RetryAfter int `json:"-"`
}

// HTTP's statuses are spelt out, since net/http would double the size of the browser's engine.
const (
	badRequest    = 400
	unauthorized  = 401
	forbidden     = 403
	notFound      = 404
	conflict      = 409
	unprocessable = 422
	callerGone    = 499 // what proxies log for a caller who left before the answer
	internalError = 500
	unavailable   = 503
)

var statusOf = map[refusal.Kind]int{
	refusal.Invalid: unprocessable, refusal.Unauthorized: unauthorized, refusal.Forbidden: forbidden, refusal.NotFound: notFound,
	refusal.Conflict: conflict, refusal.Unavailable: unavailable, refusal.Damaged: internalError,
}

// Phrases holds every problem that was declared.
var Phrases = new(game.Phrasebook)

// Declare returns a function that makes a problem from pairs of a name and a value.
func Declare(status int, key, english string) func(pairs ...any) *Problem {
	wording := Phrases.Add("problem."+key, "", english)
	return func(pairs ...any) *Problem { return New(status, wording(pairs...)) }
}

// The problems that no refusal stands behind.
var (
	BadRequest = Declare(badRequest, "bad_request", "the request cannot be read: {{cause}}")
	Fault      = Declare(internalError, "server_fault", "the server failed; its log says why")
	faultyFile = Declare(unprocessable, "faults", "the edition or record has mistakes")
)

// New returns a problem with an HTTP status.
func New(status int, why *game.Phrase) *Problem {
	p := &Problem{Title: titleOf(status), Status: status, Detail: why.Error(), Why: why}
	if status == unavailable {
		p.RetryAfter = 1
	}
	return p
}

// Refused returns a refusal's problem.
func Refused(refused *refusal.Error) *Problem { return New(statusOf[refused.Kind], refused.Why) }

func (p *Problem) Error() string { return p.Detail }

// Of says what a caller is told of an error. Of one that is not theirs they are told nothing, and the log is.
func Of(err error, log *slog.Logger) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return Refused(refused)
	}
	if faults, ok := errors.AsType[game.Faults](err); ok {
		p := faultyFile()
		p.Detail, p.Faults = faults.Error(), faults
		return p
	}
	if illegal, ok := errors.AsType[*game.MoveError](err); ok {
		p := New(unprocessable, illegal.Why)
		p.Detail, p.Move = illegal.Error(), illegal.Number
		return p
	}
	p := Fault()
	if errors.Is(err, context.Canceled) {
		p.Status = callerGone
	} else {
		log.Error("a request failed", "error", err)
	}
	return p
}

// Package refusal says why a request changed nothing, in a form that any transport can carry and any client translate.
package refusal

import (
	"errors"

	"github.com/sandtable-games/sandtable/game"
)

// Kind sorts refusals by what the caller can do about them.
type Kind int

// The kinds of refusal.
const (
	Invalid      Kind = iota // the request can never succeed here
	Unauthorized             // it needs a seat's token
	Forbidden                // it is not for this caller
	NotFound                 // what it names does not exist
	Conflict                 // the table has moved on, or is not ready
	Unavailable              // the store failed; it may be tried again
	Damaged                  // the table's log cannot be replayed; only the host can mend it
)

// Error is why a request changed nothing.
type Error struct {
	Kind Kind
	Why  *game.Phrase
	// Cause is for the host's log, and not for callers.
	Cause error
}

// Error returns the reason in English.
func (e *Error) Error() string { return e.Why.Error() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Phrases holds every refusal that was declared.
var Phrases = new(game.Phrasebook)

// Declare returns a function that makes a refusal from pairs of a name and a value.
func Declare(kind Kind, key, english string) func(pairs ...any) *Error {
	wording := Phrases.Add("problem."+key, "", english)
	return func(pairs ...any) *Error { return &Error{Kind: kind, Why: wording(pairs...)} }
}

// Is reports whether err is a refusal of the given kind.
func Is(err error, kind Kind) bool {
	refused, ok := errors.AsType[*Error](err)
	return ok && refused.Kind == kind
}

// Package routes gives each call of api its method, its path and its inputs, and speaks the live protocol.
// The server and the browser's worker both answer from here, so neither has a call of its own to keep in step.
package routes

import (
	"context"
	"strings"
)

// Info is all of a route but its handler.
type Info struct {
	ID, Method, Path, Summary string
	Traits                    Traits
}

// Traits says how a host is to treat a route.
type Traits uint8

// The traits.
const (
	Creates    Traits = 1 << iota // it answers 201
	OpensTable                    // it counts against a client's new tables
	Analyses                      // it counts against a client's analyses
	Long                          // it ends when the host shuts down
)

// Has reports whether a route has a trait.
func (i Info) Has(trait Traits) bool { return i.Traits&trait != 0 }

// Route is a Call of any types.
type Route interface {
	registrar
	Describe() Info
	// Run answers the input that fill makes of a pointer to an empty one.
	Run(ctx context.Context, fill func(input any) error) (any, error)
}

// Call is a route with its handler. The fields of I are tagged path, query or header, or named Body.
type Call[I, O any] struct {
	Info
	Handle func(context.Context, *I) (O, error)
}

// New returns the route with a pattern such as "GET /api/games".
func New[I, O any](id, pattern, summary string, traits Traits, handle func(context.Context, *I) (O, error)) Call[I, O] {
	method, path, _ := strings.Cut(pattern, " ")
	return Call[I, O]{Info{id, method, path, summary, traits}, handle}
}

// Describe returns the route's Info.
func (i Info) Describe() Info { return i }

// Run implements Route.
func (c Call[I, O]) Run(ctx context.Context, fill func(input any) error) (any, error) {
	input := new(I)
	if err := fill(input); err != nil {
		return nil, err
	}
	return c.Handle(ctx, input)
}

//go:build !js

package routes

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
)

// Around runs each call for a server, which may refuse it or reword its error.
type Around func(ctx context.Context, route Info, call func(context.Context) error) error

// registrar is here and not in the server because only a Call knows the types that huma needs.
type registrar interface {
	Register(api huma.API, around Around)
}

type answer[T any] struct{ Body T }

// Operation leaves the bounds on a body's size and time to the server.
func (i Info) Operation() huma.Operation {
	operation := huma.Operation{OperationID: i.ID, Method: i.Method, Path: i.Path, Summary: i.Summary, MaxBodyBytes: -1, BodyReadTimeout: -1}
	if i.Has(Creates) {
		operation.DefaultStatus = http.StatusCreated
	}
	return operation
}

// Register puts the call on HTTP.
func (c Call[I, O]) Register(api huma.API, around Around) {
	huma.Register(api, c.Operation(), func(ctx context.Context, input *I) (*answer[O], error) {
		var out answer[O]
		return &out, around(ctx, c.Info, func(ctx context.Context) (err error) {
			out.Body, err = c.Handle(ctx, input)
			return err
		})
	})
}

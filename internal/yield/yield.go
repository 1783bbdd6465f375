//go:build !js

package yield

import "context"

// Err is ctx.Err for a loop that computes. In a browser it first lets other work run, if this has had its turn.
func Err(ctx context.Context) error { return ctx.Err() }

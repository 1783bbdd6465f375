//go:build !js

// Package yield lets long work share a browser's one thread. There Go preempts nothing and fires no timer
// while a goroutine computes, so a search would overrun its deadline, and every call would wait for it.
package yield

import "context"

// Err is ctx.Err for a loop that computes. In a browser it first lets other work run, if this has had its turn.
func Err(ctx context.Context) error { return ctx.Err() }

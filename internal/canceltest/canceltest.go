// Package canceltest tests that work can be stopped at any time.
package canceltest

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"testing"
)

// leaver is a caller who leaves once the work has looked for them so many times.
type leaver struct {
	context.Context
	looks atomic.Int64
}

func (l *leaver) Err() error {
	if l.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// Check stops a call at points all through its work, and demands an error each time.
func Check(t *testing.T, call func(context.Context) error) {
	t.Helper()
	const points = 8
	whole := &leaver{Context: t.Context()}
	whole.looks.Store(math.MaxInt64)
	if err := call(whole); err != nil {
		t.Fatal(err)
	}
	all := math.MaxInt64 - whole.looks.Load()
	for point := range int64(points + 1) {
		caller := &leaver{Context: t.Context()}
		caller.looks.Store((all - 1) * point / points)
		if err := call(caller); !errors.Is(err, context.Canceled) {
			t.Errorf("stopped %d/%d of the way, the call gives %v", point, points, err)
		}
	}
}

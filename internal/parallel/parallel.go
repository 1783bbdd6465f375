// Package parallel shares work among goroutines without letting a panic in one of them end the program.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Try does some work, and returns its panic as an error that holds the stack.
func Try(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

// Run does work for each thread at once, the first on this goroutine, and waits for them all.
// If any panicked it then panics here, where the caller can recover.
func Run(threads int, work func(thread int)) {
	if threads <= 1 {
		work(0)
		return
	}
	var (
		others sync.WaitGroup
		failed atomic.Pointer[error]
	)
	try := func(thread int) {
		if err := Try(func() { work(thread) }); err != nil {
			failed.CompareAndSwap(nil, new(err))
		}
	}
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { try(thread) })
	}
	try(0)
	others.Wait()
	if err := failed.Load(); err != nil {
		panic(*err)
	}
}

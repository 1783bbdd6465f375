// Package crew shares work among goroutines without letting a panic in one of them end the program.
package crew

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

// Run does work for each member at once, the first on this goroutine, and waits for them all.
// If any panicked it then panics here, where the caller can recover.
func Run(members int, work func(member int)) {
	if members <= 1 {
		work(0)
		return
	}
	var (
		others sync.WaitGroup
		failed atomic.Pointer[error]
	)
	try := func(member int) {
		if err := Try(func() { work(member) }); err != nil {
			failed.CompareAndSwap(nil, new(err))
		}
	}
	for member := 1; member < members; member++ {
		others.Go(func() { try(member) })
	}
	try(0)
	others.Wait()
	if err := failed.Load(); err != nil {
		panic(*err)
	}
}

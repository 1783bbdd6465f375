package parallel

import (
	"strings"
	"sync/atomic"
	"testing"
)

func TestAnyThreadsPanicReachesTheCallerOnceAllHaveStopped(t *testing.T) {
	const threads = 3
	for failing := range threads {
		var finished atomic.Int32
		err := Try(func() {
			Run(threads, func(thread int) {
				if thread == failing {
					panic("broken")
				}
				finished.Add(1)
			})
		})
		if err == nil || !strings.Contains(err.Error(), "broken") || finished.Load() != threads-1 {
			t.Errorf("thread %d: %d others finished, and the error is %v", failing, finished.Load(), err)
		}
	}
}

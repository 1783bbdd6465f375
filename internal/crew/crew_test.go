package crew

import (
	"strings"
	"sync/atomic"
	"testing"
)

func TestAnyMembersPanicReachesTheCallerOnceAllHaveStopped(t *testing.T) {
	const members = 3
	for failing := range members {
		var finished atomic.Int32
		err := Try(func() {
			Run(members, func(member int) {
				if member == failing {
					panic("broken")
				}
				finished.Add(1)
			})
		})
		if err == nil || !strings.Contains(err.Error(), "broken") || finished.Load() != members-1 {
			t.Errorf("member %d: %d others finished, and the error is %v", failing, finished.Load(), err)
		}
	}
}

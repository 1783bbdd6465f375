package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector sets how much garbage may gather between collections, until ctx ends, unless the
// host has set GOGC. Go's own rule, as much again as is in use, makes a small server collect too
// often (each time it walks every connection's stack) and doubles a large one's memory.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	for tick, current := time.Tick(time.Second), 0; ; {
		metrics.Read(inUse)
		if percent := garbagePercent(inUse[0].Value.Uint64() + inUse[1].Value.Uint64()); percent != current {
			current = percent
			debug.SetGCPercent(percent)
		}
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
}

// garbagePercent allows about 48 MiB of garbage, but from a third to four times what is in use.
func garbagePercent(inUse uint64) int {
	const garbage = 48 << 20
	return int(min(max(100*garbage/(inUse+1), 33), 400))
}

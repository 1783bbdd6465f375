package yield

import (
	"context"
	"syscall/js"
	"time"
)

// turnLength bounds each wait of a call, which needs about five turns of the event loop.
const turnLength = 4 * time.Millisecond

var (
	turnBegan time.Time
	// waiting needs no lock, since only one goroutine runs, and none is preempted.
	waiting []chan struct{}
	// wake queues a task behind the worker's others. A timer would add 4 ms to each turn.
	wake js.Value
)

// Enable makes Err yield. Another program that uses the bots may call them from a callback, where nothing may wait.
func Enable() {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting = waiting[1:]
		return nil
	}))
	wake = channel.Get("port2")
}

// Err is ctx.Err for a loop that computes. It first lets other work run, if this has had its turn.
func Err(ctx context.Context) error {
	if !wake.IsUndefined() && time.Since(turnBegan) >= turnLength {
		turn := make(chan struct{})
		waiting = append(waiting, turn)
		wake.Call("postMessage", nil)
		<-turn
		turnBegan = time.Now()
	}
	return ctx.Err()
}

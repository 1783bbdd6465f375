package worker

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"syscall/js"
)

// Export returns the functions that the worker's script calls. web/src/engine/program.ts has their types.
func (w *Worker) Export() js.Value {
	exported := js.Global().Get("Object").New()
	for name, do := range map[string]func(args []js.Value) any{"call": w.call, "follow": w.follow, "checkLog": w.checkLog} {
		exported.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return do(args) }))
	}
	return exported
}

type jsReply struct{ js.Value }

func (r jsReply) Begin(status, retryAfter int) { r.Call("begin", status, retryAfter) }
func (r jsReply) Write(part []byte)            { r.Call("write", string(part)) }

// call begins a request, and gives its reply a way to stop it.
func (w *Worker) call(args []js.Value) any {
	text, reply := args[0].String(), args[1]
	ctx, cancel := context.WithCancel(context.Background())
	stop := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
	reply.Set("stop", stop)
	go func() {
		defer stop.Release()
		defer reply.Call("end")
		defer cancel()
		var request Request
		_ = json.Unmarshal([]byte(text), &request) // An empty request is refused.
		w.Answer(ctx, request, jsReply{reply})
	}()
	return nil
}

func (w *Worker) follow(args []js.Value) any {
	table, connection := args[0].String(), args[1]
	next := func(ctx context.Context) ([]byte, bool) {
		frame, err := await(ctx, connection.Call("next"))
		if err != nil || frame.IsUndefined() {
			return nil, false
		}
		return []byte(frame.String()), true
	}
	go func() {
		defer connection.Call("end")
		w.Follow(table, next, func(frame []byte) { connection.Call("write", string(frame)) })
	}()
	return nil
}

// checkLog reports whether a table's log, as from a backup, can be replayed.
func (w *Worker) checkLog(args []js.Value) any {
	return w.calls.Games.CheckLog(args[0].String(), textsOf(args[1])) == nil
}

func textsOf(list js.Value) [][]byte {
	texts := make([][]byte, list.Length())
	for i := range texts {
		texts[i] = []byte(list.Index(i).String())
	}
	return texts
}

// await waits for a promise, or for ctx to end.
func await(ctx context.Context, promise js.Value) (js.Value, error) {
	var (
		value          js.Value
		err            error
		kept, rejected js.Func
		settled        = make(chan struct{})
	)
	settle := sync.OnceFunc(func() { kept.Release(); rejected.Release(); close(settled) })
	kept = js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; settle(); return nil })
	rejected = js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		settle()
		return nil
	})
	promise.Call("then", kept, rejected)
	select {
	case <-settled:
		return value, err
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
}

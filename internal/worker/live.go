package worker

import (
	"context"
	"encoding/json"

	"github.com/sandtable-games/sandtable/internal/parallel"
	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
)

type peer struct {
	send   func(frame []byte)
	hangUp context.CancelFunc
}

func (p peer) Encode(frame any) (write func()) {
	data, err := json.Marshal(frame)
	if err != nil {
		return p.hangUp
	}
	return func() { p.send(data) }
}

func (p peer) HangUp(*problem.Problem) { p.hangUp() }

// Follow serves a live connection to a table, until next has no more frames or the client is refused.
func (w *Worker) Follow(table string, next func(context.Context) (frame []byte, ok bool), send func(frame []byte)) {
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	live := &routes.Live{Calls: w.calls, Log: w.log, Table: table, Peer: peer{send, hangUp}}
	defer live.Close()
	for first := true; ; first = false {
		data, ok := next(ctx)
		if !ok {
			return
		}
		frame, malformed := routes.ReadFrame(data)
		if malformed != nil {
			live.Send(routes.ServerNotice{Problem: malformed, Answers: frame.ID})
		} else if err := parallel.Try(func() { live.Handle(ctx, frame, first) }); err != nil {
			w.log.Error("a live connection failed", "table", table, "error", err)
			return
		}
	}
}

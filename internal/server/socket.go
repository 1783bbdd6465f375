package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
)

// greetingTime is how long a silent client is waited for before it is taken for a spectator.
const greetingTime = 2 * time.Second

// socket is one live connection. Its one lasting goroutine reads; views are sent as they come.
type socket struct {
	server *Server
	client *client
	conn   leanConn
	ws     *websocket.Conn
	live   routes.Live
	// deflates is set if the handshake agreed on compression.
	deflates bool
}

func (k *socket) serve() {
	defer k.end()
	if !k.server.register(k) {
		return
	}
	silence := time.AfterFunc(greetingTime, func() { k.live.Spectate(k.server.closing) })
	defer silence.Stop()
	for first := true; ; first = false {
		frame, malformed, err := k.read()
		if first {
			silence.Stop()
		}
		if err != nil {
			return
		}
		if refusal := cmp.Or(k.client.allowRequest(), malformed); refusal == nil {
			k.live.Handle(k.server.closing, frame, first)
		} else if k.live.Send(routes.ServerNotice{Problem: refusal, Answers: frame.ID}); first {
			k.HangUp(refusal)
		}
	}
}

func (k *socket) end() {
	if cause := recover(); cause != nil {
		k.server.config.Log.Error("a socket failed", "table", k.live.Table, "cause", cause, "stack", string(debug.Stack()))
	}
	_ = k.ws.CloseNow()
	k.server.unregister(k)
	k.client.disconnect()
	k.live.Close()
}

func (k *socket) read() (frame routes.ClientFrame, malformed *problem.Problem, err error) {
	_, reader, err := k.ws.Reader(context.Background())
	if err != nil {
		return frame, nil, err
	}
	buffer := borrowBuffer()
	defer returnBuffer(buffer)
	if _, err := buffer.ReadFrom(reader); err != nil {
		return frame, nil, err
	}
	frame, malformed = routes.ReadFrame(buffer.Bytes())
	return frame, malformed, nil
}

// HangUp implements routes.Peer.
func (k *socket) HangUp(refusal *problem.Problem) {
	status := websocket.StatusPolicyViolation
	if refusal.Status >= http.StatusInternalServerError {
		status = websocket.StatusTryAgainLater
	}
	_ = k.ws.Close(status, refusal.Title)
}

// Encode implements routes.Peer. A frame that cannot be sent closes the connection, which ends serve.
func (k *socket) Encode(frame any) (write func()) {
	text, written := frame.(json.RawMessage)
	if !written {
		buffer := borrowBuffer()
		defer returnBuffer(buffer)
		if encode(buffer, frame) != nil {
			return func() { _ = k.conn.Close() }
		}
		text = buffer.Bytes()
	}
	framed := borrowBuffer()
	framed.Write(appendFrame(framed.AvailableBuffer(), text, k.deflates)) // The buffer keeps any room that the frame needed.
	return func() {
		defer returnBuffer(framed)
		if _, err := k.conn.Write(framed.Bytes()); err != nil {
			_ = k.conn.Close()
		}
	}
}

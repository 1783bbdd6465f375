package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
)

// greetingTime is how long a silent client is waited for before it is taken for a spectator.
const greetingTime = 2 * time.Second

// socket is one live connection. Its one lasting goroutine reads; views are sent as they come.
type socket struct {
	server *Server
	client *client
	table  string
	conn   leanConn
	ws     *websocket.Conn

	sending   sync.Mutex
	greetings atomic.Int64

	mu     sync.Mutex
	stream *api.Stream
	ended  bool
}

func (k *socket) serve() {
	defer k.end()
	if !k.server.register(k) {
		return
	}
	silence := time.AfterFunc(greetingTime, func() { k.follow(clientFrame{}, false) })
	defer silence.Stop()
	for first := true; ; first = false {
		frame, err := k.read()
		if first {
			silence.Stop()
		}
		refusal, malformed := err.(*problem) //nolint:errorlint // read does not wrap it.
		if err != nil && !malformed {
			return
		}
		if limited := k.client.allowRequest(); limited != nil {
			refusal = limited
		}
		if refusal == nil {
			k.handle(frame, first)
		} else if k.send(serverNotice{Problem: refusal, Answers: frame.ID}); first {
			_ = k.ws.Close(websocket.StatusPolicyViolation, refusal.Title)
		}
	}
}

func (k *socket) end() {
	if cause := recover(); cause != nil {
		k.server.config.Log.Error("a socket failed", "table", k.table, "cause", cause, "stack", string(debug.Stack()))
	}
	_ = k.ws.CloseNow()
	k.server.unregister(k)
	k.client.disconnect()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.ended = true; k.stream != nil {
		k.stream.Close()
	}
}

// read returns the next frame. One that is not a JSON object is a greeting that holds only a token.
func (k *socket) read() (frame clientFrame, err error) {
	_, reader, err := k.ws.Reader(context.Background())
	if err != nil {
		return frame, err
	}
	buffer := borrowBuffer()
	defer returnBuffer(buffer)
	if _, err := buffer.ReadFrom(reader); err != nil {
		return frame, err
	}
	data := bytes.TrimSpace(buffer.Bytes())
	if !bytes.HasPrefix(data, []byte("{")) {
		return clientFrame{Token: string(bytes.Trim(data, `"`))}, nil
	}
	if err := json.Unmarshal(data, &frame); err != nil {
		return frame, badRequest("cause", err.Error())
	}
	return frame, nil
}

func (k *socket) handle(frame clientFrame, first bool) {
	greeting := frame.Ping == nil && frame.Move == nil
	if greeting && !first && frame.Token == "" && !frame.Rich && frame.Since == nil {
		// Taken for a new greeting, a mistyped move would silently make its seat a spectator.
		k.send(serverNotice{Problem: badRequest("cause", `a frame needs "move", "ping" or "token"`)})
		return
	}
	stream := k.follow(frame, greeting || first && frame.Token != "")
	switch {
	case stream == nil:
	case frame.Move != nil:
		move := match.MoveRequest{Version: frame.Version, Move: *frame.Move, Continues: frame.Continues}
		if err := stream.Move(context.Background(), frame.ID, move); err != nil {
			k.send(serverNotice{Problem: k.server.problemOf(err), Answers: frame.ID})
		}
	case frame.Ping != nil:
		k.send(serverNotice{Pong: frame.Ping})
	}
}

// follow returns the socket's stream, which it makes from a greeting if there is none or replace is set.
// If that is refused, it says why, closes the socket and returns nil.
func (k *socket) follow(greeting clientFrame, replace bool) *api.Stream {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.ended || k.stream != nil && !replace {
		return k.stream
	}
	if k.stream != nil {
		k.stream.Close()
	}
	detail := api.Detail{Rich: greeting.Rich, Since: -1}
	if greeting.Since != nil {
		detail.Since = *greeting.Since
	}
	var err error
	caller := api.Caller{Table: k.table, Token: bearerToken(greeting.Token)}
	turn := k.greetings.Add(1)
	show := func(view any) (send func()) {
		frame := frameOf(view)
		return func() {
			k.sending.Lock()
			defer k.sending.Unlock()
			// A late view from an earlier greeting would be taken for the one that the next compact view goes on from.
			if k.greetings.Load() == turn {
				k.write(frame)
			}
		}
	}
	if k.stream, err = k.server.calls.Follow(k.server.closing, caller, detail, greeting.Compact, show); err != nil {
		refusal, status := k.server.problemOf(err), websocket.StatusPolicyViolation
		if refusal.Status >= http.StatusInternalServerError {
			status = websocket.StatusTryAgainLater
		}
		k.send(serverNotice{Problem: refusal})
		_ = k.ws.Close(status, refusal.Title)
	}
	return k.stream
}

func (k *socket) send(notice serverNotice) {
	k.sending.Lock()
	defer k.sending.Unlock()
	k.write(frameOf(notice))
}

// frameOf encodes a value into a borrowed buffer, or returns nil if it cannot.
func frameOf(value any) *bytes.Buffer {
	buffer := borrowBuffer()
	if encode(buffer, value) != nil {
		return nil
	}
	return buffer
}

// write sends one frame for a caller who holds k.sending. If it cannot, it closes the connection, which ends serve.
func (k *socket) write(frame *bytes.Buffer) {
	if frame != nil {
		defer returnBuffer(frame)
		k.conn.gather()
		if cmp.Or(k.ws.Write(context.Background(), websocket.MessageText, frame.Bytes()), k.conn.flush()) == nil {
			return
		}
	}
	_ = k.conn.Close()
}

package server

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/problem"
	"github.com/sandtable-games/sandtable/internal/routes"
)

const (
	// maxFrame is the most bytes in a frame from a client.
	maxFrame = 4096
	// farewellTime is how long clients have to acknowledge a shutdown.
	farewellTime = 2 * time.Second
)

var acceptOptions = &websocket.AcceptOptions{
	InsecureSkipVerify: true, // live checks the origin, by the same rule as every other call
	CompressionMode:    websocket.CompressionNoContextTakeover,
}

// live upgrades a request to a socket. It returns at once, so that the request's memory is freed.
func (s *Server) live(w http.ResponseWriter, r *http.Request) {
	unsafe := *r
	unsafe.Method = http.MethodPost // A socket can make moves, so it is checked as a POST is.
	client := visitorOf(r.Context()).client
	var refusal *problem.Problem
	switch {
	case s.origins.Check(&unsafe) != nil:
		refusal = otherOrigin()
	case !strings.Contains(strings.ToLower(r.Header.Get("Upgrade")), "websocket"):
		refusal = notASocket()
	default:
		refusal = client.connect()
	}
	if refusal != nil {
		refusal.Answer(w)
		return
	}
	k := &socket{server: s, client: client}
	k.live = routes.Live{Calls: s.calls, Log: s.config.Log, Table: strings.Clone(r.PathValue("id")), Peer: k}
	var err error
	if k.ws, err = websocket.Accept(leanHijacker{w, &k.conn}, r, acceptOptions); err != nil {
		client.disconnect() // Accept has answered.
		return
	}
	k.deflates = w.Header().Get("Sec-WebSocket-Extensions") != ""
	k.ws.SetReadLimit(maxFrame)
	go k.serve()
}

// register lists a socket for Shutdown, and reports false if that has begun.
func (s *Server) register(k *socket) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets[k] = struct{}{}
	return s.closing.Err() == nil
}

func (s *Server) unregister(k *socket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sockets, k)
}

func (s *Server) socketCount() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets)
}

// Shutdown ends the long calls, and tells every live socket to come back later.
func (s *Server) Shutdown() {
	s.mu.Lock()
	s.close()
	sockets := slices.Collect(maps.Keys(s.sockets))
	s.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), farewellTime)
	defer cancel()
	var farewells sync.WaitGroup
	for _, k := range sockets {
		context.AfterFunc(ctx, func() { _ = k.conn.Close() })
		farewells.Go(func() { _ = k.ws.Close(websocket.StatusGoingAway, "the server is stopping") })
	}
	farewells.Wait()
}

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A recorder stands before a server, and notes what passes as web/e2e/traffic.spec.ts does for the real client.
type recorder struct {
	server *url.URL
	mu     sync.Mutex
	lines  []string
}

func (r *recorder) note(words ...string) {
	line := strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
	for pattern, with := range map[string]string{`/tables/\w+`: "/tables/ID", `/seats/\w+`: "/seats/SEAT", `since=\d+`: "since=N"} {
		line = regexp.MustCompile(pattern).ReplaceAllString(line, with)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines, line)
}

// shapeOf blanks the strings and numbers in a JSON object.
func shapeOf(data []byte) string {
	var object map[string]any
	if json.Unmarshal(data, &object) != nil {
		return ""
	}
	for key, value := range object {
		switch value.(type) {
		case string:
			object[key] = ""
		case float64:
			object[key] = 0
		}
	}
	shape, _ := json.Marshal(object)
	return string(shape)
}

func (r *recorder) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	marked := func(header, text, mark string) string {
		return map[bool]string{true: mark}[strings.Contains(request.Header.Get(header), text)]
	}
	if request.Header.Get("Upgrade") != "" {
		r.note("socket", request.URL.Path, marked("Sec-WebSocket-Extensions", "permessage-deflate", "permessage-deflate"))
		r.relay(w, request)
		return
	}
	body, _ := io.ReadAll(request.Body)
	request.Body = io.NopCloser(bytes.NewReader(body))
	if request.URL.Path != "/api/tables" {
		r.note(request.Method, request.RequestURI, marked("Authorization", "Bearer", "token"), marked("Accept-Encoding", "gzip", "gzip"), shapeOf(body))
	}
	httputil.NewSingleHostReverseProxy(r.server).ServeHTTP(w, request)
}

func (r *recorder) relay(w http.ResponseWriter, request *http.Request) {
	ctx := context.Background()
	far, _, err := websocket.Dial(ctx, r.server.String()+request.URL.Path, nil) //nolint:bodyclose // Dial does
	if err != nil {
		return
	}
	defer func() { _ = far.CloseNow() }()
	near, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	far.SetReadLimit(-1)
	pass := func(from, to *websocket.Conn) {
		for kind, frame, err := from.Read(ctx); err == nil; kind, frame, err = from.Read(ctx) {
			if from == near {
				r.note("frame", shapeOf(frame))
			}
			_ = to.Write(ctx, kind, frame)
		}
	}
	go pass(far, near)
	pass(near, far)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEachSeatSendsWhatTheWebClientDoes(t *testing.T) {
	folder := t.TempDir()
	server := must(rig.Start(rig.Command(must(rig.Build(folder)), "serve", "--listen", "127.0.0.1:0", "--db", filepath.Join(folder, "games.db"))))
	defer server.Kill()
	for _, game := range []gameSetup{nuclearWar, countyTown} {
		r := &recorder{server: must(url.Parse(server.URL))}
		front := httptest.NewServer(r)
		c := must(gather(t.Context(), rig.NewClient(front.URL), style{game: game, tables: 1}))
		r.mu.Lock()
		calls := slices.DeleteFunc(slices.Clone(r.lines), func(line string) bool { return strings.HasPrefix(line, "frame") })
		r.mu.Unlock()
		c.start()
		for moves := 0; moves < 3; {
			moves += len(must(c.watch(rig.Patience / 10_000)).latencies)
		}
		c.dismiss()
		front.Close()

		r.mu.Lock()
		sent := slices.Compact(slices.Sorted(slices.Values(r.lines)))
		r.mu.Unlock()
		want := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/traffic.txt")))), "\n")
		if diff := cmp.Diff(want, sent); diff != "" {
			t.Errorf("%s differs from the client (-client +benchmark):\n%s", game.name, diff)
		}
		if kinds := len(slices.Compact(slices.Sorted(slices.Values(calls)))); len(calls) != kinds*len(game.seats) {
			t.Errorf("%s: each seat should make each call once:\n%s", game.name, strings.Join(calls, "\n"))
		}
	}
}

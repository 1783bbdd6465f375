package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

func TestFramesOfEveryLengthArriveWhole(t *testing.T) {
	t.Parallel()
	var texts []string
	for _, around := range []int{2, length16, compressAbove, math.MaxUint16, 1 << 20} {
		for length := around - 2; length <= around+2; length++ {
			texts = append(texts, strings.Repeat("玩", length/3)+"xx"[:length%3])
		}
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var conn leanConn
		ws := must(websocket.Accept(leanHijacker{w, &conn}, r, acceptOptions))
		for _, text := range texts {
			must(conn.Write(appendFrame(nil, []byte(text), r.URL.Query().Has("deflate"))))
		}
		_ = ws.Close(websocket.StatusNormalClosure, "")
	}))
	defer host.Close()
	for query, mode := range map[string]websocket.CompressionMode{"": websocket.CompressionDisabled, "?deflate": websocket.CompressionContextTakeover} {
		ws, _, err := websocket.Dial(t.Context(), host.URL+query, &websocket.DialOptions{CompressionMode: mode}) //nolint:bodyclose // Dial closes it.
		if err != nil {
			t.Fatal(err)
		}
		ws.SetReadLimit(-1)
		for _, text := range texts {
			if _, got, err := ws.Read(t.Context()); err != nil || string(got) != text {
				t.Fatalf("%q: %d bytes came as %d (%v)", query, len(text), len(got), err)
			}
		}
		_ = ws.CloseNow()
	}
}

// countedConn counts what a client reads.
type countedConn struct {
	net.Conn
	read *int
}

func (c countedConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	*c.read += n
	return n, err
}

func TestLongViewsAreCompressedOnlyForClientsThatOfferIt(t *testing.T) {
	t.Parallel()
	table := newSite(t).open(humans("nuclear-war", 2))
	table.sit("p1")
	table.sit("p2")
	for _, mode := range []websocket.CompressionMode{websocket.CompressionDisabled, websocket.CompressionContextTakeover} {
		read := 0
		client := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			return countedConn{conn, &read}, err
		}}}
		options := &websocket.DialOptions{HTTPClient: client, CompressionMode: mode}
		ws, _, err := websocket.Dial(t.Context(), fmt.Sprint(table.site.url, "/api/tables/", table.id, "/live"), options) //nolint:bodyclose // Dial closes it.
		if err != nil {
			t.Fatal(err)
		}
		ws.SetReadLimit(-1)
		l := &line{table, ws}
		l.say(`{"rich": true, "since": 0}`)
		if size := len(l.next().has("version", 1).raw); read < size/2 != (mode != websocket.CompressionDisabled) {
			t.Errorf("in mode %d, a view of %d bytes took %d", mode, size, read)
		}
		_ = ws.CloseNow()
	}
}

func TestNoTextFollowsACloseFrame(t *testing.T) {
	server, client := net.Pipe()
	conn := &leanConn{Conn: server}
	go func() {
		_, _ = conn.Write(appendFrame(nil, []byte("before"), false))
		_, _ = conn.Write([]byte{finalClose, 0})
		_, _ = conn.Write(appendFrame(nil, []byte("after"), false))
		_ = conn.Close()
	}()
	if got, want := must(io.ReadAll(client)), []byte("\x81\x06before\x88\x00"); !bytes.Equal(got, want) {
		t.Errorf("got %q, not %q", got, want)
	}
}

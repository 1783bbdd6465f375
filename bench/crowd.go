package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

var seats = []string{"p1", "p2", "p3", "p4"}

// A style is how a crowd plays.
type style struct {
	tables  int
	think   time.Duration // on average; each pause is from half of it to one and a half
	rich    bool          // ask for the views that the web client gets
	post    bool          // send moves as HTTP requests
	edition any
}

// A crowd keeps four-seat tables of Nuclear War busy with random moves, every seat connected,
// and starts a new table for each that ends.
type crowd struct {
	style
	client  rig.Client
	ctx     context.Context
	fail    context.CancelCauseFunc
	started chan struct{}
	players sync.WaitGroup

	mu    sync.Mutex
	tally tally
}

// A tally counts what happened since it was last taken.
type tally struct {
	// latencies has one for each accepted move, from sending it to the mover's getting the view after it.
	latencies             []time.Duration
	views, bytes, endings int
}

var errDismissed = errors.New("the crowd was dismissed")

// gather seats a crowd, which waits for start.
func gather(ctx context.Context, client rig.Client, s style) (*crowd, error) {
	c := &crowd{style: s, client: client, started: make(chan struct{})}
	c.ctx, c.fail = context.WithCancelCause(ctx)
	var ushers errgroup.Group
	ushers.SetLimit(10)
	for range s.tables {
		ushers.Go(c.seatTable)
	}
	if err := ushers.Wait(); err != nil {
		c.dismiss()
		return nil, err
	}
	client.HTTP.CloseIdleConnections()
	return c, nil
}

func (c *crowd) start() { close(c.started) }

func (c *crowd) dismiss() {
	c.fail(errDismissed)
	c.players.Wait()
}

// watch lets the crowd play for a while, and returns what happened since the last call.
func (c *crowd) watch(period time.Duration) (tally, error) {
	select {
	case <-c.ctx.Done():
	case <-time.After(period):
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	taken := c.tally
	c.tally = tally{}
	return taken, context.Cause(c.ctx)
}

func (c *crowd) seatTable() error {
	if err := context.Cause(c.ctx); err != nil {
		return err
	}
	table, err := c.client.NewTable(rig.Setup{Game: "nuclear-war", Edition: c.edition, Seats: []string{"human", "human", "human", "human"}}, seats...)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		conn, err := c.client.Live(c.ctx, table, seat, c.rich)
		if err != nil {
			return err
		}
		c.players.Go(func() {
			hangUp := func() { _ = conn.CloseNow() }
			keep := context.AfterFunc(c.ctx, hangUp)
			err := (&player{crowd: c, table: table, seat: seat, conn: conn}).play()
			keep()
			hangUp()
			if err == nil && seat == seats[0] {
				err = c.seatTable()
			}
			if err != nil {
				c.fail(err)
			}
		})
	}
	return nil
}

type player struct {
	*crowd
	table *rig.Table
	seat  string
	conn  *websocket.Conn

	sentAt      time.Time // zero when no move is on its way
	sentVersion int
}

// play plays until the game is over. It picks what it needs out of each view,
// since decoding them whole would make the driver slower than the server.
func (p *player) play() error {
	var view bytes.Buffer
	for {
		_, message, err := p.conn.Reader(context.Background())
		if err != nil {
			return err
		}
		view.Reset()
		if _, err := view.ReadFrom(message); err != nil {
			return err
		}
		version, err := strconv.Atoi(string(between(view.Bytes(), `"version":`, ",}")))
		if err != nil || bytes.HasPrefix(view.Bytes(), []byte(`{"problem"`)) {
			return fmt.Errorf("not a view: %.300s", &view)
		}
		over := bytes.Contains(view.Bytes(), []byte(`"over":true`))
		p.count(view.Len(), version, over)
		if over {
			return nil
		}
		if legal := between(view.Bytes(), `"legal":[`, "]"); len(legal) > 0 && version > p.sentVersion {
			moves := bytes.Split(legal, []byte(","))
			if err := p.send(version, moves[rand.IntN(len(moves))]); err != nil {
				return err
			}
		}
	}
}

// between returns the text after the first key, up to any of the given bytes.
func between(view []byte, key, ends string) []byte {
	_, rest, _ := bytes.Cut(view, []byte(key))
	return rest[:max(0, bytes.IndexAny(rest, ends))]
}

func (p *player) count(size, version int, over bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tally.views++
	p.tally.bytes += size
	if !p.sentAt.IsZero() && version > p.sentVersion {
		p.tally.latencies = append(p.tally.latencies, time.Since(p.sentAt))
		p.sentAt = time.Time{}
	}
	if over && p.seat == seats[0] {
		p.tally.endings++
	}
}

func (p *player) send(version int, quotedMove []byte) error {
	select {
	case <-p.started:
	case <-p.ctx.Done():
	}
	if p.think > 0 {
		time.Sleep(p.think/2 + rand.N(p.think))
	}
	move := fmt.Appendf(nil, `{"version":%d,"move":%s}`, version, quotedMove)
	p.sentAt, p.sentVersion = time.Now(), version
	if p.post {
		return p.client.Call(http.MethodPost, p.table.Path("/moves"), p.table.Tokens[p.seat], json.RawMessage(move), nil)
	}
	return p.conn.Write(context.Background(), websocket.MessageText, move)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A gameSetup is what a crowd plays.
type gameSetup struct {
	name  string
	seats []string
}

var (
	nuclearWar = gameSetup{"nuclear-war", []string{"p1", "p2", "p3", "p4"}}
	countyTown = gameSetup{"county-town", []string{"china", "japan"}}
)

// gamesNamed returns one game, or both for no name.
func gamesNamed(name string) ([]gameSetup, error) {
	games := slices.DeleteFunc([]gameSetup{nuclearWar, countyTown}, func(g gameSetup) bool { return name != "" && name != g.name })
	if len(games) == 0 {
		return nil, fmt.Errorf("there is no game %q", name)
	}
	return games, nil
}

// A style is how a crowd plays.
type style struct {
	tables  int
	think   time.Duration // on average; each pause is from half of it to one and a half
	game    gameSetup
	plain   bool // ask for plain views and nothing else, which no browser does
	post    bool // send moves as HTTP requests
	edition any
}

// A crowd keeps tables busy with random moves, every seat connected,
// and starts a new table for each that ends.
type crowd struct {
	style
	client  rig.Client
	ctx     context.Context
	fail    context.CancelCauseFunc
	started chan struct{}
	players sync.WaitGroup
	pause   sync.RWMutex // while it is locked, no move is sent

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
	var seating errgroup.Group
	seating.SetLimit(10)
	for range s.tables {
		seating.Go(c.seatTable)
	}
	if err := seating.Wait(); err != nil {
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
	seats := c.game.seats
	table, err := c.client.NewTable(rig.Setup{Game: c.game.name, Edition: c.edition, Seats: slices.Repeat([]string{"human"}, len(seats))})
	if err != nil {
		return err
	}
	for _, seat := range seats {
		p := &player{crowd: c, table: table, seat: seat}
		if err := p.arrive(); err != nil {
			return err
		}
		c.players.Go(func() {
			hangUp := func() { _ = p.conn.CloseNow() }
			keep := context.AfterFunc(c.ctx, hangUp)
			err := p.play()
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

package main

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

func growthCommand(flags *flag.FlagSet) func(context.Context, *bench) error {
	stored := flags.Int("stored", 2000, "compare this many finished games in the database with ten times as many")
	return func(ctx context.Context, b *bench) error {
		if err := b.gameLength(ctx); err != nil {
			return err
		}
		return b.storedTables(ctx, *stored)
	}
}

// gameLength plays games whose nations are so populous that they last fifty times as long as usual, and measures them as they grow.
func (b *bench) gameLength(ctx context.Context) error {
	s := style{game: nuclearWar, tables: 100, edition: map[string]any{
		"extends": "dice", "population": []map[string]int{{"value": 400, "copies": 40}},
	}}
	fmt.Printf("\n%d very long games, by players' moves so far in each\n%s\n", s.tables, heading)
	return b.withCrowd(ctx, filepath.Join(b.folder, "long.db"), s, func(server *rig.Server, c *crowd) error {
		const stretches = 6
		period, moves := b.period/2, 0.0
		var costs []float64
		for range stretches {
			f, err := measure(server, c, period)
			if err != nil {
				return err
			}
			if f.Finished > 0 {
				return errors.New("a game ended, so late moves are mixed with early ones; give a shorter -for")
			}
			before := moves
			moves += f.MovesPerSec * period.Seconds() / float64(s.tables)
			f.print(fmt.Sprintf("moves %.0f to %.0f", before, moves))
			costs = append(costs, f.microsPerMove())
		}
		fmt.Printf("CPU a move, last / first: %.2f\n", costs[stretches-1]/costs[0])
		return nil
	})
}

func (b *bench) storedTables(ctx context.Context, few int) error {
	log, err := b.finishedGame(ctx)
	if err != nil {
		return err
	}
	s := style{game: nuclearWar, tables: 500}
	fmt.Printf("\n%d tables, beside stored games of %d entries each\n%s\n", s.tables, len(log), heading)
	var costs []float64
	for _, count := range []int{few, 10 * few} {
		db := filepath.Join(b.folder, fmt.Sprint("stored", count, ".db"))
		if err := storeCopies(ctx, db, log, count); err != nil {
			return err
		}
		f, err := b.load(ctx, db, s)
		if err != nil {
			return err
		}
		f.print(fmt.Sprint(count, " stored"))
		costs = append(costs, f.microsPerMove())
	}
	fmt.Printf("CPU a move, many / few: %.2f\n", costs[1]/costs[0])
	return nil
}

// finishedGame returns the log of a game between bots.
func (b *bench) finishedGame(ctx context.Context) ([][]byte, error) {
	db := filepath.Join(b.folder, "sample.db")
	server, err := b.serve(db)
	if err != nil {
		return nil, err
	}
	table, err := server.NewTable(rig.Setup{Game: "nuclear-war", Seats: []string{"bot:random", "bot:random", "bot:random", "bot:random"}})
	for view := (rig.View{}); err == nil && !view.Over; time.Sleep(50 * time.Millisecond) {
		view, err = server.View(table, "")
	}
	if err = errors.Join(err, server.Stop()); err != nil {
		return nil, err
	}
	logs, err := store.Open(ctx, db)
	if err != nil {
		return nil, err
	}
	log, err := logs.Read(ctx, table.ID, 0)
	return log, errors.Join(err, logs.Close())
}

func storeCopies(ctx context.Context, db string, log [][]byte, count int) error {
	logs, err := store.Open(ctx, db)
	if err != nil {
		return err
	}
	var writers errgroup.Group
	writers.SetLimit(100)
	for range count {
		writers.Go(func() error { return logs.Append(ctx, strings.ToLower(rand.Text()[:16]), 0, log, time.Time{}) })
	}
	return errors.Join(writers.Wait(), logs.Close())
}

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"time"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// turnLength is short enough for two programs to meet the same machine, whose speed drifts by the second.
const turnLength = 300 * time.Millisecond

// A contender is one of the two programs compared, with the crowd that plays on it.
type contender struct {
	server *rig.Server
	crowd  *crowd
}

func compareCommand(flags *flag.FlagSet) func(context.Context, *bench) error {
	var s style
	flags.IntVar(&s.tables, "tables", 500, "how many tables are in play on each")
	against := flags.String("against", "", "the other sandtable `binary`")
	only := flags.String("game", "", "measure only nuclear-war or county-town")
	return func(ctx context.Context, b *bench) error {
		if *against == "" {
			return errors.New("name the other program with -against")
		}
		games, err := gamesNamed(*only)
		if err != nil {
			return err
		}
		other := *b
		other.program, other.profile = *against, ""
		for _, s.game = range games {
			err := b.withCrowd(ctx, filepath.Join(b.folder, s.game.name+".db"), s, func(server *rig.Server, c *crowd) error {
				c.pause.Lock()
				defer c.pause.Unlock()
				return other.withCrowd(ctx, filepath.Join(b.folder, s.game.name+"-other.db"), s, func(otherServer *rig.Server, otherCrowd *crowd) error {
					otherCrowd.pause.Lock()
					defer otherCrowd.pause.Unlock()
					return takeTurns([2]contender{{server, c}, {otherServer, otherCrowd}}, b.period)
				})
			})
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// takeTurns lets two paused crowds play in turn, each for the period, and prints what a move cost each server.
func takeTurns(both [2]contender, period time.Duration) error {
	before, err := usageOfBoth(both)
	if err != nil {
		return err
	}
	var moves [2]int
	for range period/turnLength + 1 {
		for i, one := range both {
			one.crowd.pause.Unlock()
			played, err := one.crowd.watch(turnLength)
			one.crowd.pause.Lock()
			if moves[i] += len(played.latencies); err != nil {
				return err
			}
		}
	}
	after, err := usageOfBoth(both)
	micros := func(i int) float64 { return float64((after[i].cpu - before[i].cpu).Microseconds()) / float64(moves[i]) }
	if err == nil {
		fmt.Printf("%s: %.0f µs of processor time a move, against %.0f: %.2f times as fast\n", both[0].crowd.game.name, micros(0), micros(1), micros(1)/micros(0))
	}
	return err
}

func usageOfBoth(both [2]contender) ([2]usage, error) {
	first, err := usageOf(both[0].server.Process.Pid)
	second, secondErr := usageOf(both[1].server.Process.Pid)
	return [2]usage{first, second}, errors.Join(err, secondErr)
}

package main

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

const warmUp = 3 * time.Second

// figures are one run's results, under the names that the peer prints.
type figures struct {
	MovesPerSec float64
	P50, P99    float64 // milliseconds
	RSSMiB      struct{ End float64 }
	// ServerCPU and DriverCPU are shares of a core. A driver near 1 is what limits the run.
	ServerCPU, DriverCPU  float64
	UpdateBytes, Finished int
}

func (f figures) microsPerMove() float64 { return 1e6 * f.ServerCPU / f.MovesPerSec }

const heading = "                        moves/s   p50 ms   p99 ms  RSS MiB  CPU µs/move  server CPU  driver CPU  view bytes  games ended"

func (f figures) print(name string) {
	fmt.Printf("%-22s %8.0f %8.1f %8.1f %8.0f %12.0f %11.2f %11.2f %11d %12d\n",
		name, f.MovesPerSec, f.P50, f.P99, f.RSSMiB.End, f.microsPerMove(), f.ServerCPU, f.DriverCPU, f.UpdateBytes, f.Finished)
}

func loadCommand(flags *flag.FlagSet) func(context.Context, *bench) error {
	var s style
	flags.IntVar(&s.tables, "tables", 500, "how many tables are in play")
	flags.BoolVar(&s.plain, "plain", false, "ask for plain views and nothing else, which no browser does")
	rich := flags.Bool("rich", true, "the opposite of -plain")
	flags.BoolVar(&s.post, "post", false, "send moves as HTTP requests, as the client does when its socket is down")
	only := flags.String("game", "", "measure only nuclear-war or county-town")
	thinks := flags.String("think", "0s,1s", "a run for each of these average `pauses` before a move")
	return func(ctx context.Context, b *bench) (err error) {
		s.plain = s.plain || !*rich
		games, err := gamesNamed(*only)
		if err != nil {
			return err
		}
		for think := range strings.SplitSeq(*thinks, ",") {
			if s.think, err = time.ParseDuration(think); err != nil {
				return err
			}
			if err := b.againstPeer(ctx, s, games); err != nil {
				return err
			}
		}
		return nil
	}
}

// againstPeer measures each game, and the peer between them. Nuclear War is the one with the shape of the peer's.
func (b *bench) againstPeer(ctx context.Context, s style, games []gameSetup) error {
	fmt.Printf("\n%d tables, pausing %v before a move, for %v\n%s\n", s.tables, s.think, b.period, heading)
	var theirs figures
	for _, s.game = range games {
		name := s.game.name
		if name == nuclearWar.name {
			name = "sandtable" // This row was released under that name.
		}
		ours, err := b.load(ctx, filepath.Join(b.folder, rand.Text()+".db"), s)
		if err != nil {
			return err
		}
		ours.print(name)
		if b.peer == "" {
			continue
		}
		if theirs.MovesPerSec == 0 {
			if err := b.runPeer(&theirs, driverCore, "load.js", fmt.Sprint(s.tables), fmt.Sprint(s.think.Milliseconds()), fmt.Sprint(b.period.Seconds())); err != nil {
				return err
			}
			theirs.print("peer")
		}
		fmt.Printf("%-22s %8.2f %8.2f %8.2f %8.2f %12.2f\n", name+" / peer", ours.MovesPerSec/theirs.MovesPerSec,
			ours.P50/theirs.P50, ours.P99/theirs.P99, ours.RSSMiB.End/theirs.RSSMiB.End, ours.microsPerMove()/theirs.microsPerMove())
	}
	return nil
}

func (b *bench) load(ctx context.Context, db string, s style) (f figures, err error) {
	err = b.withCrowd(ctx, db, s, func(server *rig.Server, c *crowd) error {
		if _, err := c.watch(warmUp); err != nil {
			return err
		}
		f, err = measure(server, c, b.period)
		return err
	})
	return f, err
}

// withCrowd runs a job while a crowd plays on a server of its own.
func (b *bench) withCrowd(ctx context.Context, db string, s style, job func(*rig.Server, *crowd) error) error {
	if err := roomForSockets(s.tables * len(s.game.seats)); err != nil {
		return err
	}
	server, err := b.serve(db)
	if err != nil {
		return err
	}
	c, err := gather(ctx, server.Client, s)
	if err == nil {
		c.start()
		err = job(server, c)
		c.dismiss()
	}
	server.HTTP.CloseIdleConnections()
	if err = errors.Join(err, server.Stop()); err != nil {
		return fmt.Errorf("%w\nthe server printed:\n%.2000s", err, server.Output())
	}
	return nil
}

func measure(server *rig.Server, c *crowd, period time.Duration) (f figures, err error) {
	sample := func(pid int) usage {
		used, failure := usageOf(pid)
		err = errors.Join(err, failure)
		return used
	}
	_, err = c.watch(0)
	begun, serverBefore, driverBefore := time.Now(), sample(server.Process.Pid), sample(os.Getpid())
	t, failure := c.watch(period)
	seconds, serverAfter, driverAfter := time.Since(begun).Seconds(), sample(server.Process.Pid), sample(os.Getpid())
	if err = errors.Join(err, failure); err != nil {
		return f, err
	}
	moves := len(t.latencies)
	if moves == 0 {
		return f, errors.New("no move was accepted")
	}
	slices.Sort(t.latencies)
	f = figures{
		MovesPerSec: float64(moves) / seconds,
		P50:         t.latencies[moves/2].Seconds() * 1000,
		P99:         t.latencies[moves*99/100].Seconds() * 1000,
		ServerCPU:   (serverAfter.cpu - serverBefore.cpu).Seconds() / seconds,
		DriverCPU:   (driverAfter.cpu - driverBefore.cpu).Seconds() / seconds,
		UpdateBytes: t.bytes / t.views,
		Finished:    t.endings,
	}
	f.RSSMiB.End = serverAfter.rssMiB
	return f, nil
}

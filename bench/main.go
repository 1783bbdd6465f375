// Bench measures the real program on Linux, each side pinned to one of the first two cores.
//
//	go run ./bench load [-peer FOLDER]   moves a second, latency and memory under the web client's traffic
//	go run ./bench compare -against BIN  the cost of a move under that traffic, against another build's
//	go run ./bench growth                the cost of a move late in a game, and beside many stored tables
//	go run ./bench sim [-peer FOLDER]    moves a second in random games
//
// FOLDER is bench/peer, after npm ci there.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A bench is what every measurement needs.
type bench struct {
	program string
	folder  string // for databases
	peer    string
	period  time.Duration
	profile string
}

// A measurement declares its own flags, and returns what to run once they are read.
type measurement func(*flag.FlagSet) func(context.Context, *bench) error

func main() {
	measurements := map[string]measurement{"load": loadCommand, "compare": compareCommand, "growth": growthCommand, "sim": simCommand}
	if len(os.Args) < 2 || measurements[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: go run ./bench load|compare|growth|sim [-help]")
		os.Exit(2)
	}
	if err := run(measurements[os.Args[1]], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m measurement, args []string) (err error) {
	var b bench
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.StringVar(&b.program, "program", "", "the sandtable `binary` to measure (default: build this tree)")
	flags.StringVar(&b.peer, "peer", "", "also run the peer in this `folder`, and print ratios")
	flags.DurationVar(&b.period, "for", 12*time.Second, "how long each measurement lasts")
	flags.StringVar(&b.profile, "profile", "", "write the last server's CPU profile to this `file`")
	// Not the temporary folder, which may be in memory, where a sync costs nothing.
	parent := flags.String("dir", ".", "where the databases go, which should be a `folder` on a real disk")
	measure := m(flags)
	_ = flags.Parse(args) // it exits on an error

	if b.folder, err = os.MkdirTemp(*parent, ".bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.program == "" {
		if b.program, err = rig.Build(b.folder); err != nil {
			return err
		}
	}
	if err := pinDriver(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return measure(ctx, &b)
}

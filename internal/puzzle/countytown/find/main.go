// Find makes County Town's puzzles in two steps: `play` lists positions from games between bots, and `choose`
// picks the puzzles among them. docs/puzzles.md has the commands that made the stored ones.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

// mostVisits keeps a puzzle quick to grade.
const mostVisits = 150_000

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	edition, err := ct.Game.Edition(countytown.Edition)
	if err != nil {
		return err
	}
	plan := sim.Plan{Edition: edition, Threads: 1}
	flags := pflag.NewFlagSet("find play|choose", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringSliceVar(&plan.Bots, "bots", []string{"normal"}, "play: one level, or two that swap seats")
	flags.IntVar(&plan.Games, "games", 1000, "play: how many games")
	flags.Uint64Var(&plan.Seed, "seed", 1, "play: decides every die and choice")
	each := flags.Int("each", 12, "choose: the most puzzles of one theme")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() == 1 && flags.Arg(0) == "play":
		lines := json.NewEncoder(stdout)
		return play(plan, func(s countytown.Stored) error { return lines.Encode(s) })
	case flags.NArg() == 1 && flags.Arg(0) == "choose":
		return choose(edition, *each, stdin, stdout, stderr)
	}
	return errors.New("say play or choose; see --help")
}

// Package training holds what every game's train command shares: flags, the weights' origin, and
// matches against the shipped weights.
package training

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/bot/internal/weightfile"
)

// Main runs a command with the program's arguments, and exits with 1 if it fails.
func Main(run func(args []string, stdout, stderr io.Writer) error) {
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Parse parses a command line that has nothing but flags.
func Parse(flags *pflag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; see --help", flags.Arg(0))
	}
	return nil
}

// Command is one run of a train command.
type Command struct {
	// Flags takes the game's own flags before Start.
	Flags     *pflag.FlagSet
	Log       *log.Logger
	Seed      uint64
	TestGames uint
	from      string
	origin    weightfile.Origin
}

// NewCommand returns the command in a folder of the source, with the default of --test-games.
func NewCommand(folder, method string, testGames uint, stderr io.Writer) *Command {
	c := &Command{
		Flags: pflag.NewFlagSet(folder, pflag.ContinueOnError), Log: log.New(stderr, "", log.Ltime),
		origin: weightfile.Origin{Method: method, Command: "go run " + folder},
	}
	c.Flags.SetOutput(stderr)
	c.Flags.Usage = func() {
		fmt.Fprintf(stderr, "Usage: go run %s [flags] > weights.json\n\n%s\n\n%s", folder, method, c.Flags.FlagUsages())
	}
	c.Flags.StringVar(&c.from, "from", "", "begin with the weights in this `file`, and not afresh")
	c.Flags.Uint64Var(&c.Seed, "seed", 1, "decides every random choice")
	c.Flags.UintVar(&c.TestGames, "test-games", testGames, "games between hard bots with the new and the shipped weights")
	return c
}

// Start parses the flags. If they name a file to begin with, it reads that into the tables and reports true.
func (c *Command) Start(args []string, tables []weightfile.Table) (resumed bool, err error) {
	if err := Parse(c.Flags, args); err != nil {
		return false, err
	}
	// Defaults are spelt out, so that the command stays true if they change.
	c.Flags.VisitAll(func(f *pflag.Flag) {
		if value := f.Value.String(); value != "" {
			c.origin.Command += " --" + f.Name + " " + value
		}
	})
	if c.from == "" {
		return false, nil
	}
	data, err := os.ReadFile(c.from)
	if err != nil {
		return false, err
	}
	from, err := weightfile.Read(data, tables)
	if err != nil {
		return false, fmt.Errorf("%s: %w", c.from, err)
	}
	c.origin.From = &from
	return true, nil
}

// Test plays matches, logs their results, and keeps those for the file.
func (c *Command) Test(matches ...Match) error {
	for _, m := range matches {
		if m.Games == 0 {
			continue
		}
		result, err := m.Play(c.Seed)
		if err != nil {
			return err
		}
		line := fmt.Sprintf("%s, %d players: %s", m.Name, m.Players, result)
		c.Log.Print(line)
		c.origin.Results = append(c.origin.Results, line)
	}
	return nil
}

// Finish writes the weights, with how they were made.
func (c *Command) Finish(tables []weightfile.Table, stdout io.Writer) error {
	data, err := weightfile.Write(c.origin, tables)
	if err == nil {
		_, err = stdout.Write(data)
	}
	return err
}

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/simreport"
	"github.com/sandtable-games/sandtable/sim"
)

type simOptions struct {
	simOutput
	plan                         sim.Plan
	edition, shard, records, csv string
}

func simCommand() *cobra.Command {
	var o simOptions
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play bots against each other and report who wins",
		Long: `Sim plays many games and reports wins by seat and by bot with 95% intervals, how long games were
and how they ended. One seed gives one result with any number of threads. Ctrl-C gives the result so far.`,
		Example: `  sandtable sim nuclear-war --players 4 --bots random --games 100000
  sandtable sim county-town --bots hard,easy --games 100 --report report.html
  sandtable sim county-town --edition mine.yaml --games 1000 --shard 3/8 --json > shard3.json`,
		Args:              showUsageOnError(cobra.ExactArgs(1)),
		ValidArgsFunction: completeGame,
		RunE:              o.run,
	}
	flags := command.Flags()
	flags.StringVar(&o.edition, "edition", "", "a built-in edition's `name`, or a file (default: the game's first)")
	flags.IntVar(&o.plan.Players, "players", 0, "how many play (default: one for each bot, or 4 where the game allows)")
	flags.StringSliceVar(&o.plan.Bots, "bots", []string{"easy"}, "`bots`, one for each seat or one for all: "+strings.Join(bot.Levels, ", ")+", or with a budget, hard:2000")
	flags.IntVar(&o.plan.Games, "games", 100, "how many games to play")
	flags.Uint64Var(&o.plan.Seed, "seed", 1, "the number from which all dice and choices follow")
	flags.IntVar(&o.plan.Threads, "threads", 0, "how many games to play at once (default: one for each core)")
	flags.StringVar(&o.shard, "shard", "", "play only part `I/N` of the games, counting from 1; see 'sim merge'")
	flags.StringVar(&o.records, "records", "", "write each game's record into this `folder`")
	flags.StringVar(&o.csv, "csv", "", "write a row for each game to this `file`; - is standard output")
	o.addFlags(command)
	_ = command.RegisterFlagCompletionFunc("edition", completeGame)
	_ = command.RegisterFlagCompletionFunc("bots", cobra.FixedCompletions(bot.Levels, cobra.ShellCompDirectiveNoFileComp))
	command.AddCommand(simMergeCommand())
	return command
}

func (o *simOptions) run(command *cobra.Command, args []string) (err error) {
	if err := o.buildPlan(command, args[0]); err != nil {
		return err
	}
	if err := o.checkReport(); err != nil {
		return err
	}
	finish, err := o.openGameFiles(command)
	if err != nil {
		return err
	}
	progress, clearBar := progressBar(o.plan.Size())
	result, err := sim.Run(command.Context(), o.plan, progress)
	clearBar()
	if err != nil {
		return errors.Join(err, finish())
	}
	if result.Interrupted {
		command.PrintErrf("Interrupted after %d of %d games.\n", result.Games, o.plan.Size())
	}
	out := command.OutOrStdout()
	if o.csv == "-" {
		out = command.ErrOrStderr()
	}
	return errors.Join(finish(), o.write(out, result))
}

func (o *simOptions) buildPlan(command *cobra.Command, name string) (err error) {
	if o.plan.Kit, err = findKit(name); err != nil {
		return err
	}
	if o.shard != "" {
		index, count, _ := strings.Cut(o.shard, "/")
		o.plan.Shard, err = strconv.Atoi(index)
		if o.plan.Shards, _ = strconv.Atoi(count); err != nil || o.plan.Shards < 1 {
			return usagef("--shard takes I/N, as in 3/8, not %q", o.shard)
		}
	}
	if o.csv == "-" && o.json {
		return usagef("--csv - and --json cannot share standard output; give --csv a file")
	}
	if strings.HasPrefix(o.csv, "--") || strings.HasPrefix(o.report, "--") {
		return usagef("--csv and --report each take a file's name")
	}
	if o.plan.Edition, err = findEdition(command, o.plan.Kit.Game, o.edition); err != nil {
		return err
	}
	// A shard keeps the charts' tallies, since its merge may be asked for a report.
	o.plan.Charts = o.report != "" || o.shard != ""
	if err := o.plan.Check(); err != nil {
		return usageError{err}
	}
	return nil
}

// openGameFiles has the plan write each game's row and record, and returns what finishes the files.
func (o *simOptions) openGameFiles(command *cobra.Command) (finish func() error, err error) {
	finish = func() error { return nil }
	if o.plan.Records = o.records != ""; o.plan.Records {
		if err := os.MkdirAll(o.records, 0o777); err != nil {
			return nil, err
		}
		o.plan.Each = o.writeRecord
	}
	if o.csv == "" {
		return finish, nil
	}
	rows := simreport.NewCSV(command.OutOrStdout())
	finish = rows.Flush
	if o.csv != "-" {
		file, err := os.Create(o.csv)
		if err != nil {
			return nil, err
		}
		rows = simreport.NewCSV(file)
		finish = func() error { return errors.Join(rows.Flush(), file.Close()) }
	}
	o.plan.Each = func(outcome sim.Outcome) error { return errors.Join(rows.Write(outcome), o.writeRecord(outcome)) }
	return finish, nil
}

func (o *simOptions) writeRecord(outcome sim.Outcome) error {
	if outcome.Record == nil {
		return nil
	}
	text, err := outcome.Record.YAML()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(o.records, fmt.Sprintf("game-%06d.yaml", outcome.Number)), text, 0o666)
}

// progressBar draws only on a terminal, so that logs stay clean.
func progressBar(games int) (update func(*sim.Result), erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || games == 0 {
		return nil, func() {}
	}
	bar := progressbar.NewOptions(games,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(), progressbar.OptionSetDescription("games"),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func(result *sim.Result) { _ = bar.Set64(result.Games) }, func() { _ = bar.Clear() }
}

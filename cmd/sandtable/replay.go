package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/document"
)

type replayOptions struct {
	json, each bool
	as         string
}

func replayCommand() *cobra.Command {
	var options replayOptions
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Replay a record and show where it ends",
		Long:  `Replay checks every move of a record, in YAML or JSON, and shows the state after the last. "-" is standard input.`,
		Example: `  sandtable replay game.yaml
  sandtable replay game.yaml --json --each --as p2`,
		Args: showUsageOnError(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			// A script whose variable is unset must not print every hidden card.
			if command.Flags().Changed("as") && options.as == "" {
				return usagef("--as needs a seat, or spectator")
			}
			record, err := readRecord(command, args[0])
			if err != nil {
				return err
			}
			out := bufio.NewWriter(command.OutOrStdout())
			defer out.Flush()
			if err := options.replay(out, record); err != nil {
				return err
			}
			return out.Flush()
		},
	}
	command.Flags().BoolVar(&options.json, "json", false, "print one JSON object")
	command.Flags().BoolVar(&options.each, "each", false, "print the state before the first move and after every move")
	command.Flags().StringVar(&options.as, "as", "", "print only what this `seat`, or a spectator, may know")
	return command
}

func (o replayOptions) replay(out io.Writer, record *game.Record) error {
	start, err := record.Start()
	if err != nil {
		return err
	}
	viewer := game.Referee
	if o.as != "" {
		var known bool
		if viewer, known = game.FindViewer(start, game.NormalMove(o.as)); !known {
			return usagef("this game has no seat %q; --as takes %s or spectator", o.as, strings.Join(start.Seats(), ", "))
		}
	}
	var writeErr error
	_, err = record.Replay(func(moves int, state game.State) {
		if writeErr == nil && (o.each || moves == len(record.Moves)) {
			writeErr = o.print(out, state, game.Describe(state, moves, viewer))
		}
	})
	if err != nil {
		return err
	}
	return writeErr
}

func (o replayOptions) print(out io.Writer, state game.State, report game.Report) error {
	if o.json {
		return printJSON(out, report)
	}
	view, err := document.YAML(report.State)
	if err != nil {
		return err
	}
	switch fmt.Fprintf(out, "After %d moves, ", report.Moves); {
	case !report.Over:
		fmt.Fprintf(out, "%s is to move.\n", *report.ToMove)
	case state.ToMove() != game.Nobody:
		fmt.Fprintln(out, "the game is stopped with no winner: no game may be longer.")
	case len(report.Winners) == 0:
		fmt.Fprintln(out, "the game is over with no winner.")
	default:
		fmt.Fprintf(out, "%s has won.\n", strings.Join(report.Winners, " and "))
	}
	if guide, ok := state.(game.Guide); ok && state.ToMove() == game.Nobody {
		fmt.Fprintln(out, guide.Prompt(game.Spectator).Text)
	}
	const listed = 40
	if more := len(report.Legal) - listed; more > 0 {
		report.Legal = append(report.Legal[:listed], fmt.Sprintf("and %d more, which --json lists", more))
	}
	if len(report.Legal) > 0 {
		fmt.Fprintln(out, "Legal:", strings.Join(report.Legal, ", "))
	}
	_, err = fmt.Fprintf(out, "\n%s\n", view)
	return err
}

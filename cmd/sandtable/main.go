// Sandtable serves tables of Nuclear War and Assault on the County Town, replays records and
// simulates games. Run it with --help.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() { os.Exit(run()) }

// run returns the exit status: 0 for success, 1 for bad input, 2 for a wrong call, and 3 for a backup that lacks some tables.
func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first Ctrl-C asks the command to finish; a second one ends it at once.
	context.AfterFunc(ctx, stop)

	if err := checkKits(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	root, started := rootCommand(), false
	refuseUnknownTopics(root)
	markStarted(root, &started)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, err)
	if _, wrongCall := errors.AsType[usageError](err); wrongCall || !started {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
		return 2
	}
	if errors.Is(err, errIncomplete) {
		return 3
	}
	return 1
}

// usageError is a wrong call that a command finds itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// showUsageOnError makes a wrong number of arguments show the call's form, where cobra would give only counts.
func showUsageOnError(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if check(command, args) != nil {
			return usagef("wrong number of arguments (%d); write: %s", len(args), command.UseLine())
		}
		return nil
	}
}

// markStarted tells wrong calls from bad input: whatever fails before a command starts is cobra's complaint.
func markStarted(command *cobra.Command, started *bool) {
	if runE := command.RunE; runE != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			*started = true
			return runE(command, args)
		}
	}
	for _, child := range command.Commands() {
		markStarted(child, started)
	}
}

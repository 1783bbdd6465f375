package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/store"
)

func copyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "copy FILE postgres://…",
		Short: "Copy a SQLite database into PostgreSQL",
		Long: `Copy puts every game of a SQLite file into a PostgreSQL database that holds none yet, all or
nothing. Links, seats and push subscriptions go on working. Stop the file's server first.
Like restore, it replays every table, and refuses a damaged file or one with unreadable tables.`,
		Example: "  sandtable copy sandtable.db postgres://sandtable@db.example.org/sandtable",
		Args:    showUsageOnError(cobra.ExactArgs(2)),
	}
	options := addCopyOptions(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		outcome, err := store.Copy(command.Context(), args[0], args[1], *options)
		return reportOutcome(command, outcome, err, fmt.Sprint("Tables copied: ", outcome.Tables))
	}
	return command
}

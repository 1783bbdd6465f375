package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/store"
)

// errIncomplete has an exit status of its own, so that a nightly job can both keep the backup and raise the alarm.
var errIncomplete = errors.New("the backup is saved and can be restored, but lacks the tables named above")

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save every game to a new file, even while serving",
		Long: `Backup writes the database, as it is at one moment, to a new SQLite file. Servers may go on
running. The file holds every hidden card and the server's keys, so keep it private.

It replays every table. If some are unreadable it names them, saves the rest, and exits with 3.
It refuses a database file that is cut short or corrupt.`,
		Example: `  sandtable backup monday.db
  sandtable backup monday.db --db postgres://sandtable@db.example.org/sandtable`,
		Args: showUsageOnError(cobra.ExactArgs(1)),
	}
	withDatabase(command, func(location, file string) error {
		outcome, err := store.Backup(command.Context(), location, file, registry.New(kits).CheckLog)
		if err = reportOutcome(command, outcome, err, "Saved a backup in "+file); err == nil && len(outcome.Unreadable) > 0 {
			return errIncomplete
		}
		return err
	})
	return command
}

func restoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the database's place",
		Long: `Restore puts a backup in the place of a SQLite database, and keeps the old one beside it under
another name. Stop the server first. A PostgreSQL database must hold no games yet.

It first replays every table, and changes nothing if the file is cut short or corrupt, or has
unreadable tables.`,
		Example: "  sandtable restore monday.db",
		Args:    showUsageOnError(cobra.ExactArgs(1)),
	}
	options := addCopyOptions(command)
	withDatabase(command, func(location, file string) error {
		outcome, err := store.Restore(command.Context(), file, location, *options)
		success := "Restored " + file
		if outcome.Kept != "" {
			success += "\nThe database that it replaced is now " + outcome.Kept
		}
		return reportOutcome(command, outcome, err, success)
	})
	return command
}

// withDatabase gives a command the --db flag, and a job to do with that database and the file that its argument names.
func withDatabase(command *cobra.Command, job func(location, file string) error) {
	locate := addDatabaseFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		location, err := locate()
		if err != nil {
			return err
		}
		return job(location, args[0])
	}
}

// addDatabaseFlag returns what finds the database, once the flags have been read.
func addDatabaseFlag(command *cobra.Command) (locate func() (string, error)) {
	flag := command.Flags().String("db", "", "a SQLite `file` or a postgres:// address (default: $SANDTABLE_DB, or the file in your data folder)")
	return func() (string, error) {
		if location := cmp.Or(*flag, os.Getenv("SANDTABLE_DB")); location != "" {
			return location, nil
		}
		return store.DefaultPath()
	}
}

func addCopyOptions(command *cobra.Command) *store.Options {
	options := &store.Options{Check: registry.New(kits).CheckLog}
	command.Flags().BoolVar(&options.SkipUnreadable, "skip-unreadable", false, "leave out the tables that cannot be replayed, and take the rest")
	return options
}

// reportOutcome names the unreadable tables, and then prints success or returns the failure.
func reportOutcome(command *cobra.Command, outcome store.Outcome, failure error, success string) error {
	for _, each := range outcome.Unreadable {
		fmt.Fprintf(command.ErrOrStderr(), "table %.40q is unreadable: %v\n", each.Table, each.Why)
	}
	if errors.Is(failure, store.ErrUnreadable) {
		return fmt.Errorf("%w, so nothing was changed; --skip-unreadable leaves them out", failure)
	} else if failure != nil {
		return failure
	}
	if left := len(outcome.Unreadable); left > 0 {
		success += fmt.Sprintf("\nTables left out: %d of %d", left, left+outcome.Tables)
	}
	_, err := fmt.Fprintln(command.OutOrStdout(), success)
	return err
}

package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/store"
)

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save every game to a new file, even while serving",
		Long: `Backup writes the database, as it is at one moment, to a new SQLite file. Servers may go on
running. The file holds every hidden card and the server's keys, so keep it private.`,
		Example: `  sandtable backup monday.db
  sandtable backup monday.db --db postgres://sandtable@db.example.org/sandtable`,
		Args: counted(cobra.ExactArgs(1)),
	}
	withDatabase(command, func(location string, args []string) (string, error) {
		return "Saved a backup in " + args[0], store.Backup(command.Context(), location, args[0])
	})
	return command
}

func restoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the database's place",
		Long: `Restore puts a backup in the place of a SQLite database, and keeps the old one beside it under
another name. Stop the server first. A PostgreSQL database must hold no games yet.`,
		Example: "  sandtable restore monday.db",
		Args:    counted(cobra.ExactArgs(1)),
	}
	withDatabase(command, func(location string, args []string) (string, error) {
		kept, err := store.Restore(command.Context(), args[0], location)
		report := "Restored " + args[0]
		if kept != "" {
			report += "\nThe database that it replaced is now " + kept
		}
		return report, err
	})
	return command
}

// withDatabase gives a command the --db flag, and a job whose report is printed if it succeeds.
func withDatabase(command *cobra.Command, job func(location string, args []string) (report string, err error)) {
	flag := command.Flags().String("db", "", "a SQLite `file` or a postgres:// address (default: $SANDTABLE_DB, or the file in your data folder)")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		location := cmp.Or(*flag, os.Getenv("SANDTABLE_DB"))
		if location == "" {
			if location, err = store.DefaultPath(); err != nil {
				return err
			}
		}
		report, err := job(location, args)
		if err == nil {
			_, err = fmt.Fprintln(command.OutOrStdout(), report)
		}
		return err
	}
}

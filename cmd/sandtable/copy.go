package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/store"
)

func copyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "copy FILE postgres://…",
		Short: "Copy a SQLite database into PostgreSQL",
		Long: `Copy puts every game of a SQLite file into a PostgreSQL database that holds none yet, all or
nothing. Links, seats and push subscriptions go on working. Stop the file's server first.`,
		Example: "  sandtable copy sandtable.db postgres://sandtable@db.example.org/sandtable",
		Args:    counted(cobra.ExactArgs(2)),
		RunE: func(command *cobra.Command, args []string) error {
			tables, err := store.Copy(command.Context(), args[0], args[1])
			if err == nil {
				_, err = fmt.Fprintf(command.OutOrStdout(), "Tables copied: %d\n", tables)
			}
			return err
		},
	}
}

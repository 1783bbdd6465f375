package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/upkeep"
)

func tablesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "tables",
		Short: "List, stop or delete tables, even while serving",
		Example: `  sandtable tables list
  sandtable tables stop d7xrzqbghs26qweq
  sandtable tables delete d7xrzqbghs26qweq --db games.db`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return usagef("say what to do: list, stop or delete") },
	}
	command.AddCommand(tablesListCommand(), tablesStopCommand(), tablesDeleteCommand())
	return command
}

// withTables gives a command the --db flag, and a job to do with that database's tables.
func withTables(command *cobra.Command, job func(tables upkeep.Tables, args []string) error) *cobra.Command {
	locate := addDatabaseFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		location, err := locate()
		if err != nil {
			return err
		}
		database, err := store.OpenBeside(command.Context(), location)
		if err != nil {
			return err
		}
		defer database.Close()
		return job(upkeep.Tables{Store: database, Games: registry.New(kits)}, args)
	}
	return command
}

func tablesListCommand() *cobra.Command {
	command := &cobra.Command{Use: "list", Short: "List the tables, those that changed last first", Args: showUsageOnError(cobra.NoArgs)}
	limit := command.Flags().Int("limit", 100, "list at most this many")
	asJSON := command.Flags().Bool("json", false, "print JSON")
	return withTables(command, func(tables upkeep.Tables, _ []string) error {
		if *limit < 1 {
			return usagef("--limit must be above 0, not %d", *limit)
		}
		rows, total, err := tables.List(command.Context(), *limit)
		if err != nil {
			return err
		}
		if total > len(rows) {
			fmt.Fprintf(command.ErrOrStderr(), "These are %d of %d tables; --limit lists more.\n", len(rows), total)
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(rows)
		}
		columns := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(columns, "ID\tGAME\tSTATE\tMOVES\tCHANGED (UTC)\tPLAYERS")
		for _, row := range rows {
			var players []string
			for _, name := range row.Players {
				players = append(players, strconv.QuoteToGraphic(name)) // A name must not pass for a column, nor steer the terminal.
			}
			fmt.Fprintf(columns, "%s\t%s\t%s\t%d\t%s\t%s\n", row.ID, row.Game, row.State, row.Moves, row.Updated.Format("2006-01-02 15:04"), strings.Join(players, " "))
		}
		return columns.Flush()
	})
}

func tablesStopCommand() *cobra.Command {
	command := &cobra.Command{Use: "stop ID", Short: "End a table's game with no winner, and keep its record", Args: showUsageOnError(cobra.ExactArgs(1))}
	return withTables(command, func(tables upkeep.Tables, args []string) error {
		stopped, err := tables.Stop(command.Context(), args[0])
		if err != nil {
			return err
		}
		outcome := "The game at %s was already over.\n"
		if stopped {
			tables.Store.AwaitServers()
			outcome = "Stopped %s.\n"
		}
		_, err = fmt.Fprintf(command.OutOrStdout(), outcome, args[0])
		return err
	})
}

func tablesDeleteCommand() *cobra.Command {
	command := &cobra.Command{Use: "delete ID", Short: "Delete a table for good", Args: showUsageOnError(cobra.ExactArgs(1))}
	return withTables(command, func(tables upkeep.Tables, args []string) error {
		if err := tables.Delete(command.Context(), args[0]); err != nil {
			return err
		}
		tables.Store.AwaitServers()
		_, err := fmt.Fprintf(command.OutOrStdout(), "Deleted %s.\n", args[0])
		return err
	})
}

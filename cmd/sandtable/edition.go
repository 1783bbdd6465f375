package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func editionCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "edition",
		Short: "Show and check editions, the files that hold a game's figures",
		Example: `  sandtable edition show county-town > mine.yaml
  sandtable edition check mine.yaml`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return usagef("say what to do: show, check or schema") },
	}
	command.AddCommand(editionShowCommand(), editionCheckCommand(), editionSchemaCommand())
	return command
}

func editionShowCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "show GAME [NAME]",
		Short: "Print an edition in full",
		Long:  "Show prints a built-in edition, the default one, or a file with all that it extends filled in.",
		Example: `  sandtable edition show nuclear-war spinner
  sandtable edition show county-town --json`,
		Args:              counted(cobra.RangeArgs(1, 2)),
		ValidArgsFunction: completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			kit, err := findKit(args[0])
			if err != nil {
				return err
			}
			edition, err := findEdition(command, kit.Game, append(args, "")[1])
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(command.OutOrStdout(), edition)
			}
			text, err := edition.YAML()
			if err == nil {
				_, err = command.OutOrStdout().Write(text)
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of YAML")
	return command
}

func editionCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   "List all the faults in an edition",
		Long:    `Check gives each fault's line, cause and likely fix. An edition that passes can be played to its end. "-" is standard input.`,
		Example: "  sandtable edition check mine.yaml",
		Args:    counted(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			data, err := readInput(command, args[0])
			if err != nil {
				return err
			}
			edition, err := catalog().ReadEdition(data)
			if err != nil {
				return inFile(args[0], err)
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "ok: %q is a sound edition of %s\n", edition.Name, edition.Game.Name)
			return err
		},
	}
}

func editionSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "schema GAME|record",
		Short:     "Print the JSON Schema of a game's editions, or of records",
		Example:   "  sandtable edition schema county-town > county-town.schema.json",
		Args:      counted(cobra.ExactArgs(1)),
		ValidArgs: append(gameNames(), "record"),
		RunE: func(command *cobra.Command, args []string) error {
			schema := catalog().RecordSchema
			if args[0] != "record" {
				kit, err := findKit(args[0])
				if err != nil {
					return err
				}
				schema = kit.Game.Schema
			}
			_, err := command.OutOrStdout().Write(schema())
			return err
		},
	}
}

// completeGame offers the games for a first argument, and that game's editions for a second.
func completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return gameNames(), cobra.ShellCompDirectiveNoFileComp
	}
	var names []string
	if kit, err := findKit(args[0]); err == nil {
		for _, builtIn := range kit.Game.BuiltIn {
			names = append(names, builtIn.Name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/trial"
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
		Args:              showUsageOnError(cobra.RangeArgs(1, 2)),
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
		Use:   "check FILE",
		Short: "List all the faults in an edition",
		Long: `Check gives each fault's line, cause and likely fix. Of a record it checks the edition and the position.
An edition with no faults passes, with a warning for whatever was probably not meant, and for a trial game
between bots that does not end. "-" is standard input.`,
		Example: "  sandtable edition check mine.yaml",
		Args:    showUsageOnError(cobra.ExactArgs(1)),
		RunE:    func(command *cobra.Command, args []string) error { return checkEdition(command, args[0]) },
	}
}

func checkEdition(command *cobra.Command, path string) error {
	data, err := readInput(command, path)
	if err != nil {
		return err
	}
	found := catalog().Check(data, editionOpener(path))
	if len(found.Faults) > 0 {
		return withFileName(path, found.Faults)
	}
	kit, err := findKit(found.Game.Name)
	if err != nil {
		return err
	}
	_, unfinished, err := trial.Play(command.Context(), kit, found.Edition)
	if err = cmp.Or(err, command.Context().Err()); err != nil {
		return err
	}
	warnings := slices.Concat(found.Warnings, unfinished)
	var text strings.Builder
	for _, warning := range warnings {
		fmt.Fprintln(&text, "warning:", withFileName(path, game.Faults{warning}))
	}
	verdict := "a sound"
	if len(warnings) > 0 {
		verdict = "an accepted"
	}
	fmt.Fprintf(&text, "ok: %q is %s edition of %s", found.Edition.Name, verdict, found.Game.Name)
	if found.Position != nil {
		text.WriteString(", and the position can be played")
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), text.String())
	return err
}

func editionSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "schema GAME|record",
		Short:     "Print the JSON Schema of a game's editions, or of records",
		Example:   "  sandtable edition schema county-town > county-town.schema.json",
		Args:      showUsageOnError(cobra.ExactArgs(1)),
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

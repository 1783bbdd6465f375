package main

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/internal/released"
)

func TestReleasedCommandsAndFlagsRemain(t *testing.T) {
	var lines []string
	var list func(*cobra.Command)
	list = func(command *cobra.Command) {
		lines = append(lines, command.CommandPath())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			lines = append(lines, command.CommandPath()+" --"+flag.Name+" "+flag.Value.Type())
		})
		for _, child := range command.Commands() {
			list(child)
		}
	}
	list(rootCommand())
	released.Check(t, "../../internal/released/testdata/commands.txt", lines)
}

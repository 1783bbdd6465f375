package main

import (
	"strings"

	"github.com/spf13/cobra"
)

// refuseUnknownTopics makes "help foo" and "completion foo" wrong calls, which cobra takes for successes.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				if topic, rest, err := root.Find(args); err != nil || len(rest) > 0 && topic.ValidateArgs(rest) != nil {
					return usagef("there is no command %q; 'sandtable help' lists them", strings.Join(args, " "))
				}
				return nil
			}
		case "completion":
			// Only a command that can run has its arguments checked.
			command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
		}
	}
}

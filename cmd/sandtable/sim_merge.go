package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

func simMergeCommand() *cobra.Command {
	var output simOutput
	command := &cobra.Command{
		Use:     "merge FILE...",
		Short:   "Add up the shards of one run",
		Long:    "Merge reads what each 'sim --shard I/N --json' printed, and gives the result of that run played whole.",
		Example: "  sandtable sim merge shard*.json --report report.html",
		Args:    showUsageOnError(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, paths []string) (err error) {
			shards := make([]*sim.Result, len(paths))
			for i, path := range paths {
				if shards[i], err = readShard(command, path); err != nil {
					return err
				}
			}
			result, err := sim.Merge(shards...)
			if err != nil {
				return err
			}
			if output.report == "" {
				result.Charts = nil
			}
			return output.write(command.OutOrStdout(), result)
		},
	}
	output.addFlags(command)
	return command
}

func readShard(command *cobra.Command, path string) (*sim.Result, error) {
	data, err := readInput(command, path)
	if err != nil {
		return nil, err
	}
	// PowerShell's > writes UTF-16.
	text, err := game.Decode(data)
	if err != nil {
		return nil, withFileName(path, err)
	}
	var result sim.Result
	if json.Unmarshal([]byte(text), &result) != nil || len(result.Seats) == 0 {
		return nil, fmt.Errorf("%s is not what 'sandtable sim --json' prints", path)
	}
	return &result, nil
}

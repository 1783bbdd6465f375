// Ladder measures how often each bot wins County Town's scenarios from the player's seat, and how much
// each scenario's idea counts. docs/scenarios.md has its results.
package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

func main() { training.Main(run) }

func run(args []string, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("ladder", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	only := flags.StringSlice("scenarios", nil, "which scenarios to play (default: all)")
	players := flags.StringSlice("players", []string{"random", "novice", "easy", "hard"}, "who takes the player's seat: levels, or idle, with-idea or without-idea")
	games := flags.Uint("games", 200, "games for each scenario and player")
	seed := flags.Uint64("seed", 1, "decides every random choice")
	if err := training.Parse(flags, args); err != nil {
		return err
	}
	scenarios, err := choose(*only)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "| scenario | %s |\n", strings.Join(*players, " | "))
	for _, scenario := range scenarios {
		row := []string{scenario.ID}
		for _, player := range *players {
			won, err := wins(scenario, player, max(int(*games), 1), *seed)
			if err != nil {
				return fmt.Errorf("%s: %w", scenario.ID, err)
			}
			row = append(row, training.Share(int64(won), max(int64(*games), 1)))
		}
		fmt.Fprintf(stdout, "| %s |\n", strings.Join(row, " | "))
	}
	return nil
}

func choose(ids []string) ([]teaching.Scenario, error) {
	all := teaching.Of(countytown.Kit).Ladder
	if len(ids) == 0 {
		return all, nil
	}
	var chosen []teaching.Scenario
	for _, id := range ids {
		i := slices.IndexFunc(all, func(s teaching.Scenario) bool { return s.ID == id })
		if i < 0 {
			return nil, fmt.Errorf("there is no scenario %q", id)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

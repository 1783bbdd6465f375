// Study measures how an edition of Nuclear War goes for those at the table: who sits out, who has the last word,
// how long it takes, and whether a seat has an edge. docs/nuclear-war.md has its results.
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

func main() { training.Main(run) }

func run(args []string, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("study", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	names := flags.StringSlice("editions", []string{"dice", "party"}, "built-in names or files")
	level := flags.String("bots", "normal", "the level in every seat")
	games := flags.Int("games", 4000, "games of each edition with each number of players")
	seed := flags.Uint64("seed", 1, "decides every random choice")
	if err := training.Parse(flags, args); err != nil {
		return err
	}
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "edition\tplayers\tturns\tearly death\tunder 3 turns\tretaliate\tattacks\tends on a secret\tnobody wins\twins by seat\twins by order of play")
	for _, name := range *names {
		edition, err := readEdition(name)
		if err != nil {
			return err
		}
		for players, most := edition.Rules.Players(); players <= most; players++ {
			t, err := measure(edition, players, *level, *games, *seed)
			if err != nil {
				return err
			}
			fmt.Fprintf(table, "%s\t%d\t%.1f\t%s\t%s\t%s\t%.1f\t%s\t%s\t%s\t%s\n", name, players, share(t.turns, t.games),
				percent(t.earlyDeaths, t.games), percent(t.cutShort, t.games*players), percent(t.retaliations, t.deaths),
				share(t.attacks, t.games), percent(t.endedBySecret, t.games), percent(t.games-t.won, t.games),
				span(t.seatWins, t.won), span(t.orderWins, t.won))
		}
	}
	return table.Flush()
}

func readEdition(name string) (*game.Edition, error) {
	if slices.ContainsFunc(nw.Game.BuiltIn, func(b game.BuiltIn) bool { return b.Name == name }) {
		return nw.Game.Edition(name)
	}
	written, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return nw.Game.ReadEdition(written)
}

func percent(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*share(part, whole)) }

func span(wins []int, won int) string {
	return fmt.Sprintf("%.1f–%s", 100*share(slices.Min(wins), won), percent(slices.Max(wins), won))
}

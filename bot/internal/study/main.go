// Study measures the coach on fresh games. docs/coach.md has its results.
package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

func main() { training.Main(run) }

// study is one run of the command.
type study struct {
	kit     bot.Kit
	coach   coach.Coach
	edition *game.Edition
	// bots has a level for each seat. The first is the player who is coached.
	bots            []string
	games, playouts int
	seed            uint64
	// leastCost is what a planted move must cost to count as a blunder.
	leastCost float64
	out       io.Writer
}

var studies = map[string]func(*study) error{
	"better": (*study).better, "blunders": (*study).blunders, "warnings": (*study).warnings, "chances": (*study).chances, "times": (*study).times,
}

const usage = "give a study (better, blunders, warnings, chances or times) and a game (county-town or nuclear-war), and then any flags"

func run(args []string, stdout, stderr io.Writer) (err error) {
	kits, s := []bot.Kit{countytown.Kit, nuclearwar.Kit}, &study{out: stdout}
	if len(args) < 2 {
		return errors.New(usage)
	}
	measure, index := studies[args[0]], slices.IndexFunc(kits, func(kit bot.Kit) bool { return kit.Game.Name == args[1] })
	if measure == nil || index < 0 {
		return errors.New(usage)
	}
	s.kit = kits[index]
	s.coach = coach.Coach{Expert: teaching.Of(s.kit).Expert, Odds: s.kit.Odds}
	flags := pflag.NewFlagSet("study", pflag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringSliceVar(&s.bots, "bots", []string{"easy", "normal"}, "a level for each seat; the first is coached, and they shift one seat along with each game")
	flags.IntVar(&s.games, "games", 200, "games to play")
	flags.IntVar(&s.playouts, "playouts", 20, "games played on from each side of a comparison")
	flags.Float64Var(&s.leastCost, "least-cost", 0.15, "what a planted move must cost to count as a blunder")
	flags.Uint64Var(&s.seed, "seed", 1, "decides every random choice but the coach's")
	if err := training.Parse(flags, args[2:]); err != nil {
		return err
	}
	if s.edition, err = s.kit.Game.Edition(s.kit.Game.BuiltIn[0].Name); err != nil {
		return err
	}
	if fewest, most := s.edition.Rules.Players(); len(s.bots) < fewest || len(s.bots) > most || s.games < 1 || s.playouts < 1 {
		return fmt.Errorf("give %d to %d bots, and at least one game and one playout", fewest, most)
	}
	for _, level := range s.bots {
		if _, err := s.kit.New(level, bot.Options{}); err != nil {
			return err
		}
	}
	fmt.Fprintf(stdout, "%s, %d games of %s, seed %d\n", args[1], s.games, strings.Join(s.bots, ","), s.seed)
	return measure(s)
}

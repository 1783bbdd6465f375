// Winrates measures how often each level of bot beats each other, and writes the table from which
// a game offers an even match. docs/bots.md says how the table is used.
package main

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// row is one bot's results in a seat, or in each seat by turns, with another level in all the others.
type row struct {
	edition                          string
	players                          int
	handicap, seat, player, opponent string
	// games counts only those that somebody won.
	games, wins int
}

// study is what to measure in one game.
type study struct {
	kit bot.Kit
	// planned has the number of games to play in each row, and known the rows that another command measured.
	planned, known []row
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("winrates", flag.ContinueOnError)
	name := flags.String("game", "", "county-town or nuclear-war")
	seed := flags.Uint64("seed", 2031, "decides every random choice")
	threads := flags.Int("threads", 0, "how many games to play at once; 0 is one for each core")
	if err := flags.Parse(args); err != nil {
		return err
	}
	plan, ok := studies[*name]
	if !ok {
		return fmt.Errorf("-game must be county-town or nuclear-war, not %q", *name)
	}
	s := plan()
	for i := range s.planned {
		r := &s.planned[i]
		if err := r.measure(sim.Plan{Kit: s.kit, Games: r.games, Seed: *seed, Threads: *threads}); err != nil {
			return err
		}
	}
	lines := [][]string{{"edition", "players", "handicap", "seat", "player", "opponent", "games", "wins"}}
	for _, r := range append(s.planned, s.known...) {
		lines = append(lines, []string{r.edition, strconv.Itoa(r.players), r.handicap, r.seat, r.player, r.opponent, strconv.Itoa(r.games), strconv.Itoa(r.wins)})
	}
	return csv.NewWriter(out).WriteAll(lines)
}

// measure plays the row's games, and leaves their results in it.
func (r *row) measure(plan sim.Plan) (err error) {
	text := r.edition
	if r.handicap != "" {
		text = fmt.Sprintf("{extends: %s, handicap: %s}", r.edition, r.handicap)
	}
	if plan.Edition, err = plan.Kit.Game.ReadEdition([]byte(text)); err != nil {
		return err
	}
	plan.Bots = append([]string{r.player}, slices.Repeat([]string{r.opponent}, r.players-1)...)
	if r.seat != "" {
		// The simulator moves its bots along, so one bot plays all the seats, each at its own level.
		plan.Players, plan.Bots = r.players, []string{"seated"}
		plan.Own = map[string]bot.Maker{"seated": func(o bot.Options) bot.Bot {
			return &seated{kit: plan.Kit, levels: [2]string{r.player, r.opponent}, options: o}
		}}
	}
	r.games, r.wins = 0, 0
	plan.Each = func(o sim.Outcome) error {
		if o.Winners != 0 {
			r.games++
		}
		if o.Winners.Has(game.Seat(max(slices.Index(o.Seats, r.seat), slices.Index(o.Bots, r.player)))) {
			r.wins++
		}
		return nil
	}
	_, err = sim.Run(context.Background(), plan, nil)
	return err
}

// seated plays at one level in the first seat, which is the only one that a row may name, and at another elsewhere.
type seated struct {
	kit     bot.Kit
	levels  [2]string
	options bot.Options
	bot     bot.Bot
}

func (s *seated) Choose(ctx context.Context, sight game.Sight) game.Move {
	if s.bot == nil {
		s.bot, _ = s.kit.New(s.levels[min(sight.Seat(), 1)], s.options) // The studies name only real levels.
	}
	return s.bot.Choose(ctx, sight)
}

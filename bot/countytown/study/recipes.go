package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/sim"
)

// recipe returns one side's fixed move in a position, if it has one.
type recipe func(s *ct.State) (game.Move, bool)

// recipeBot leaves to a bot all that the recipe does not fix, and so all of the other side's moves.
type recipeBot struct {
	bot.Bot
	recipe recipe
}

func (b recipeBot) Choose(ctx context.Context, sight game.Sight) game.Move {
	if m, fixed := b.recipe(sight.Imagine(nil, nil).(*ct.State)); fixed {
		return m
	}
	return b.Bot.Choose(ctx, sight)
}

// wins counts the games won by the side that follows the recipe.
func (r recipe) wins(edition *game.Edition, level bot.Maker, side game.Seat, games int, seed uint64) (int64, error) {
	result, err := sim.Run(context.Background(), sim.Plan{
		Kit: countytown.Kit, Edition: edition, Bots: []string{"recipe"}, Games: games, Seed: seed,
		Own: map[string]bot.Maker{"recipe": func(o bot.Options) bot.Bot { return recipeBot{level(o), r} }},
	}, nil)
	if err != nil {
		return 0, err
	}
	return result.Wins[result.Seats[side]], nil
}

// recipes looks for a way to win without thinking: running with the raiders at once, or always setting up alike.
func recipes(out io.Writer, edition *game.Edition, games int, seed uint64) error {
	measure := func(name string, side game.Seat, r recipe) error {
		wins, err := r.wins(edition, countytown.Kit.Hard, side, games, seed)
		if err == nil {
			fmt.Fprintf(out, "%s: wins %d of %d, %s\n", name, wins, games, training.Share(wins, int64(games)))
		}
		return err
	}
	if err := measure("japan runs with the raiders at once", ct.Japan, runAtOnce); err != nil {
		return err
	}
	start := edition.Rules.Start(2)
	for side := ct.China; side <= ct.Japan; side++ {
		best, err := bestSetUp(edition, side, 4*games, splitmix.Stream(seed))
		if err != nil {
			return err
		}
		var places []string
		for _, m := range best {
			places = append(places, strings.TrimPrefix(start.Text(m), "place "))
		}
		if err := measure(start.Seats()[side]+" always sets up "+strings.Join(places, ", "), side, best.next); err != nil {
			return err
		}
	}
	return nil
}

// runAtOnce takes the raiders out of the town whenever they can leave it, to where the fewest Chinese are near.
func runAtOnce(s *ct.State) (game.Move, bool) {
	if s.Step() != ct.Moving {
		return 0, false
	}
	t := lookup.For(s.Rules(), nil)
	for u := range lookup.Within(s, s.Ready()&t.Raiders, t.Town).All() {
		if ways := slices.Collect(s.Reach(u).Minus(t.Town).All()); len(ways) > 0 {
			safest := slices.MinFunc(ways, func(a, b hex.Space) int { return cmp.Compare(t.Pressure(s, a), t.Pressure(s, b)) })
			return ct.NewMove(ct.Move, u, safest), true
		}
	}
	return 0, false
}

// Package trial judges whether an edition's games end, by having bots play some.
package trial

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

// Phrases holds what this package says to people.
var Phrases = new(game.Phrasebook)

var neverEnds = Phrases.Add("warning.unfinished", "",
	"a trial game between {{players}} {{bot}} bots had not ended after {{limit}} moves, where a table stops with no winner")

// A round is the games of one level of bot with the most players, or the fewest. It ends with the game that reaches either bound.
const (
	roundGames = 40
	roundMoves = 2 * game.MaxMoves
)

// patience ends the trials of a game whose bots are slow. Those of the built-in games never need it.
const patience = 20 * time.Second

// levels are the bots that do not search. Either may finish games that the other does not.
var levels = []string{"easy", "random"}

var errRoundOver = errors.New("the round is over")

// Play plays the same seeded games every time, on one core, and warns of the first that does not end.
// It returns how many it played, which is fewer if ctx ends.
func Play(ctx context.Context, kit bot.Kit, edition *game.Edition) (games int, warnings game.Faults, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return play(ctx, kit, edition)
}

func play(ctx context.Context, kit bot.Kit, edition *game.Edition) (games int, warnings game.Faults, err error) {
	fewest, most := edition.Rules.Players()
	for _, level := range levels {
		for _, players := range slices.Compact([]int{most, fewest}) {
			moves := 0
			plan := sim.Plan{Kit: kit, Edition: edition, Players: players, Bots: []string{level}, Games: roundGames, Threads: 1}
			plan.Each = func(outcome sim.Outcome) error {
				games, moves = games+1, moves+outcome.Moves
				if outcome.Ending == sim.Unfinished {
					warnings.Add(neverEnds("players", players, "bot", level, "limit", game.MaxMoves), "")
				}
				if warnings != nil || moves >= roundMoves {
					return errRoundOver
				}
				return nil
			}
			if _, err := sim.Run(ctx, plan, nil); err != nil && !errors.Is(err, errRoundOver) {
				return games, nil, err
			}
			if warnings != nil {
				return games, warnings, nil
			}
		}
	}
	return games, nil, nil
}

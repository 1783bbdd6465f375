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

var (
	unfinished = Phrases.Add("warning.unfinished", "",
		"a trial game between {{players}} bots had not ended after {{limit}} moves, where a table stops with no winner")
	veryLong = Phrases.Add("warning.very_long", "",
		"a trial game between {{players}} bots took {{moves}} moves; others may reach {{limit}}, where a table stops with no winner")
	randomUnfinished = Phrases.Add("warning.random_unfinished", "",
		"easy bots ended their trial games, but one between {{players}} random bots had not ended after {{limit}} moves, where a table stops with no winner")
)

// A batch is the games of one level of bot with one number of players. It ends with the game that reaches either bound.
const (
	batchGames = 40
	batchMoves = 2 * game.MaxMoves
)

// longGame is a warning by itself, since so few such games fit in a batch that the longest kind may not be among them.
const longGame = game.MaxMoves / 2

// timeLimit ends the trials where bots are slow, and what was played by then is judged.
const timeLimit = 20 * time.Second

var errBatchOver = errors.New("the batch is over")

// Play plays the same seeded games every time, on one core, and warns if one does not end, or only just.
// It returns how many it played, which is fewer if ctx ends.
func Play(ctx context.Context, kit bot.Kit, edition *game.Edition) (games int, warnings game.Faults, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	return play(ctx, kit, edition)
}

func play(ctx context.Context, kit bot.Kit, edition *game.Edition) (games int, warnings game.Faults, err error) {
	// Neither level searches. Random bots may wander for ever in a game that any purpose would end.
	for _, level := range []string{"easy", "random"} {
		played, longest, err := playLevel(ctx, sim.Plan{Kit: kit, Edition: edition, Bots: []string{level}, Games: batchGames, Threads: 1})
		games += played
		players, stopped := len(longest.Seats), longest.Ending == sim.Unfinished
		switch {
		case stopped && level == "random":
			warnings.Add(randomUnfinished("players", players, "limit", game.MaxMoves), "")
		case stopped:
			warnings.Add(unfinished("players", players, "limit", game.MaxMoves), "")
		case longest.Moves >= longGame && level != "random":
			warnings.Add(veryLong("players", players, "moves", longest.Moves, "limit", game.MaxMoves), "")
		}
		if warnings != nil || err != nil {
			return games, warnings, err
		}
	}
	return games, nil, nil
}

// playLevel plays a batch with the most players and one with the fewest, or until a game does not end.
func playLevel(ctx context.Context, plan sim.Plan) (games int, longest sim.Outcome, err error) {
	fewest, most := plan.Edition.Rules.Players()
	for _, plan.Players = range slices.Compact([]int{most, fewest}) {
		moves := 0
		plan.Each = func(outcome sim.Outcome) error {
			games, moves = games+1, moves+outcome.Moves
			if outcome.Moves >= longest.Moves {
				longest = outcome
			}
			if outcome.Ending == sim.Unfinished || moves >= batchMoves {
				return errBatchOver
			}
			return nil
		}
		if _, err := sim.Run(ctx, plan, nil); err != nil && !errors.Is(err, errBatchOver) {
			return games, longest, err
		}
		if longest.Ending == sim.Unfinished {
			break
		}
	}
	return games, longest, nil
}

// Package coach plans, warns and finds a game's costliest decisions, from what an Expert knows of the game.
//
// No answer depends on a clock or on a table's dice: every search has a fixed seed and a fixed count.
package coach

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/game"
)

// Seed is the seed of every search. Being constant, it can tell nothing that a seat does not know.
const Seed = 1

// Effort says how hard to think. The two efforts draw different luck, so one can check the other.
type Effort int

// Quick is for sifting all of a game's decisions, and Careful for what a player is told.
const (
	Quick Effort = iota
	Careful
)

// Choice is a way to make a decision.
type Choice struct {
	Moves []game.Move
	// Reason is set by an Expert that learns it while deciding.
	Reason *game.Phrase
}

// Expert is what a coach needs to know of one game. A decision is a run of one seat's moves that is judged
// as a whole. Whatever takes a Sight is for the seat to move, but for Chance. When ctx ends, any answer will do.
type Expert interface {
	// Ends reports whether a legal move completes a decision.
	Ends(state game.State, m game.Move) bool
	// Moment names where a game stands, and reports whether that is a good place to play on from.
	Moment(state game.State) (when *game.Phrase, fresh bool)
	// Decide returns the best way that it finds to complete the decision.
	Decide(ctx context.Context, sight game.Sight, effort Effort) Choice
	// Explain makes a plan of a choice, and goes on with the decisions that follow it without chance.
	Explain(ctx context.Context, sight game.Sight, choice Choice) Plan
	// Warn returns what the seat should hear before some of its moves.
	Warn(ctx context.Context, sight game.Sight) []Warning
	// Chance estimates the seat's chance to win.
	Chance(sight game.Sight) float64
	// Weigh plays on after each way to make the decision. Samples with one index meet the same luck.
	Weigh(ctx context.Context, sight game.Sight, ways [][]game.Move, effort Effort) []Samples
	// Contrast says why one way was better than the one played.
	Contrast(ctx context.Context, sight game.Sight, played, better []game.Move) Remark
	// Sequel says what the others did in the moves after a decision, and counts those moves from there.
	Sequel(after game.State, seat game.Seat, later []game.Move) Sequel
}

// Coach coaches one game's players.
type Coach struct {
	Expert
	// Odds estimates each seat's chance from the true state. Only luck is measured by it.
	Odds func(state game.State, seed uint64) []float64
	// Queue, unless nil, does what repeat does, in turns with other work.
	Queue func(ctx context.Context, step func() (more bool)) error
}

// repeat does a step until it reports that there are no more. All that they did is void if ctx ended meanwhile.
func (c Coach) repeat(ctx context.Context, step func() (more bool)) error {
	if c.Queue != nil {
		return c.Queue(ctx, step)
	}
	for more := true; more && ctx.Err() == nil; {
		more = step()
	}
	return ctx.Err()
}

// run does a job as one step.
func (c Coach) run(ctx context.Context, job func()) error {
	return c.repeat(ctx, func() bool { job(); return false })
}

// each does one step for each item.
func each[T any](ctx context.Context, c Coach, items []T, step func(T)) error {
	if len(items) == 0 {
		return ctx.Err()
	}
	return c.repeat(ctx, func() bool {
		step(items[0])
		items = items[1:]
		return len(items) > 0
	})
}

// World returns one fixed state that agrees with a sight. Plans are spelt out in it,
// since in the true state where they stop could tell a secret.
func World(sight game.Sight) game.State { return sight.Imagine(nil, rand.New(rand.NewPCG(Seed, 0))) }

// Texts writes some moves that can be made in turn, and leaves the state as it is.
func Texts(state game.State, moves []game.Move) []string {
	texts, state := make([]string, len(moves)), state.Clone()
	for i, m := range moves {
		texts[i] = state.Text(m)
		state.Apply(m)
	}
	return texts
}

func rounded(chance float64) float64 { return math.Round(chance*1000) / 1000 }

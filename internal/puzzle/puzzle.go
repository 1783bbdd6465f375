// Package puzzle says what a game's puzzles offer to the calls. Each game's own are in a package beneath.
package puzzle

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// Set is one game's puzzles.
type Set interface {
	// List returns them from the easiest to the hardest.
	List() []Puzzle
	// Grade plays a player's moves in a listed puzzle, up to the first mistake, with the dice and the replies between.
	// An illegal move is a *game.MoveError.
	Grade(ctx context.Context, id string, moves []string) (*game.Record, GradedAnswer, error)
}

// Puzzle is a position in which the best play is known.
type Puzzle struct {
	ID         string       `json:"id"`
	Theme      string       `json:"theme" doc:"The idea that decides it."`
	Seat       string       `json:"seat" doc:"The player's."`
	Goal       *game.Phrase `json:"goal"`
	Best       float64      `json:"best" doc:"The chance of winning the game with the best play, from 0 to 1."`
	Obvious    float64      `json:"obvious" doc:"The chance after the obvious first move."`
	Difficulty float64      `json:"difficulty" doc:"Choosing at random finds a whole answer once in 2 to this power."`
}

// GradedAnswer is how far some moves have got.
type GradedAnswer struct {
	Solved   bool          `json:"solved"`
	Accepted int           `json:"accepted" doc:"How many of the moves were right, and so were made."`
	Chance   float64       `json:"chance" doc:"The chance of winning from here with the best play."`
	Mistake  *GradedChoice `json:"mistake,omitempty" doc:"The first choice that was worse than the best. It was not made."`
	Answer   *GradedChoice `json:"answer,omitempty" doc:"A best choice from here, unless the puzzle is solved."`
}

// GradedChoice is one choice, with what it is worth and why.
type GradedChoice struct {
	Moves  []string     `json:"moves" nullable:"false"`
	Chance float64      `json:"chance" doc:"The chance of winning after it, before any die."`
	Why    *game.Phrase `json:"why"`
}

// OfTheDay returns the place in a list of count puzzles of a date's puzzle. Each comes once in count days.
func OfTheDay(date time.Time, count int) int {
	// A prime longer than any list steps through all of it, and mixes easy days with hard ones.
	const stride, secondsInDay = 1021, 24 * 60 * 60
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	place := midnight.Unix() / secondsInDay * stride % int64(count)
	return (int(place) + count) % count
}

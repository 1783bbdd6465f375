package coach

import "github.com/sandtable-games/sandtable/game"

// Marks are what to point at, by the ids that the game's views use.
type Marks struct {
	Spaces []string `json:"spaces,omitempty" nullable:"false"`
	Units  []string `json:"units,omitempty" nullable:"false"`
	Cards  []string `json:"cards,omitempty" nullable:"false"`
	Seats  []string `json:"seats,omitempty" nullable:"false"`
}

// Remark is a sentence with what it speaks of.
type Remark struct {
	Says *game.Phrase `json:"says"`
	Marks
	// Reordered, if Contrast sets it, is the better way with the moves that this speaks of first.
	Reordered []game.Move `json:"-"`
}

// Plan is all that a seat can decide before chance or another seat has a say, or its phase ends.
type Plan struct {
	Aim   *game.Phrase `json:"aim" doc:"What the plan is for, as a sentence."`
	Steps []PlanStep   `json:"steps" nullable:"false" doc:"What is left to do. The moves are legal in this order."`
	Then  []PlanStep   `json:"then,omitempty" nullable:"false" doc:"The attacks that are meant to follow, if the dice are middling. They cannot be sent yet."`
}

// PlanStep is some moves with one purpose.
type PlanStep struct {
	Moves     []string     `json:"moves" nullable:"false"`
	Reason    *game.Phrase `json:"reason,omitempty" doc:"Its text is a sentence. The client's catalogues word it as a clause, to follow the moves' names."`
	Exception *game.Phrase `json:"exception,omitempty" doc:"Why this goes against what the lessons teach, as a sentence."`
	Marks
}

// Warning is something that a player may have overlooked.
type Warning struct {
	Before string `json:"before" doc:"The move to hold back until the player has seen this."`
	Remark
	Mend []string `json:"mend,omitempty" nullable:"false" doc:"Moves to make in its place, if any help."`
	// Hinted is set if the mend is the hint's plan, which therefore does not advise Before.
	Hinted bool `json:"-"`
}

// Standing is how a seat's game stands.
type Standing struct {
	Chance float64      `json:"chance" doc:"The seat's chance to win with good play all round, from what it may know."`
	Lost   bool         `json:"lost" doc:"The game is lost, or as good as lost."`
	Turned *TurnedPoint `json:"turned,omitempty" doc:"Where a lost game turned. Absent while anything is hidden, or if the seat never had a fair chance."`
}

// TurnedPoint is the last good place from which a seat still had a fair chance.
type TurnedPoint struct {
	At     int          `json:"at" doc:"A record of this many moves plays on from there."`
	When   *game.Phrase `json:"when"`
	Chance float64      `json:"chance"`
}

// Debrief is what a seat can learn from a game.
type Debrief struct {
	Seat      string       `json:"seat"`
	From      int          `json:"from" doc:"Only what follows this many moves was judged. It is 0 unless the game is very long."`
	Decisions int          `json:"decisions" doc:"How many of the seat's decisions were judged."`
	Summary   *game.Phrase `json:"summary"`
	Mistakes  []Mistake    `json:"mistakes" nullable:"false" doc:"Up to three, the costliest first."`
	Luck      Luck         `json:"luck"`
	Turned    *TurnedPoint `json:"turned,omitempty" doc:"Where the game turned, if the seat lost it."`
}

// Mistake is a decision that lowered a seat's chance to win, whatever luck followed.
type Mistake struct {
	At           int          `json:"at" doc:"How many moves came before it."`
	When         *game.Phrase `json:"when"`
	Played       []string     `json:"played" nullable:"false"`
	Better       []string     `json:"better" nullable:"false"`
	Plan         Plan         `json:"plan" doc:"The better moves as a hint would have given them, which may go on past them."`
	PlayedChance float64      `json:"played_chance"`
	BetterChance float64      `json:"better_chance"`
	Cost         float64      `json:"cost" doc:"The difference between the two chances."`
	Why          Remark       `json:"why"`
	Sequel       Sequel       `json:"sequel" doc:"What the enemy did next."`
}

// Sequel is a stretch of the game after a decision.
type Sequel struct {
	From int `json:"from" doc:"It follows this many moves."`
	To   int `json:"to" doc:"It ends after this many, and is empty if the game ended first."`
	Remark
}

// Luck is what chance's moves did to a seat's chance to win.
type Luck struct {
	Net   float64      `json:"net" doc:"The sum of all that they gave and took."`
	Says  *game.Phrase `json:"says"`
	Best  *LuckSwing   `json:"best,omitempty"`
	Worst *LuckSwing   `json:"worst,omitempty"`
}

// LuckSwing is what one run of chance's moves gave or took.
type LuckSwing struct {
	From   int     `json:"from" doc:"It follows this many moves."`
	To     int     `json:"to" doc:"It ends after this many."`
	Change float64 `json:"change"`
}

// Grade is the verdict on a second try at a decision.
type Grade struct {
	Verdict      string       `json:"verdict" enum:"unfinished,best,good,better,no_better" doc:"With unfinished, the decision needs more moves, and the chances are 0."`
	Accepted     bool         `json:"accepted" doc:"The try is the best found, or nearly as good."`
	Used         int          `json:"used" doc:"How many of the moves make up the decision. Any more are ignored."`
	Says         *game.Phrase `json:"says"`
	Why          *Remark      `json:"why,omitempty" doc:"What a try that is not accepted misses."`
	Chance       float64      `json:"chance"`
	PlayedChance float64      `json:"played_chance"`
	BetterChance float64      `json:"better_chance"`
}

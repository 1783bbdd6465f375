// Package pig is the dice game Pig, as an example of a whole game. docs/adding-a-game.md walks through it.
//
// In your turn, risk the die as often as you dare and bank the sum, but a 1 loses it.
package pig

import "github.com/sandtable-games/sandtable/game"

// Game is the game in all its editions.
var Game = &game.Game{
	Name:     "pig",
	BuiltIn:  []game.BuiltIn{{Name: "short", YAML: []byte("{name: short, goal: 30}")}},
	NewDraft: func() game.Draft { return new(edition) },
	Phrases:  phrases,
}

var (
	phrases = new(game.Phrasebook)
	badGoal = phrases.Add("fault.goal", "", "the goal must be from 1 to 200, not {{goal}}")
)

// edition is both the file and, once checked, the rules.
type edition struct {
	game.Heading
	Goal int `json:"goal" required:"true" doc:"The score that wins."`
}

func (e *edition) Compile() (game.Rules, game.Faults) {
	var faults game.Faults
	if e.Goal < 1 || e.Goal > 200 {
		faults.Add(badGoal("goal", e.Goal), "goal")
	}
	return e, faults
}

func (e *edition) Players() (fewest, most int) { return 2, 2 }
func (e *edition) Start(int) game.State        { return &state{goal: e.Goal} }
func (e *edition) NewPosition() game.Position  { return nil }
func (e *edition) Layout() any                 { return layout{e.Goal} }

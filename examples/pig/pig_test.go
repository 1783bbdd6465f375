// Package pig_test is a whole game in one file, the dice game Pig. docs/adding-a-game.md walks through it.
package pig_test

import (
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

var (
	phrases  = new(game.Phrasebook)
	badGoal  = phrases.Add("fault.goal", "", "the goal must be from 1 to 200, not {{goal}}")
	notLegal = phrases.Add("refusal.not_legal", "P1", "a player says risk or bank, and after risk the die is rolled")
	moved    = phrases.Event("moved")
)

// Pig is played in turns: roll as often as you dare and bank the sum, but a 1 loses it.
var Pig = &game.Game{
	Name:     "pig",
	BuiltIn:  []game.BuiltIn{{Name: "short", YAML: []byte("{name: short, goal: 30}")}},
	NewDraft: func() game.Draft { return new(edition) },
	Phrases:  phrases,
}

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
func (e *edition) Layout() any                 { return map[string]int{"goal": e.Goal} }

// Moves 1 to 6 are the die's faces.
const (
	risk game.Move = 7
	bank game.Move = 8
)

var seats = []string{"first", "second"}

type state struct {
	Scores  [2]int `json:"scores"`
	Stake   int    `json:"stake"`
	goal    int
	turn    game.Seat
	rolling bool
}

func (s *state) ToMove() game.Seat {
	switch {
	case s.Winners() != 0:
		return game.Nobody
	case s.rolling:
		return game.Chance
	}
	return s.turn
}

func (s *state) Legal(moves []game.Move) []game.Move {
	switch {
	case s.ToMove() == game.Nobody:
		return moves
	case s.rolling:
		return append(moves, 1, 2, 3, 4, 5, 6)
	case s.Stake == 0:
		return append(moves, risk)
	}
	return append(moves, risk, bank)
}

func (s *state) Apply(m game.Move) {
	s.rolling = m == risk
	switch m {
	case risk:
	case bank:
		s.Scores[s.turn] += s.Stake
		s.Stake, s.turn = 0, 1-s.turn
	case 1:
		s.Stake, s.turn = 0, 1-s.turn
	default:
		s.Stake += int(m)
	}
}

func (s *state) Winners() (winners game.Seats) {
	for seat, score := range s.Scores {
		if score >= s.goal {
			winners = winners.With(game.Seat(seat))
		}
	}
	return winners
}

func (s *state) Text(m game.Move) string {
	switch m {
	case risk:
		return "risk"
	case bank:
		return "bank"
	}
	return fmt.Sprint("roll ", m)
}

func (s *state) Parse(text string) (game.Move, error) {
	for _, m := range s.Legal(nil) {
		if s.Text(m) == text {
			return m, nil
		}
	}
	return 0, notLegal()
}

func (s *state) Events(m game.Move, _ game.Seat, events []game.Event) []game.Event {
	return append(events, game.Event{Kind: moved, Data: s.Text(m)})
}

func (s *state) Seats() []string           { return seats }
func (s *state) Weight(game.Move) int      { return 1 }
func (s *state) View(game.Seat) any        { return *s }
func (s *state) Clone() game.State         { return new(*s) }
func (s *state) CopyFrom(other game.State) { *s = *other.(*state) }

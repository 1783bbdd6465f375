package game

import (
	"cmp"
	"slices"
)

// Report is a moment of a game as one viewer may know it.
type Report struct {
	Moves   int      `json:"moves" doc:"How many moves have been made, chance's too."`
	ToMove  *string  `json:"to_move" doc:"A seat, chance, or null at the end."`
	Legal   []string `json:"legal" nullable:"false" doc:"The viewer's legal moves, sorted."`
	Weights []int    `json:"weights,omitempty" nullable:"false" doc:"How likely each of chance's moves is. Only a referee gets these."`
	Over    bool     `json:"over"`
	Winners []string `json:"winners" nullable:"false"`
	State   any      `json:"state" doc:"The game's own view."`
}

// Describe reports to viewer on a state that was reached after the given number of moves.
// A game that has not ended by MaxMoves is reported as over, with no winner.
func Describe(state State, moves int, viewer Seat) Report {
	mover := state.ToMove()
	report := Report{Moves: moves, Legal: []string{}, Winners: []string{}, Over: mover == Nobody || moves >= MaxMoves, State: state.View(viewer)}
	if report.Over {
		for seat, name := range state.Seats() {
			if state.Winners().Has(Seat(seat)) {
				report.Winners = append(report.Winners, name)
			}
		}
		return report
	}
	name := SeatName(state, mover)
	report.ToMove = &name
	if viewer == Referee || viewer == mover {
		for _, option := range Options(state) {
			report.Legal = append(report.Legal, option.Text)
			if mover == Chance {
				report.Weights = append(report.Weights, state.Weight(option.Move))
			}
		}
	}
	return report
}

// Option is a legal move with its text.
type Option struct {
	Move Move
	Text string
}

// Options returns the legal moves sorted by their text, an order that no release changes.
func Options(state State) []Option {
	moves := state.Legal(make([]Move, 0, 32))
	options := make([]Option, len(moves))
	for i, m := range moves {
		options[i] = Option{m, state.Text(m)}
	}
	slices.SortFunc(options, func(a, b Option) int { return cmp.Compare(a.Text, b.Text) })
	return options
}

// SeatName returns the name of a seat, or "chance" or "spectator". Others have none.
func SeatName(state State, seat Seat) string {
	switch {
	case seat >= 0:
		return state.Seats()[seat]
	case seat == Chance:
		return "chance"
	case seat == Spectator:
		return "spectator"
	}
	return ""
}

// FindViewer returns the seat with the given name, or Spectator for "spectator".
func FindViewer(state State, name string) (Seat, bool) {
	if name == "spectator" {
		return Spectator, true
	}
	if seat := slices.Index(state.Seats(), name); seat >= 0 {
		return Seat(seat), true
	}
	return Nobody, false
}

package review

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// maxHistory is the most steps with their states that one answer holds. Without them it is game.MaxMoves.
const maxHistory = 3000

// Stretch asks for part of a game's history, as a named viewer saw it.
type Stretch struct {
	As       string
	From, To int // counts of moves; To is -1 for the end
	Last     int // unless 0, only so many moves before To
	Every    int // above 1, only one step in so many, and the last
	Brief    bool
}

// History is a stretch of a game.
type History struct {
	Version int     `json:"version"`
	Moves   int     `json:"moves" doc:"How many moves the whole game has."`
	From    int     `json:"from" doc:"The steps follow this many moves."`
	ToMove  *string `json:"to_move" doc:"Who moves first."`
	State   any     `json:"state" doc:"The game's own view before the first step."`
	Steps   []Step  `json:"steps" nullable:"false"`
}

// HistoryOf returns a stretch of a game as viewer saw it.
func HistoryOf(l *match.MoveLog, viewer game.Seat, stretch Stretch) *History {
	from, to := min(stretch.From, len(l.Moves)), len(l.Moves)
	if stretch.To >= 0 {
		to = max(from, min(to, stretch.To))
	}
	if stretch.Last > 0 {
		from = max(from, to-stretch.Last)
	}
	every := max(stretch.Every, 1)
	most := maxHistory
	if stretch.Brief {
		most = game.MaxMoves
	}
	if (to-from)/every >= most {
		to = from + most*every
	}
	state := l.After(from)
	history := &History{Moves: len(l.Moves), From: from, ToMove: moverName(l, state, from), State: state.Clone().View(viewer)}
	history.Steps = playSteps(l, state, viewer, from, to, every, stretch.Brief)
	return history
}

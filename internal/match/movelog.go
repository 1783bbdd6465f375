package match

import (
	"errors"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// MoveLog is a game's moves with the states at both ends. It never changes a state that it was given.
type MoveLog struct {
	Start game.State
	Moves []Played
	State game.State
	// Ending is set if the game was ended at its table, and not by its rules.
	Ending *Ending

	// recent is the state after recentMoves moves, which spares a replay for the latest steps.
	recent      game.State
	recentMoves int
}

// Played is a move with who made it.
type Played struct {
	Move game.Move
	By   game.Seat
	// ByBot is set if a bot chose it: the seat's own, a stand-in, or the clock's.
	ByBot bool
	undo  undoRule
	// continues is set if it was chosen as one action with the choice before it.
	continues bool
}

type undoRule uint8

const (
	final     undoRule = iota // it cannot be taken back, nor can any move before it
	chosen                    // its seat may take it back
	withCause                 // it was forced, on any seat, and goes with the move before it
)

// NewMoveLog plays a record's moves, none of which can be taken back.
func NewMoveLog(start game.State, texts []string) (MoveLog, error) {
	l := MoveLog{Start: start, State: start}
	if len(texts) > 0 {
		l.State = start.Clone()
	}
	for i, text := range texts {
		move, err := game.ParseMove(l.State, text)
		if err != nil {
			why, _ := errors.AsType[*game.Phrase](err)
			return MoveLog{}, &game.MoveError{Number: i + 1, Move: text, Why: why}
		}
		l.Moves = append(l.Moves, Played{Move: move, By: dice.Mover(l.State, move), undo: final})
		l.State.Apply(move)
	}
	return l, nil
}

// After returns a fresh copy of the state after the first n moves.
func (l *MoveLog) After(n int) game.State { return l.AfterIn(nil, n) }

// AfterIn is After, but overwrites a spare state of the same game, unless that is nil.
func (l *MoveLog) AfterIn(spare game.State, n int) game.State {
	state, from := l.Start, 0
	if n == len(l.Moves) {
		state, from = l.State, n
	} else if l.recent != nil && l.recentMoves <= n {
		state, from = l.recent, l.recentMoves
	}
	if spare == nil {
		spare = state.Clone()
	} else {
		spare.CopyFrom(state)
	}
	for _, p := range l.Moves[from:n] {
		spare.Apply(p.Move)
	}
	return spare
}

// Over reports whether the game has ended, by its rules, at the limit of moves or at its table.
func (l *MoveLog) Over() bool {
	return l.State.ToMove() == game.Nobody || len(l.Moves) >= game.MaxMoves || l.Ending != nil
}

// Stopped reports whether the game is over although its rules would go on. A table of the first release may be far past the limit of moves.
func (l *MoveLog) Stopped() bool { return l.Over() && l.State.ToMove() != game.Nobody }

// Hiding reports whether some seat does not know all that there is to know.
func (l *MoveLog) Hiding() bool {
	_, secretive := l.State.(game.Secretive)
	return secretive && !l.Over()
}

// undoPoint returns how many moves would be left if seat took back its last choice.
func (l *MoveLog) undoPoint(seat game.Seat) (kept int, ok bool) {
	if l.Over() {
		return 0, false
	}
	return l.choiceBefore(seat, len(l.Moves))
}

// choiceBefore returns the index of the last choice among the first n moves, if seat may take it back.
func (l *MoveLog) choiceBefore(seat game.Seat, n int) (index int, ok bool) {
	for index = n - 1; index >= 0; index-- {
		if p := l.Moves[index]; p.undo != withCause {
			return index, p.undo == chosen && p.By == seat
		}
	}
	return 0, false
}

// actionStart goes back from a choice to the first one of its action that seat may take back.
func (l *MoveLog) actionStart(seat game.Seat, choice int) int {
	for l.Moves[choice].continues {
		earlier, ok := l.choiceBefore(seat, choice)
		if !ok {
			break
		}
		choice = earlier
	}
	return choice
}

// Texts writes the first n moves.
func (l *MoveLog) Texts(n int) []string {
	texts, state := make([]string, min(len(l.Moves), n)), l.Start.Clone()
	for i, p := range l.Moves[:len(texts)] {
		texts[i] = state.Text(p.Move)
		state.Apply(p.Move)
	}
	return texts
}

// FindViewer returns the seat with the given name, or Spectator, or Referee.
func (l *MoveLog) FindViewer(name string) (game.Seat, error) {
	if name == "referee" {
		return game.Referee, nil
	}
	if seat, ok := game.FindViewer(l.State, name); ok {
		return seat, nil
	}
	return game.Nobody, noSeat("seats", strings.Join(l.State.Seats(), ", "))
}

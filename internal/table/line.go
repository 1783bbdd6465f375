package table

import (
	"errors"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// line is a game's moves with the states at both ends. It never changes a state that it was given.
type line struct {
	start game.State
	moves []played
	state game.State

	// recent is the state after recentMoves moves, which spares a replay for the latest steps.
	recent      game.State
	recentMoves int
}

type played struct {
	move game.Move
	by   game.Seat
	undo undoRule
	// continues is set if it was chosen as one action with the choice before it.
	continues bool
}

type undoRule uint8

const (
	final     undoRule = iota // it cannot be taken back, nor can any move before it
	chosen                    // its seat may take it back
	withCause                 // it was forced, on any seat, and goes with the move before it
)

// lineOf plays a record's moves, none of which can be taken back.
func lineOf(start game.State, texts []string) (line, error) {
	l := line{start: start, state: start}
	if len(texts) > 0 {
		l.state = start.Clone()
	}
	for i, text := range texts {
		move, err := game.ParseMove(l.state, text)
		if err != nil {
			why, _ := errors.AsType[*game.Phrase](err)
			return line{}, &game.MoveError{Number: i + 1, Move: text, Why: why}
		}
		l.moves = append(l.moves, played{move: move, by: dice.Mover(l.state, move), undo: final})
		l.state.Apply(move)
	}
	return l, nil
}

// after returns a fresh copy of the state after the first n moves.
func (l *line) after(n int) game.State {
	state, from := l.start, 0
	if n == len(l.moves) {
		state, from = l.state, n
	} else if l.recent != nil && l.recentMoves <= n {
		state, from = l.recent, l.recentMoves
	}
	state = state.Clone()
	for _, p := range l.moves[from:n] {
		state.Apply(p.move)
	}
	return state
}

// over reports whether the game has ended, by its rules or at the limit of moves.
func (l *line) over() bool { return l.state.ToMove() == game.Nobody || len(l.moves) >= game.MaxMoves }

// stopped reports whether only the limit of moves ended the game. A table of the first release may be far past it.
func (l *line) stopped() bool { return l.over() && l.state.ToMove() != game.Nobody }

// hiding reports whether some seat does not know all that there is to know.
func (l *line) hiding() bool {
	_, secretive := l.state.(game.Secretive)
	return secretive && !l.over()
}

// undoPoint returns how many moves would be left if seat took back its last choice.
func (l *line) undoPoint(seat game.Seat) (kept int, ok bool) {
	if l.over() {
		return 0, false
	}
	return l.choiceBefore(seat, len(l.moves))
}

// choiceBefore returns the index of the last choice among the first n moves, if seat may take it back.
func (l *line) choiceBefore(seat game.Seat, n int) (index int, ok bool) {
	for index = n - 1; index >= 0; index-- {
		if p := l.moves[index]; p.undo != withCause {
			return index, p.undo == chosen && p.by == seat
		}
	}
	return 0, false
}

// actionStart goes back from a choice to the first one of its action that seat may take back.
func (l *line) actionStart(seat game.Seat, choice int) int {
	for l.moves[choice].continues {
		earlier, ok := l.choiceBefore(seat, choice)
		if !ok {
			break
		}
		choice = earlier
	}
	return choice
}

// texts writes the first n moves.
func (l *line) texts(n int) []string {
	texts, state := make([]string, min(len(l.moves), n)), l.start.Clone()
	for i, p := range l.moves[:len(texts)] {
		texts[i] = state.Text(p.move)
		state.Apply(p.move)
	}
	return texts
}

// steps describes the moves that follow state, the one after from moves, up to the one after to.
// Only steps after statesAfter hold their state. With every above 1, it skips all but each such move and the last.
func (l *line) steps(state game.State, viewer game.Seat, from, to, statesAfter, every int) []Step {
	steps, hiding := make([]Step, 0, (to-from+every-1)/every), l.hiding()
	for i, p := range l.moves[from:to] {
		n := from + i + 1
		if (i+1)%every != 0 && n != to {
			state.Apply(p.move)
			continue
		}
		step := Step{N: n, By: game.SeatName(state, p.by), Events: state.Events(p.move, viewer, []game.Event{})}
		if !hiding || viewer == p.by || viewer == game.Referee {
			step.Move = state.Text(p.move)
		}
		state.Apply(p.move)
		step.ToMove = l.moverName(state, n)
		if n > statesAfter {
			step.State = state.View(viewer)
		}
		steps = append(steps, step)
	}
	return steps
}

// moverName names who moves in state, the one after n moves.
func (l *line) moverName(state game.State, n int) *string {
	if n == len(l.moves) && l.over() {
		return nil
	}
	return new(game.SeatName(state, state.ToMove()))
}

package api

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// heldMoves is the list of legal moves that a compact stream's caller has. It is in the order of the moves' numbers,
// since sorting hundreds of them by their text would cost more than the rest of a view.
type heldMoves []game.Move

// advance replaces the legal moves of before with those of state, and appends the edits that do so for the caller:
// a text adds a move, a number n keeps the next n moves, and -n skips them. Moves that the edits do not reach are dropped.
func (h *heldMoves) advance(edits []any, before, state game.State, moves []game.Move) []any {
	old, kept := *h, 0
	endRun := func() {
		if kept > 0 {
			edits, kept = append(edits, kept), 0
		}
	}
	slices.Sort(moves)
	for _, move := range moves {
		text, skipped := state.Text(move), 0
		for skipped < len(old) && old[skipped] < move {
			skipped++
		}
		if old = old[skipped:]; skipped > 0 {
			endRun()
			edits = append(edits, -skipped)
		}
		if len(old) > 0 && old[0] == move && before.Text(move) == text {
			old, kept = old[1:], kept+1
		} else {
			endRun()
			edits = append(edits, text)
		}
	}
	endRun()
	*h = append((*h)[:0], moves...)
	return edits
}

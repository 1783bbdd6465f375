package coach

import "github.com/sandtable-games/sandtable/game"

// A look back covers a game's last maxMoves moves, and among those a seat's last maxDecisions decisions.
const (
	maxMoves     = 2000
	maxDecisions = 150
)

// History is a game so far.
type History struct {
	Start game.State
	Moves []game.Move
	// Delegated holds the indices of the moves that a bot made in a person's place. A debrief does not judge them.
	Delegated map[int]bool
}

// After returns a fresh copy of the state after n moves.
func (h History) After(n int) game.State {
	state := h.Start.Clone()
	for _, m := range h.Moves[:n] {
		state.Apply(m)
	}
	return state
}

// decision is the moves that follow the first from, up to the one that makes to.
type decision struct{ from, to int }

// delegated reports whether a bot made any of a decision's moves in a person's place.
func (h History) delegated(d decision) bool {
	for i := d.from; i < d.to; i++ {
		if h.Delegated[i] {
			return true
		}
	}
	return false
}

// decisions returns those that a seat has completed, and where the one under way began.
func (c Coach) decisions(h History, seat game.Seat) (made []decision, open int) {
	state := h.Start.Clone()
	for i, m := range h.Moves {
		own := state.ToMove() == seat && !resigns(state, m)
		ends := own && c.Ends(state, m)
		if ends {
			made = append(made, decision{open, i + 1})
		}
		if ends || !own {
			open = i + 1
		}
		state.Apply(m)
	}
	return made, open
}

// recent returns the decisions that a look back covers, but for those in which the player had no choice, and the move after which it begins.
func (c Coach) recent(h History, seat game.Seat) (choices []decision, from int) {
	made, _ := c.decisions(h, seat)
	from = max(len(h.Moves)-maxMoves, 0)
	state, n := h.After(from), from
	for _, d := range made {
		for ; n < d.from; n++ {
			state.Apply(h.Moves[n])
		}
		if d.from >= from && !h.delegated(d) && len(state.Legal(nil)) > 1 {
			choices = append(choices, d)
		}
	}
	if len(choices) > maxDecisions {
		choices = choices[len(choices)-maxDecisions:]
		from = choices[0].from
	}
	return choices, from
}

func resigns(state game.State, m game.Move) bool {
	if resigner, ok := state.(game.Resigner); ok {
		for seat := range state.Seats() {
			if m == resigner.Resignation(game.Seat(seat)) {
				return true
			}
		}
	}
	return false
}

// firstDecision cuts some moves off where a decision ends.
func (c Coach) firstDecision(state game.State, moves []game.Move) []game.Move {
	state = state.Clone()
	for i, m := range moves {
		if c.Ends(state, m) {
			return moves[:i+1]
		}
		state.Apply(m)
	}
	return moves
}

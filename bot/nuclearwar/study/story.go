package main

import (
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// story follows one game, move by move.
type story struct {
	moves          []string
	turns, attacks int
	ownTurns       []int
	start          int
	earlyDeath     bool
	retaliated     game.Seats
}

func (st *story) see(made int, state game.State) {
	s := state.(*nw.State)
	step, actor := s.Step()
	// A move that kills may also begin the next turn, and the death belongs to the one before.
	if players := len(st.ownTurns); st.turns <= fairTurns*players && s.Living() != 1<<players-1 {
		st.earlyDeath = true
	}
	if s.Turns() > st.turns {
		st.turns = s.Turns()
		st.ownTurns[actor]++
	}
	switch step {
	case nw.Starting:
		st.start = slices.Index(s.Seats(), strings.TrimPrefix(st.moves[made], "start "))
	case nw.Defending:
		st.attacks++
	case nw.Retaliating:
		st.retaliated = st.retaliated.With(actor)
	default:
	}
}

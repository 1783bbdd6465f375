package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
)

// A state that is not Secretive is given whole to bots, and its record to anyone. This file plays
// such a state at random, to find out whether it hides something all the same.

const (
	probeMoves = 2000
	// Views cost far more than moves. A secret lasts, so most states need not be looked at.
	probeOpening = 16
	probeStride  = 61
)

// undeclaredSecret describes something that a state hides without being Secretive, or returns "".
func undeclaredSecret(start State) string {
	// A browser is spared the time: its owner can read every secret anyway, and the same code is probed wherever else it runs.
	if _, ok := start.(Secretive); ok || runtime.GOOS == "js" || !viewersDiffer(start) {
		return ""
	}
	// That is no proof, since a view may name its viewer or turn the board round.
	// The proof is two cases that look the same to one viewer, but not to another.
	viewers, rng := viewersOf(start), rand.New(rand.NewPCG(2, 0))
	everyone, anyTwoStates := append(viewersOf(start), Referee), observations{}
	for state, played := range randomPlay(start) {
		twoMoves := observations{}
		for _, m := range []Move{played, Pick(state, rng.Uint64())} {
			after := state.Clone()
			after.Apply(m)
			views, withEvents := make([]digest, len(everyone)), make([]digest, len(everyone))
			for i, viewer := range everyone {
				views[i] = digestOf(after.ToMove(), after.View(viewer))
				withEvents[i] = digestOf(views[i], state.Events(m, viewer, []Event{}))
			}
			// A referee's view may hold more than the others', so long as their events tell them of it.
			if i := max(anyTwoStates.add(views[:len(viewers)]), twoMoves.add(withEvents)); i >= 0 {
				return fmt.Sprintf("%T is not a game.Secretive, but after %q it hides from %s what it shows to another: add Imagine and Reveals, or show it in every View",
					start, state.Text(m), cmp.Or(SeatName(start, everyone[i]), "the referee"))
			}
		}
	}
	return ""
}

type digest [sha256.Size]byte

func digestOf(values ...any) digest {
	data, _ := json.Marshal(values) // A view that cannot be written fails where it is first shown.
	return sha256.Sum256(data)
}

// observations maps what one viewer saw to what all the viewers saw at that time.
type observations map[observation][]digest

type observation struct {
	viewer int
	saw    digest
}

// add notes what each viewer sees. It returns the index of one who has seen the same before, while another has not, or -1.
func (o observations) add(seen []digest) int {
	for viewer, saw := range seen {
		key := observation{viewer, saw}
		if before, known := o[key]; known && !slices.Equal(before, seen) {
			return viewer
		}
		o[key] = seen
	}
	return -1
}

// randomPlay yields each state of some seeded games, with the move about to be made in it.
func randomPlay(start State) iter.Seq2[State, Move] {
	return func(yield func(State, Move) bool) {
		state, rng := start.Clone(), rand.New(rand.NewPCG(1, 0))
		for range probeMoves {
			if state.ToMove() == Nobody {
				state = start.Clone()
			}
			if _, picks := state.(Picker); state.ToMove() == Nobody || !picks && len(state.Legal(nil)) == 0 {
				return
			}
			m := Pick(state, rng.Uint64())
			if !yield(state, m) {
				return
			}
			state.Apply(m)
		}
	}
}

// viewersDiffer reports whether anyone is ever shown something other than the referee is.
func viewersDiffer(start State) bool {
	moves := 0
	for state, m := range randomPlay(start) {
		if moves++; moves > probeOpening && moves%probeStride != 0 {
			continue
		}
		view, events := state.View(Referee), state.Events(m, Referee, nil)
		for _, viewer := range viewersOf(state) {
			if !reflect.DeepEqual(state.View(viewer), view) || !reflect.DeepEqual(state.Events(m, viewer, nil), events) {
				return true
			}
		}
	}
	return false
}

func viewersOf(state State) (viewers []Seat) {
	for seat := range state.Seats() {
		viewers = append(viewers, Seat(seat))
	}
	return append(viewers, Spectator)
}

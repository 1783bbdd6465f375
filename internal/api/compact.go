package api

import (
	"encoding/json"
	"reflect"
	"sync"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/patch"
)

// heldGame is what a compact stream's caller has of the game, which the next view's patches go on from.
type heldGame struct {
	// The caller's view of state is built again when it is needed, which costs less than fetching it from memory.
	state game.State
	seat  game.Seat
	help  any
	legal heldMoves
}

// reusableHelp is a game's help that can build the next from itself, given the state that it is of.
// Both states are of one table, and the viewer is the same.
type reusableHelp interface {
	Next(before, state game.State, viewer game.Seat) any
}

// nextHelp returns a seat's help in a state, or nil if what is held is of no use for that.
func (h *heldGame) nextHelp(state game.State, seat game.Seat) any {
	if h != nil && h.seat == seat {
		if help, ok := h.help.(reusableHelp); ok {
			return help.Next(h.state, state, seat)
		}
	}
	return nil
}

// reusableView is a game's view that can be overwritten with another.
type reusableView interface {
	Fill(game.State, game.Seat)
}

// A compactBuilder makes compact views. Each lies in the builder's own memory, and lasts until the builder is released.
type compactBuilder struct {
	frame   CompactView
	view    View
	rich    Rich
	steps   stepList
	legal   []game.Move
	text    []byte
	patches []json.RawMessage // parts of text

	stateType   reflect.Type // of the game that the steps' state and these views are of
	last, spare any          // views of the game: the one that the next patch goes on from, and one to overwrite
}

var compactBuilders = sync.Pool{New: func() any {
	return &compactBuilder{frame: CompactView{Legal: []any{}}}
}}

// borrowBuilder returns a builder for the game that a state is of.
func borrowBuilder(state game.State) *compactBuilder {
	b, _ := compactBuilders.Get().(*compactBuilder)
	if of := reflect.TypeOf(state); of != b.stateType {
		b.stateType, b.steps.state, b.last, b.spare = of, nil, nil, nil
	}
	b.text, b.patches = b.text[:0], b.patches[:0]
	return b
}

// release keeps the builder for another view, unless a long catch-up has made it large.
func (b *compactBuilder) release() {
	if len(b.rich.Steps) <= stepStates {
		compactBuilders.Put(b)
	}
}

// build returns the part of a view that changes with every move, with the steps that follow from moves, and updates held.
func (b *compactBuilder) build(held *heldGame, at seatSnapshot, from int) *CompactView {
	if held.state == nil {
		b.last = nil
	} else {
		b.last = viewIn(b.last, held.state, held.seat)
	}
	b.rich = richGame(at, from, held)
	b.rich.Steps = b.steps.play(at, b.rich.From, func(n int, state game.State) any {
		if n == len(at.Moves) {
			return nil // The view's own state is the last step's.
		}
		return b.patchTo(state, at.seat)
	})
	b.view = View{Report: describe(at.Snapshot, outline{at.State}, at.seat), Version: at.Version, Rich: &b.rich}
	b.view.State = b.patchTo(at.State, at.seat)
	help := b.rich.Help
	if help != nil {
		b.rich.Help = b.patch(held.help, help)
	}
	if b.legal = b.legal[:0]; !b.view.Over && at.State.ToMove() == at.seat {
		b.legal = at.State.Legal(b.legal)
	}
	b.frame = CompactView{&b.view, held.legal.advance(b.frame.Legal[:0], held.state, at.State, b.legal)}
	held.state, held.seat, held.help = at.State, at.seat, help
	return &b.frame
}

// patchTo returns the patch from the view last built to a seat's view of a state.
func (b *compactBuilder) patchTo(state game.State, seat game.Seat) any {
	b.last, b.spare = viewIn(b.spare, state, seat), b.last
	return b.patch(b.spare, b.last)
}

// patch returns the patch between two values. If JSON cannot hold after, it returns that, so that the view fails as any other with it would.
func (b *compactBuilder) patch(before, after any) any {
	text, err := patch.Append(b.text, before, after)
	if err != nil {
		return after
	}
	b.text, b.patches = text, append(b.patches, text[len(b.text):])
	return &b.patches[len(b.patches)-1]
}

// viewIn returns a seat's view of a state, in the memory of a spare view if the game allows.
func viewIn(spare any, state game.State, seat game.Seat) any {
	if view, ok := spare.(reusableView); ok {
		view.Fill(state, seat)
		return spare
	}
	return state.View(seat)
}

// outline is a state to describe without its view or its moves.
type outline struct{ game.State }

func (outline) View(game.Seat) any            { return nil }
func (outline) Legal([]game.Move) []game.Move { return nil }

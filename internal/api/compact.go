package api

import (
	"cmp"
	"encoding/json"
	"reflect"
	"sync"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/patch"
	"github.com/sandtable-games/sandtable/internal/review"
)

// compactView is a rich view that goes on from the one before it in a stream.
// Its own fields hide the embedded ones of their names, and come first so that package patch can write it quickly.
type compactView struct {
	Version int        `json:"version"`
	Answers int        `json:"answers,omitempty"`
	Legal   []any      `json:"legal"` // edits, which heldMoves describes
	State   patch.JSON `json:"state"`
	Prompt  patch.JSON `json:"prompt,omitempty"`
	Help    patch.JSON `json:"help,omitempty"`
	Steps   patch.JSON `json:"steps"`
	game.Report
	Rich
}

// heldGame is what a compact stream's caller has of the game, which the next view's patches go on from.
type heldGame struct {
	// The caller's view of state is built again when it is needed, which costs less than fetching it from memory.
	state game.State
	moves int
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

// A compactBuilder makes compact views. Each lies in the builder's own memory, and lasts until the builder is released.
type compactBuilder struct {
	pool   *sync.Pool
	shared sharedSteps
	own    stepWriter

	view  compactView
	legal []game.Move
	steps patch.JSON
	text  []byte
}

// compactBuilders has a pool for each game's type of state, since a builder keeps states and views to overwrite.
var compactBuilders sync.Map

// borrowBuilder returns a builder for the game that a state is of. It is most often the one that was last released,
// so the seats of a table, whose views are built one after another, find what they share already written.
func borrowBuilder(state game.State) *compactBuilder {
	stored, ok := compactBuilders.Load(reflect.TypeOf(state))
	if !ok {
		stored, _ = compactBuilders.LoadOrStore(reflect.TypeOf(state), new(sync.Pool))
	}
	pool, _ := stored.(*sync.Pool)
	b, ok := pool.Get().(*compactBuilder)
	if !ok {
		b = &compactBuilder{pool: pool, view: compactView{Legal: []any{}}}
		b.shared.sharable, _ = state.View(game.Spectator).(sharableView)
	}
	return b
}

// release keeps the builder for another view, unless a long catch-up has made it large.
func (b *compactBuilder) release() {
	if b.view.Moves-b.view.From <= stepStates {
		b.pool.Put(b)
	}
}

// build returns the part of a view that changes with every move, with the steps that follow from moves, and updates held.
func (b *compactBuilder) build(held *heldGame, at seatSnapshot, from int) *compactView {
	v := &b.view
	*v = compactView{Version: at.Version, Legal: v.Legal[:0], Report: describe(at.Snapshot, outline{at.State}, at.seat), Rich: richGame(at, from)}
	b.own.reset(at.seat)
	v.Steps, v.State = b.writeSteps(held, at, v.From)
	if b.shared.sharable != nil && at.seat != at.State.ToMove() {
		v.Prompt = b.shared.waitingPrompt()
	} else {
		v.Prompt = b.own.writePrompt(at.Snapshot)
	}
	help := helpFor(&at.MoveLog, at.seat, held)
	if help != nil {
		v.Help = b.own.patch(held.help, help)
	}
	if b.legal = b.legal[:0]; !v.Over && at.State.ToMove() == at.seat {
		b.legal = at.State.Legal(b.legal)
	}
	v.Legal = held.legal.advance(v.Legal, held.state, at.State, b.legal)
	held.state, held.moves, held.seat, held.help = at.State, len(at.Moves), at.seat, help
	return v
}

// encode returns the JSON of the view last built.
func (b *compactBuilder) encode() (text json.RawMessage, err error) {
	b.text, err = patch.AppendJSON(b.text[:0], &b.view)
	return b.text, cmp.Or(err, b.own.err, b.shared.spectator.err)
}

// writeSteps returns the list of steps that follow from moves, and the patch that leads on to the view's own state.
func (b *compactBuilder) writeSteps(held *heldGame, at seatSnapshot, from int) (steps, state patch.JSON) {
	first, last := firstWithState(at, from), len(at.Moves)
	b.shared.load(at, first)
	// A caller who is new, has changed seats, is far behind or holds what an undo took back does not follow on.
	follows := held.state != nil && held.seat == at.seat && held.moves == first && from == first
	if !follows {
		b.own.startFrom(held.state, held.seat, first)
	}
	b.steps = append(b.steps[:0], '[')
	for _, step := range review.Steps(at.Snapshot, at.seat, from, first, first) {
		b.steps = append(append(b.steps, b.own.write(step)...), ',')
	}
	for n := first + 1; n <= last; n++ {
		var step writtenStep
		if (follows || n > first+1) && b.shared.serves(n, at.seat) {
			step = b.shared.step(n)
		} else {
			step = b.own.writeStep(&b.shared.playedSteps, n)
		}
		if b.steps, state = append(b.steps, step.text...), step.state; n < last {
			b.steps = append(b.steps, ',')
		}
	}
	switch {
	case first < last:
	case follows:
		state = unchanged
	default:
		state = b.own.patchTo(at.State, last)
	}
	b.steps = append(b.steps, ']')
	return b.steps, state
}

var unchanged = patch.JSON("{}")

// outline is a state to describe without its view or its moves.
type outline struct{ game.State }

func (outline) View(game.Seat) any            { return nil }
func (outline) Legal([]game.Move) []game.Move { return nil }

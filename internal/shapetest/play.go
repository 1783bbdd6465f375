package shapetest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// Validating is slow, so of all the moves only every sampleEvery-th is kept, and the first
	// samplesOfAKind that bring about each kind of event.
	sampleEvery    = 50
	samplesOfAKind = 20

	eventSchema = "GameEvent"
)

// findings is what some games sent.
type findings struct {
	// samples holds values by the name of their schema.
	samples map[string][]any
	// eventTypes and eventCounts are by kind of event.
	eventTypes  map[string]reflect.Type
	eventCounts map[string]int
	moves       int
}

func play(config Config) (*findings, error) {
	f := &findings{samples: map[string][]any{}, eventTypes: map[string]reflect.Type{}, eventCounts: map[string]int{}}
	rng := rand.NewPCG(1, 2)
	for _, text := range config.Records {
		record, err := game.Catalog{config.Game}.ReadRecord([]byte("{game: "+config.Game.Name+", "+text+"}"), nil)
		if err != nil {
			return nil, err
		}
		start, err := record.Replay(nil)
		if err != nil {
			return nil, err
		}
		if err := f.addRecord(record); err != nil {
			return nil, err
		}
		if resigner, ok := start.(game.Resigner); ok {
			f.makeMove(start.Clone(), resigner.Resignation(0))
		}
		for range config.Games {
			for state := start.Clone(); state.ToMove() != game.Nobody; {
				f.makeMove(state, game.Pick(state, rng.Uint64()))
			}
		}
	}
	for _, key := range config.Game.Phrases.Keys() {
		if kind, isEvent := strings.CutPrefix(key, "event."); isEvent && f.eventCounts[kind] == 0 {
			return nil, fmt.Errorf("no game had the event %q, so its shape is unknown; add a record that brings it about", kind)
		}
	}
	return f, nil
}

func (f *findings) add(schema string, value any) {
	f.samples[schema] = append(f.samples[schema], value)
}

func (f *findings) addRecord(record *game.Record) error {
	written, err := record.Edition.MarshalJSON()
	if err != nil {
		return err
	}
	draft, err := record.Edition.Game.ReadDraft(written)
	f.add("Edition", draft)
	f.add("Layout", record.Edition.Rules.Layout())
	if record.Position != nil {
		f.add("Position", record.Position)
	}
	return err
}

// makeMove applies a move. If that is one to sample, it keeps what each viewer is sent.
func (f *findings) makeMove(state game.State, m game.Move) {
	f.moves++
	sampled := f.moves%sampleEvery == 0
	for _, event := range state.Events(m, game.Referee, nil) {
		f.eventTypes[event.Kind] = reflect.TypeOf(event.Data)
		f.eventCounts[event.Kind]++
		sampled = sampled || f.eventCounts[event.Kind] <= samplesOfAKind
	}
	var viewers []game.Seat
	if sampled {
		viewers = []game.Seat{game.Spectator, game.Referee}
		for seat := range state.Seats() {
			viewers = append(viewers, game.Seat(seat))
		}
	}
	for _, viewer := range viewers {
		for _, event := range state.Events(m, viewer, nil) {
			f.add(eventSchema, event)
		}
	}
	state.Apply(m)
	for _, viewer := range viewers {
		f.add("State", state.View(viewer))
		if guide, ok := state.(game.Guide); ok {
			f.add("Help", guide.Help(viewer))
		}
	}
}

package table

import (
	"encoding/json"
	"fmt"

	"github.com/sandtable-games/sandtable/game"
)

// entry is one change to a table as the log holds it, in JSON. Later releases must read it alike.
type entry struct {
	At int64 `json:"at"` // milliseconds since 1970
	// Via names the writer among several servers, so that each knows its own entry from a twin.
	Via string `json:"via,omitempty"`

	// At most one of these is set.
	Open    *opening  `json:"open,omitempty"`
	Seat    *seating  `json:"seat,omitempty"`
	Chat    *saying   `json:"chat,omitempty"`
	Rematch *followUp `json:"rematch,omitempty"`
	Undo    *int      `json:"undo,omitempty"` // how many moves are kept

	// Moves come after that. By says who chose the first; the rest are chance's, or forced.
	By    chooser  `json:"by,omitempty"`
	Said  string   `json:"said,omitempty"` // what a player sent, if it differs from the first move
	Moves []string `json:"moves,omitempty"`
	// Continues joins the first move to the player's choice before it, as one action.
	Continues bool `json:"continues,omitempty"`
}

type chooser string

const (
	byServer chooser = ""
	byPlayer chooser = "player"
	byBot    chooser = "bot"
)

// opening is the first entry of every log.
type opening struct {
	Record    json.RawMessage `json:"record"`          // with its edition in full, and no moves
	Given     []string        `json:"given,omitempty"` // the moves of the record that the table branched from
	Bots      []string        `json:"bots"`            // for each seat a level, or nothing for a person
	Seed      string          `json:"seed"`
	Invite    string          `json:"invite"`
	TimeLimit int             `json:"time_limit,omitempty"`
}

// seating replaces all that is known of a seat.
type seating struct {
	Seat game.Seat `json:"seat"`
	occupant
}

// occupant is who sits in a seat: a bot, a person, or as yet nobody.
type occupant struct {
	Bot         string        `json:"bot,omitempty"`
	Token       []byte        `json:"token,omitempty"` // its hash
	Name        string        `json:"name,omitempty"`
	Entropy     string        `json:"entropy,omitempty"`
	Device      string        `json:"device,omitempty"` // likewise
	Preferences Preferences   `json:"preferences,omitzero"`
	Push        *Subscription `json:"push,omitempty"`
}

func (o *occupant) human() bool { return o.Token != nil }
func (o *occupant) open() bool  { return o.Token == nil && o.Bot == "" }

type saying struct {
	Seat game.Seat `json:"seat"`
	Text string    `json:"text"`
	Key  string    `json:"key,omitempty"`
}

type followUp struct {
	ID     string `json:"id"`
	Invite string `json:"invite"`
}

// redo returns the snapshot that a stored entry makes of base, which is nil before the first.
func (h *Hall) redo(base *snapshot, data []byte) (*snapshot, error) {
	var stored entry
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	if err := stored.check(base); err != nil {
		return nil, err
	}
	d := newDraft(base, stored.At)
	switch {
	case stored.Open != nil:
		from, err := h.storedOrigin(stored.Open.Record)
		if err != nil {
			return nil, err
		}
		if err := stored.Open.check(from); err != nil {
			return nil, err
		}
		if err := d.open(from, stored.Open); err != nil {
			return nil, err
		}
	case stored.Seat != nil:
		d.seat(stored.Seat.Seat, stored.Seat.occupant)
	case stored.Chat != nil:
		d.say(*stored.Chat)
	case stored.Rematch != nil:
		d.follow(stored.Rematch)
	case stored.Undo != nil:
		d.rewind(*stored.Undo)
	}
	d.entry.Said, d.entry.Continues = stored.Said, stored.Continues
	by := stored.By
	for _, text := range stored.Moves {
		move, err := game.ParseMove(d.state, text)
		if err == nil {
			err = d.checkChooser(move, by)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", len(d.moves)+1, err)
		}
		d.play(game.Option{Move: move, Text: text}, by)
		by = byServer
	}
	d.seal()
	return d.snapshot, nil
}

package match

import (
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// maxNotes is how many notes a table keeps, besides those on who holds a seat, which must not be pushed out of sight.
const maxNotes = 100

// NoteKind is what a note says.
type NoteKind string

const (
	noteTimeout   NoteKind = "timeout"
	noteKept      NoteKind = "kept"
	noteReplaced  NoteKind = "replaced"
	noteStandIn   NoteKind = "stand_in"
	noteReturned  NoteKind = "returned"
	noteLeft      NoteKind = "left"
	noteGiven     NoteKind = "given"
	noteReclaimed NoteKind = "reclaimed"
	noteClaimed   NoteKind = "claimed"
	notePaused    NoteKind = "paused"
	noteResumed   NoteKind = "resumed"
	noteDeclined  NoteKind = "declined_" // and the kind of proposal
)

// A Note is something that happened at the table, and not in the game. Anyone may know it.
type Note struct {
	N     int      `json:"n" doc:"Counts the table's notes from 1."`
	Kind  NoteKind `json:"kind" enum:"timeout,kept,replaced,stand_in,returned,left,given,reclaimed,claimed,paused,resumed,declined_pause,declined_abandon,declined_seat"`
	Seat  string   `json:"seat,omitempty"`
	Moves int      `json:"moves" doc:"How many moves there were."`
}

func (c *Change) note(kind NoteKind, seat game.Seat) {
	if !c.Started {
		return
	}
	note := Note{N: 1, Kind: kind, Moves: len(c.Moves)}
	if len(c.Notes) > 0 {
		note.N += c.Notes[len(c.Notes)-1].N
	}
	if seat != game.Nobody {
		note.Seat = c.SeatName(seat)
	}
	c.Notes = slices.DeleteFunc(append(slices.Clone(c.Notes), note), func(old Note) bool {
		return old.N <= note.N-maxNotes && old.Kind != noteGiven && old.Kind != noteReclaimed
	})
	c.changeRoom()
}

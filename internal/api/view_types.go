package api

import (
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/review"
)

// View is a table as one caller may know it.
type View struct {
	game.Report
	Version int `json:"version" doc:"Grows when the game starts and with each move or undo."`
	Answers int `json:"answers,omitempty" doc:"On a socket: the move_id of the move that this view answers."`
	*Rich
}

// Rich is the part of a view that is sent only when asked for.
type Rich struct {
	Revision    int                 `json:"revision" required:"false" doc:"Grows with every stored change, chat too."`
	Seat        *string             `json:"seat" required:"false" doc:"The caller's seat, or null for a spectator."`
	Table       *Room               `json:"table,omitempty" doc:"Absent from the view of a record."`
	Prompt      *game.Phrase        `json:"prompt,omitempty" doc:"What happens now, or why the game ended."`
	Help        any                 `json:"help,omitempty" doc:"The game's own odds, reaches and warnings."`
	CanUndo     bool                `json:"can_undo" required:"false"`
	Preferences *match.Preferences  `json:"preferences,omitempty" doc:"The caller's own."`
	Push        string              `json:"push,omitempty" enum:"on,gone,refused,unreachable" doc:"With preferences, if the caller has subscribed: on, or what became of the last notice."`
	PushID      string              `json:"push_id,omitempty" doc:"With push: the first 8 bytes of the SHA-256 of the subscription's endpoint, in hex, by which a browser knows its own."`
	Chat        []match.ChatLine    `json:"chat,omitzero" required:"false" nullable:"false" doc:"The last 100 lines."`
	Remarks     []match.TableRemark `json:"remarks,omitempty" nullable:"false" doc:"The last 60, and every bet that was not changed."`
	From        int                 `json:"from" required:"false" doc:"The steps follow this many moves. Forget any later step that you hold: an undo took it back."`
	Steps       []review.Step       `json:"steps" required:"false" nullable:"false" doc:"What happened since the version that the caller last saw. At most the last 20,000, of which only the last 200 have a state."`
}

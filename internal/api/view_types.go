package api

import (
	"time"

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

// CompactView is a rich view that goes on from the one before it in a stream.
type CompactView struct {
	*View
	// Legal hides the view's. It holds edits, which heldMoves describes.
	Legal []any `json:"legal"`
}

// Rich is the part of a view that is sent only when asked for.
type Rich struct {
	Revision    int                `json:"revision" required:"false" doc:"Grows with every stored change, chat too."`
	Seat        *string            `json:"seat" required:"false" doc:"The caller's seat, or null for a spectator."`
	Table       *Room              `json:"table,omitempty" doc:"Absent from the view of a record."`
	Prompt      *game.Phrase       `json:"prompt,omitempty" doc:"What happens now, or why the game ended."`
	Help        any                `json:"help,omitempty" doc:"The game's own odds, reaches and warnings."`
	CanUndo     bool               `json:"can_undo" required:"false"`
	Preferences *match.Preferences `json:"preferences,omitempty" doc:"The caller's own."`
	Chat        []match.ChatLine   `json:"chat,omitzero" required:"false" nullable:"false" doc:"The last 100 lines."`
	From        int                `json:"from" required:"false" doc:"The steps follow this many moves. Forget any later step that you hold: an undo took it back."`
	Steps       []review.Step      `json:"steps" required:"false" nullable:"false" doc:"What happened since the version that the caller last saw. At most the last 20,000, of which only the last 200 have a state."`
}

// Room is who is at a table, and on what terms.
type Room struct {
	ID           string     `json:"id"`
	Game         string     `json:"game"`
	Edition      string     `json:"edition" doc:"The edition's name."`
	Changes      []string   `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the nearest built-in one."`
	Started      bool       `json:"started"`
	Seats        []SeatInfo `json:"seats" nullable:"false"`
	Spectators   int        `json:"spectators"`
	TimeLimit    int        `json:"time_limit" doc:"Seconds for a decision, or 0 for no limit."`
	Deadline     *time.Time `json:"deadline,omitempty" doc:"When a bot will make the present decision."`
	Now          time.Time  `json:"now" doc:"The server's clock, to set against the deadline."`
	Commitment   string     `json:"commitment" doc:"The hash of the dice's secret seed."`
	Unchecked    int        `json:"unchecked" doc:"How many first moves came from a record, and so not from these dice."`
	Invite       string     `json:"invite,omitempty" doc:"For seated players only."`
	Rematch      *Rematch   `json:"rematch,omitempty"`
	HintsAllowed bool       `json:"hints_allowed"`
}

// SeatInfo is what anyone may know of a seat.
type SeatInfo struct {
	Seat      string `json:"seat"`
	Name      string `json:"name"`
	Kind      string `json:"kind" enum:"open,human,bot"`
	Bot       string `json:"bot,omitempty" doc:"A bot's level."`
	StandIn   string `json:"stand_in,omitempty" doc:"The level of the bot that plays for this person."`
	Screen    string `json:"screen,omitempty" doc:"If people share a screen, the first of their seats."`
	Connected bool   `json:"connected"`
	Hints     bool   `json:"hints" doc:"Whether this person consents to hints."`
}

// Rematch is the table that follows another. Its seats are taken in the usual way.
type Rematch struct {
	ID     string `json:"id"`
	Invite string `json:"invite,omitempty" doc:"For seated players only."`
	Seat   string `json:"seat,omitempty" doc:"The seat that the caller has next."`
}

// Package teaching is what a kit gives the server for a newcomer's first games. It is kept out of
// bot.Kit's own fields, which are promised to other programs.
package teaching

import (
	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// Aids is the value of a kit's Teaching. Any part may be missing.
type Aids struct {
	// Expert is what the coach knows of the game. All that it says is in the kit's Phrases.
	Expert coach.Expert
	// Ladder has the short games between the lessons and the full one, in order.
	Ladder []Scenario
	// WinRates is the table of wins between the levels from which an even match is offered, as scripts/winrates writes it.
	WinRates []byte
}

// Scenario is one short game of a ladder.
type Scenario struct {
	// ID names it in addresses, and in the client's messages.
	ID string
	// Seat is the player's, and Opponent the level of the bot in every other.
	Seat, Opponent string
	// Record is a record's file, with an edition and a position.
	Record []byte
}

// Of returns a kit's aids, which are empty if it has none.
func Of(kit bot.Kit) Aids {
	aids, _ := kit.Teaching.(Aids)
	return aids
}

// Package game says what a game must implement, and reads and writes its editions and records.
//
// A game is a pure state machine over small integer moves, and chance is one more player.
// A played game is its list of moves. Rules read no clock and draw no random number.
//
// Secretive, Picker, Resigner, Guide, Reporter and Warner are optional. No edition can be read of a
// game that has only part of one, has a method of one with a slip in its name or its signature, or is
// seen in random play to hide something without being Secretive.
package game

import "math/rand/v2"

// Move is a decision or an outcome of chance. Its bits mean something only to its own game.
type Move uint32

// Seat is a player's place at the table, counted from 0, or one of the constants below.
type Seat int8

// Movers and viewers that are not players.
const (
	Chance    Seat = -1 // deals, draws and rolls
	Nobody    Seat = -2 // is to move once the game is over
	Spectator Seat = -3 // sees what anyone may
	Referee   Seat = -4 // sees everything
)

// Seats is a set of seats.
type Seats uint32

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return seat >= 0 && s>>uint(seat)&1 != 0 }

// With returns the set with seat added.
func (s Seats) With(seat Seat) Seats { return s | 1<<uint(seat) }

// State is one moment of one game. Only Apply and CopyFrom change it, so any number of
// goroutines may call its other methods at once.
type State interface {
	// Seats names the seats in order. The caller must not change the slice.
	Seats() []string
	// ToMove returns a seat, Chance, or Nobody when the game is over.
	ToMove() Seat
	// Legal appends each distinct legal move once, in an order fixed by what the mover knows.
	Legal(moves []Move) []Move
	// Weight returns how likely a legal chance move is, relative to the others.
	Weight(m Move) int
	// Apply makes a move that came from Legal or Parse. It checks nothing and does not allocate.
	Apply(m Move)
	// Winners is empty until the game is over, and may stay so.
	Winners() Seats

	// Clone returns an independent copy.
	Clone() State
	// CopyFrom overwrites the state with another of the same game, without allocating.
	CopyFrom(other State)

	// Text writes a move as a record holds it.
	Text(m Move) string
	// Parse returns the legal move that text names, or a *Phrase that says why there is none.
	// The text is in the form that NormalMove gives. Call it through ParseMove.
	Parse(text string) (Move, error)

	// View builds what viewer may know, as a value for encoding/json.
	View(viewer Seat) any
	// Events appends what viewer would see happen if the legal move m were made now.
	Events(m Move, viewer Seat, events []Event) []Event
}

// Event is one thing that happened, as data that a client translates, animates and reads aloud.
type Event struct {
	Kind string `json:"kind"`
	Data any    `json:"data,omitempty"`
}

// Secretive is a State that hides things from its seats. Any other is open to all.
type Secretive interface {
	// Imagine overwrites world with a state that agrees with all that viewer has seen.
	// The result depends only on what viewer may know and on the numbers that it takes from rng.
	Imagine(viewer Seat, world State, rng *rand.Rand)
	// Reveals reports whether the legal move m shows anything hidden, which rules out undoing it.
	Reveals(m Move) bool
}

// Picker is a State that can choose a random move faster than by listing them all.
type Picker interface {
	// Pick returns the legal move that 64 random bits select: evenly for a seat, by weight for chance.
	Pick(bits uint64) Move
}

// Resigner is a State in which a seat may give up at any moment.
type Resigner interface {
	// Resignation returns seat's move for that. Parse and Apply accept it; Legal never lists it.
	Resignation(seat Seat) Move
}

// Guide is a State that helps people play, so that a client needs no rule of its own.
// Like View, its answers hold nothing that viewer may not know.
type Guide interface {
	// Prompt says in one sentence what happens now, or at the end, why the game ended as it did.
	Prompt(viewer Seat) *Phrase
	// Help builds odds, reaches, warnings and the like, as a value for encoding/json.
	Help(viewer Seat) any
	// Forced returns the move to make for the seat to move without asking, if there is one.
	// A discreet seat is still asked wherever not asking would give away something hidden.
	Forced(discreet bool) (Move, bool)
}

// Reporter is a State that tells a simulator more than who won.
type Reporter interface {
	// Ending names how a finished game ended, from a short fixed list. It does not allocate.
	Ending() string
	// Tally counts what the legal move m would add to the Charts.
	Tally(m Move, count func(chart, key string))
	// Charts describes how to draw the tallies.
	Charts() []Chart
}

// Chart is a bar for each key that Tally counted under Name or, with Cells, a heat map of hexes.
type Chart struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Cells []Cell `json:"cells,omitempty"`
}

// Cell is the centre of a heat map's hex, drawn with points up. Neighbours lie 1 apart.
type Cell struct {
	Key string  `json:"key"`
	X   float64 `json:"x"`
	Y   float64 `json:"y"`
}

package nuclearwar

import (
	"strconv"

	"github.com/sandtable-games/sandtable/game"
)

// Verb is the first word of a move.
type Verb uint8

// The players' verbs.
const (
	PlaySecret Verb = iota
	Place
	Target
	Hold
	Pass
	Intercept
	Fire
	Drop
	Done
	Keep
	Rearm

	// Chance's verbs use Card for a kind of population card, a result or the first die, and Warhead for the second.
	deal
	draw
	start
	throw
	spin
)

var verbNames = [...]string{
	PlaySecret: "secret", Place: "place", Target: "target", Hold: "hold", Pass: "pass", Intercept: "intercept",
	Fire: "fire", Drop: "drop", Done: "done", Keep: "keep", Rearm: "rearm",
	deal: "deal", draw: "draw", start: "start", throw: "roll", spin: "spin",
}

var rollTexts = func() (texts [dieFaces][dieFaces]string) {
	for first := range texts {
		for second := range texts[first] {
			texts[first][second] = verbNames[throw] + " " + strconv.Itoa(first+1) + " " + strconv.Itoa(second+1)
		}
	}
	return texts
}()

// Action is a move taken apart. Fields that its verb does not use are zero, but a secret
// that is played without a seat has game.Nobody.
type Action struct {
	Verb Verb
	// Card is the card played or laid, or the carrier fired.
	Card Kind
	// Warhead is the warhead fired or dropped.
	Warhead Kind
	Seat    game.Seat
}

// ActionOf takes a move apart.
func ActionOf(m game.Move) Action {
	return Action{Verb: Verb(m), Card: Kind(m >> 8), Warhead: Kind(m >> 16), Seat: game.Seat(m >> 24)}
}

// Move puts the action together.
func (a Action) Move() game.Move {
	return game.Move(a.Verb) | game.Move(a.Card)<<8 | game.Move(a.Warhead)<<16 | game.Move(uint8(a.Seat))<<24
}

// Text writes a move as a record holds it.
func (s *State) Text(m game.Move) string {
	a, r := ActionOf(m), s.rules
	verb := verbNames[a.Verb]
	switch a.Verb {
	case deal:
		return verb + " " + strconv.Itoa(r.values[a.Card])
	case throw:
		return rollTexts[a.Card-1][a.Warhead-1]
	case spin:
		return verb + " " + r.Results[a.Card].ID
	case draw:
		return r.drawTexts[a.Card]
	case Place, Intercept:
		return verb + " " + r.id(a.Card)
	case start, Target:
		return verb + " " + seatNames[a.Seat]
	case PlaySecret:
		if a.Seat == game.Nobody {
			return verb + " " + r.id(a.Card)
		}
		return verb + " " + r.id(a.Card) + " " + seatNames[a.Seat]
	case Fire:
		return verb + " " + r.id(a.Card) + " " + r.id(a.Warhead) + " " + seatNames[a.Seat]
	case Drop:
		return verb + " " + r.id(a.Warhead) + " " + seatNames[a.Seat]
	default:
		return verb
	}
}

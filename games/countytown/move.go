package countytown

import (
	"strconv"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/hex"
)

// Verb is a move's first word.
type Verb uint8

// The verbs. The first four take a unit and a space, the next three a unit, and Roll the die in place of a unit.
const (
	Place Verb = iota
	Move
	Attack
	Retreat
	Join
	Disrupt
	Advance
	Roll
	End
	Fight
	Shell
	Hold
	Stay
	resign
)

var verbNames = []string{
	"place", "move", "attack", "retreat", "join", "disrupt", "advance", "roll", "end", "fight", "shell", "hold", "stay", "resign",
}

// NewMove builds a move. What its verb does not take must be 0.
func NewMove(verb Verb, u Unit, space hex.Space) game.Move {
	return game.Move(verb)<<16 | game.Move(u)<<8 | game.Move(space)
}

// SplitMove returns what NewMove was given.
func SplitMove(m game.Move) (Verb, Unit, hex.Space) { return Verb(m >> 16), Unit(m >> 8), hex.Space(m) }

// Text writes a move as a record holds it.
func (s *State) Text(m game.Move) string {
	verb, u, space := SplitMove(m)
	word := verbNames[verb]
	switch verb {
	case Place:
		return s.rules.placeTexts[u].with(space)
	case Move:
		return s.rules.moveTexts[u].with(space)
	case Retreat:
		return word + " " + s.rules.id(u) + " " + spaceNames[space]
	case Attack:
		return word + " " + spaceNames[space] + " " + s.rules.id(u)
	case Join, Disrupt, Advance:
		return word + " " + s.rules.id(u)
	case Roll:
		return word + " " + strconv.Itoa(int(u))
	case resign:
		return word + " " + seatNames[u]
	default:
		return word
	}
}

// Apply makes a legal move.
func (s *State) Apply(m game.Move) {
	switch verb, u, space := SplitMove(m); verb {
	case Place:
		s.place(u, space)
	case Move:
		s.move(u, space)
	case End:
		s.endPhase()
	case Attack:
		s.attack(u, space)
	case Join:
		s.join(u)
	case Fight:
		s.closeAttack()
	case Shell:
		s.fireShell()
	case Hold:
		s.await(Rolling, game.Chance)
	case Roll:
		s.roll(uint8(u))
	case Disrupt:
		s.disrupt(u)
	case Retreat:
		s.retreat(u, space)
	case Advance:
		s.advance(u)
	case Stay:
		s.endFight()
	case resign:
		s.resigned = game.Seat(u)
		s.finish()
	}
}

// Package match says what an entry in a table's log does to its game: seats, moves, undo, chat, the clock,
// and what its people agree on.
//
// A Snapshot never changes. A Change makes the next one, with the entry that brings it about, and Replay
// does the same from stored entries. There is no goroutine, lock or I/O here, and the time is always given.
package match

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"hash/maphash"
	"slices"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// Origin is where a game starts: an edition, a number of players and perhaps a position.
// Tables with the same origin share one.
type Origin struct {
	Record game.Record     // with no moves
	Stored json.RawMessage // the same, as the log holds it
	Start  game.State
	// Changes are the keys in which its edition is not a built-in one.
	Changes []string
	// Encoded gives what each player's browser asks for, and makes it once.
	Encoded func() (EncodedEdition, error)
}

// EncodedEdition is the JSON of an edition and of its layout.
type EncodedEdition struct{ Edition, Layout json.RawMessage }

// Snapshot is a table after some of its log. Nothing in it may be changed: the next one
// only appends to its slices, or copies them.
type Snapshot struct {
	MoveLog
	Origin *Origin
	Terms  *Terms

	Revision int // entries in the log
	// RoomRevision is the revision at which anything but the game and the chat last changed.
	RoomRevision int
	Version      int
	versions     []versionInfo // one for each version so far
	Changed      int64         // when the version last grew, in milliseconds

	Seats   []Occupant
	Started bool
	dice    dice.Dice
	rolls   int // chance's moves so far

	Listed    bool       // anyone may take an open seat
	Reserved  game.Seats // the open seats that only the people of the table before may take
	wasListed bool
	barred    []string // the devices of those who were removed

	clock
	Paused    bool
	Proposals []Proposal // those that are open
	refused   refusedProposals
	Notes     []Note
	notices   []PendingNotice
	// uncounted is how many entries are about notices, throws and flights, of which a move brings only a few.
	uncounted int

	timeline
	Remarks        []TableRemark
	RemarkRevision int
	remarkMarks    []remarkMark // one for each ever made
	evening        *Evening     // nil in its first game
	EveningEnded   bool

	Chat         []ChatLine // but for the lines of those who left or were erased
	ChatRevision int
	chatMarks    []chatMark // one for each line ever said
	Rematch      *NextTable
}

// versionInfo is how a version came about.
type versionInfo struct {
	said  uint64    // the fingerprint of the move that a player sent
	moves int32     // how long the game then was
	by    game.Seat // that player, or Nobody
	undo  bool      // the player took moves back instead
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint identifies a move's normal text, so that a retry is known without keeping the text.
func fingerprint(normal string) uint64 { return maphash.String(fingerprintSeed, normal) }

// HashSecret returns the form in which a secret is kept.
func HashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Identify returns the seat that a token is for, or Spectator for no token.
func (s *Snapshot) Identify(token string) (game.Seat, error) {
	if token == "" {
		return game.Spectator, nil
	}
	return s.IdentifyHash(HashSecret(token))
}

// IdentifyHash is Identify for a token's hash.
func (s *Snapshot) IdentifyHash(hash []byte) (game.Seat, error) {
	switch seat, former := s.findToken(hash); {
	case seat == game.Nobody:
		return game.Spectator, badToken()
	case former >= 0:
		return game.Spectator, seatGivenAway()
	default:
		return seat, nil
	}
}

// findToken returns the seat that a token is or was for, or Nobody, and its place among that seat's former ones, or -1.
func (s *Snapshot) findToken(hash []byte) (seat game.Seat, former int) {
	is := func(other []byte) bool { return subtle.ConstantTimeCompare(other, hash) == 1 }
	for seat := range s.SeatCount() {
		if who := &s.Seats[seat]; is(who.Token) {
			return seat, -1
		} else if former := slices.IndexFunc(who.former, is); former >= 0 {
			return seat, former
		}
	}
	return game.Nobody, -1
}

// Owns returns the seat that a token is for or can reclaim.
func (s *Snapshot) Owns(token string) (seat game.Seat, ok bool) {
	seat, _ = s.findToken(HashSecret(token))
	return seat, seat != game.Nobody
}

// SeatCount returns how many seats there are.
func (s *Snapshot) SeatCount() game.Seat { return game.Seat(len(s.Seats)) }

// SeatName returns the game's name for a seat.
func (s *Snapshot) SeatName(seat game.Seat) string { return game.SeatName(s.State, seat) }

// ByStandIn reports whether a bot chose the move at an index for a person.
func (s *Snapshot) ByStandIn(index int) bool {
	played := s.Moves[index]
	return played.ByBot && s.Seats[played.By].Human()
}

// Mover returns who is to move, or nil if the game has not started or is over.
func (s *Snapshot) Mover() *Occupant {
	if seat := s.State.ToMove(); s.Started && seat >= 0 && !s.Over() {
		return &s.Seats[seat]
	}
	return nil
}

// People counts the seats that a person has.
func (s *Snapshot) People() (count int) {
	for i := range s.Seats {
		if s.Seats[i].Human() {
			count++
		}
	}
	return count
}

// stillIn reports whether a seat has not been put out of a game that may go on without it.
func (s *Snapshot) stillIn(seat game.Seat) bool { return living(s.State).Has(seat) }

func living(state game.State) game.Seats {
	if survivors, eliminates := state.(interface{ Living() game.Seats }); eliminates {
		return survivors.Living()
	}
	return ^game.Seats(0)
}

// everyone reports whether all the people at the table want something.
func (s *Snapshot) everyone(wants func(Preferences) bool) bool {
	for i := range s.Seats {
		if s.Seats[i].Human() && !wants(s.Seats[i].Preferences) {
			return false
		}
	}
	return true
}

// HintsAllowed reports whether a person plays alone, or all consent.
func (s *Snapshot) HintsAllowed() bool {
	return s.People() == 1 || s.everyone(func(p Preferences) bool { return p.Hints })
}

// Entropy returns what the players mixed into the dice.
func (s *Snapshot) Entropy() []string {
	entropy := []string{}
	for i := range s.Seats {
		if s.Seats[i].Entropy != "" {
			entropy = append(entropy, s.Seats[i].Entropy)
		}
	}
	return entropy
}

// KeptSince returns how many of the moves that there were at a version have stood ever since.
func (s *Snapshot) KeptSince(version int) int {
	if version < 0 {
		return len(s.Moves)
	}
	if version == 0 || version > s.Version {
		return 0
	}
	kept := len(s.Moves)
	for _, m := range s.versions[version:] {
		kept = min(kept, int(m.moves))
	}
	return kept
}

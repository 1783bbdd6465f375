package table

import (
	"crypto/sha256"
	"crypto/subtle"
	"hash/maphash"
	"time"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

// snapshot is a table after some of its log. Once published it never changes: the next one
// only appends to its slices, or copies them.
type snapshot struct {
	line
	origin *origin
	terms  *opening

	revision int // entries in the log
	version  int
	versions []milestone // one for each version so far
	changed  int64       // when the version last grew, in milliseconds

	seats   []occupant
	started bool
	dice    dice.Dice
	rolls   int // chance's moves so far

	chat    []ChatLine   // the latest lines
	sayings []sayingMark // one for each line ever said
	rematch *followUp
}

// milestone is how a version came about.
type milestone struct {
	said  uint64    // the fingerprint of the move that a player sent
	moves int32     // how long the game then was
	by    game.Seat // that player, or Nobody
	undo  bool      // the player took moves back instead
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint identifies a move's normal text, so that a retry is known without keeping the text.
func fingerprint(normal string) uint64 { return maphash.String(fingerprintSeed, normal) }

func hashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// identify returns the seat that a token is for, or Spectator for no token.
func (s *snapshot) identify(token string) (game.Seat, error) {
	if token == "" {
		return game.Spectator, nil
	}
	hash := hashSecret(token)
	for seat := range s.seatCount() {
		if subtle.ConstantTimeCompare(s.seats[seat].Token, hash) == 1 {
			return seat, nil
		}
	}
	return game.Spectator, badToken()
}

func (s *snapshot) seatCount() game.Seat { return game.Seat(len(s.seats)) }

func (s *snapshot) seatName(seat game.Seat) string { return game.SeatName(s.state, seat) }

// mover returns who is to move, or nil if the game has not started or is over.
func (s *snapshot) mover() *occupant {
	if seat := s.state.ToMove(); s.started && seat >= 0 && !s.over() {
		return &s.seats[seat]
	}
	return nil
}

// deadline returns when the person to move runs out of time, or the zero time.
func (s *snapshot) deadline() time.Time {
	if mover := s.mover(); mover == nil || !mover.human() || mover.Preferences.StandIn != "" || s.terms.TimeLimit == 0 {
		return time.Time{}
	}
	return time.UnixMilli(s.changed).Add(time.Duration(s.terms.TimeLimit) * time.Second).UTC()
}

// botToMove returns the level of the bot that should make the next move, if one should.
func (s *snapshot) botToMove(now time.Time) string {
	mover := s.mover()
	if mover == nil {
		return ""
	}
	level := mover.Bot + mover.Preferences.StandIn // At most one is set.
	if deadline := s.deadline(); !deadline.IsZero() && !now.Before(deadline) {
		level = timeoutLevel
	}
	if searches(level) && s.people() > 0 && s.everyone(func(p Preferences) bool { return p.Hurry }) {
		return hurriedLevel
	}
	return level
}

// due returns when any server should see to this table, or the zero time.
func (s *snapshot) due(now time.Time) time.Time {
	if s.botToMove(now) != "" {
		return now.Add(botLease)
	}
	return s.deadline()
}

func (s *snapshot) people() (count int) {
	for i := range s.seats {
		if s.seats[i].human() {
			count++
		}
	}
	return count
}

// everyone reports whether all the people at the table want something.
func (s *snapshot) everyone(wants func(Preferences) bool) bool {
	for i := range s.seats {
		if s.seats[i].human() && !wants(s.seats[i].Preferences) {
			return false
		}
	}
	return true
}

func (s *snapshot) hintsAllowed() bool {
	return s.people() == 1 || s.everyone(func(p Preferences) bool { return p.Hints })
}

func (s *snapshot) entropy() []string {
	entropy := []string{}
	for i := range s.seats {
		if s.seats[i].Entropy != "" {
			entropy = append(entropy, s.seats[i].Entropy)
		}
	}
	return entropy
}

// keptSince returns how many of the moves that there were at a version have stood ever since.
func (s *snapshot) keptSince(version int) int {
	if version < 0 {
		return len(s.moves)
	}
	if version == 0 || version > s.version {
		return 0
	}
	kept := len(s.moves)
	for _, m := range s.versions[version:] {
		kept = min(kept, int(m.moves))
	}
	return kept
}

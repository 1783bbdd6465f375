package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// Erase takes a token's person from the table, with their name and their chat. A bot plays on for them.
// Entries that hold those are still in the log; see Redact.
func (c *Change) Erase(token string) error {
	seat, former := c.findToken(HashSecret(token))
	switch {
	case seat == game.Nobody:
		return nil
	case former >= 0:
		// The seat is somebody else's now, and only the right to reclaim it goes.
		return c.act(action{Kind: "rekey", Seat: seat, N: former + 1, Token: unmatchedHash})
	}
	return c.act(action{Kind: "erase", Seat: seat})
}

// unmatchedHash is a hash that no token is known to have.
var unmatchedHash = make([]byte, sha256.Size)

func (c *Change) erase(a action) error {
	if !c.Started {
		c.vacate(a.Seat)
		return nil
	}
	who := c.occupant(a.Seat)
	*who = Occupant{Token: unmatchedHash, Entropy: who.Entropy, Tenure: Tenure{Joined: who.Joined, Erased: true, former: who.former}}
	c.moveChat(a.Seat, game.Nobody)
	if !c.Over() {
		who.Away, who.Preferences = true, Preferences{StandIn: absentLevel, Hints: true, Hurry: true}
		c.note(noteLeft, a.Seat)
	}
	return nil
}

// Deserted reports whether no person has a seat, can reclaim one, or has one reserved.
func (s *Snapshot) Deserted() bool {
	return s.Reserved == 0 && !slices.ContainsFunc(s.Seats, func(who Occupant) bool {
		return who.Human() && !who.Erased || slices.ContainsFunc(who.former, func(hash []byte) bool { return !bytes.Equal(hash, unmatchedHash) })
	})
}

// Redact returns, by their place in a log, entries to put in the place of those that hold the name, the chat, the device
// or the subscription of whoever once held a token. The log plays as before. It passes over anyone who still has a seat.
func Redact(entries [][]byte, token string, find OriginFinder) (map[int][]byte, error) {
	hash, people := HashSecret(token), map[int]bool{}
	var seats [][]Occupant
	last, err := Replay(nil, entries, find, func(s *Snapshot) {
		seats = append(seats, s.Seats)
		for _, who := range s.Seats {
			if bytes.Equal(who.Token, hash) {
				people[who.Joined] = true
			}
		}
	})
	if err != nil {
		return nil, err
	}
	for _, who := range last.Seats {
		if who.Human() && !who.Erased {
			delete(people, who.Joined)
		}
	}
	redacted := map[int][]byte{}
	for i, data := range entries {
		var e entry
		if err := json.Unmarshal(data, &e); err != nil {
			return nil, err
		}
		switch {
		case e.Seat != nil && people[seats[i][e.Seat.Seat].Joined]:
			e.Seat.Name, e.Seat.Device, e.Seat.Push = "", "", nil
		case e.Chat != nil && people[seats[i][e.Chat.Seat].Joined]:
			e.Chat.Text, e.Chat.Key = "…", ""
		case e.Action != nil && e.Action.Kind == "request_seat" && people[seats[i][e.Action.Seat].Joined]:
			e.Action.Text = "" // the device
		default:
			continue
		}
		if redacted[i], err = json.Marshal(&e); err != nil {
			return nil, err
		}
	}
	return redacted, nil
}

// EntryTime returns when an entry was written, in milliseconds.
func EntryTime(data []byte) (int64, error) {
	var e struct{ At int64 }
	if err := json.Unmarshal(data, &e); err != nil || !validTime(e.At) {
		return 0, errors.Join(errors.New("the entry has no time"), err)
	}
	return e.At, nil
}

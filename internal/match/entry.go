package match

import (
	"encoding/json"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

// entry is one change to a table as the log holds it, in JSON. Later releases must read it alike.
type entry struct {
	At int64 `json:"at"` // milliseconds since 1970
	// Via names the writer among several servers, so that each knows its own entry from a twin.
	Via string `json:"via,omitempty"`

	// At most one of these is set.
	Open    *Terms       `json:"open,omitempty"`
	Seat    *seating     `json:"seat,omitempty"`
	Chat    *chatEntry   `json:"chat,omitempty"`
	Remark  *remarkEntry `json:"remark,omitempty"`
	Rematch *NextTable   `json:"rematch,omitempty"`
	Undo    *int         `json:"undo,omitempty"` // how many moves are kept
	Action  *action      `json:"action,omitempty"`

	// Moves come after that. By says who chose the first; the rest are chance's, or forced.
	By    chooser  `json:"by,omitempty"`
	Said  string   `json:"said,omitempty"` // what a player sent, if it differs from the first move
	Moves []string `json:"moves,omitempty"`
	// Continues joins the first move to the player's choice before it, as one action.
	Continues bool `json:"continues,omitempty"`
	// Late names the limit that ran out, if a bot chose the first move for that reason.
	Late limit `json:"late,omitempty"`

	// Notices are stored with their cause, so that no restart can lose one.
	Notices []Notice `json:"notices,omitempty"`
}

type chooser string

const (
	byServer chooser = ""
	byPlayer chooser = "player"
	byBot    chooser = "bot"
)

// Terms is the first entry of every log.
type Terms struct {
	Record      json.RawMessage `json:"record"`          // with its edition in full, and no moves
	Given       []string        `json:"given,omitempty"` // the moves of the record that the table branched from
	Bots        []string        `json:"bots"`            // for each seat a level, or nothing for a person
	Seed        string          `json:"seed"`
	Invite      string          `json:"invite"`
	TimeLimit   int             `json:"time_limit,omitempty"`
	TurnLimit   int             `json:"turn_limit,omitempty"`
	Live        bool            `json:"live,omitempty"`         // its people mean to play in one sitting
	Listed      bool            `json:"listed,omitempty"`       // it begins in the lobby
	Reserved    game.Seats      `json:"reserved,omitempty"`     // for the people of the table before
	ReservedKey string          `json:"reserved_key,omitempty"` // the secret behind their own invitations
	Party       *Timing         `json:"party,omitempty"`
	Evening     *Evening        `json:"evening,omitempty"`
	ScreenKey   string          `json:"screen_key,omitempty"` // that of the table before
}

// seating replaces all that is known of a seat.
type seating struct {
	Seat game.Seat `json:"seat"`
	Occupant
}

// Occupant is who sits in a seat: a bot, a person, or as yet nobody.
type Occupant struct {
	Bot         string        `json:"bot,omitempty"`
	Token       []byte        `json:"token,omitempty"` // its hash
	Name        string        `json:"name,omitempty"`
	Entropy     string        `json:"entropy,omitempty"`
	Device      string        `json:"device,omitempty"` // likewise
	Preferences Preferences   `json:"preferences,omitzero"`
	Push        *Subscription `json:"push,omitempty"`
	Again       bool          `json:"again,omitempty"` // they came from the table before, to the seat that was next for them
	Tenure      `json:"-"`
}

// Tenure is what has become of a person since they sat down. It follows from the log, and is in no entry.
type Tenure struct {
	// Joined is the revision at which they sat down, which tells them from any other occupant.
	Joined int
	// Away is set while a bot that they did not ask for has the seat.
	Away bool
	// Erased is set once they have had their name and chat deleted.
	Erased bool
	// PushFault is the last outcome, unless the notice was sent.
	PushFault Delivery

	former       [][]byte // the hashes of tokens that the seat was given away from, oldest first
	missedSince  int64    // when the table began to wait for a decision that a bot then made
	standInSince int64    // when they last chose a stand-in
	timeouts     int      // turns that ran out since their last move
}

// Human reports whether a person has the seat.
func (o *Occupant) Human() bool { return o.Token != nil }

func (o *Occupant) open() bool { return o.Token == nil && o.Bot == "" }

type chatEntry struct {
	Seat game.Seat `json:"seat"`
	Text string    `json:"text"`
	Key  string    `json:"key,omitempty"`
}

// NextTable is the table of a rematch.
type NextTable struct {
	ID          string `json:"id"`
	Invite      string `json:"invite"`
	ReservedKey string `json:"reserved_key,omitempty"`
}

// Preferences is how a person wants their seat played.
type Preferences struct {
	Forced     bool   `json:"forced"`
	AlwaysPass bool   `json:"always_pass"`
	Hints      bool   `json:"hints"`
	Hurry      bool   `json:"hurry"`
	StandIn    string `json:"stand_in"`
	Returning  bool   `json:"returning,omitempty"`
}

// Subscription is a browser's PushSubscription, as its toJSON method gives it.
type Subscription struct {
	_        struct{}         `additionalProperties:"true"`
	Endpoint string           `json:"endpoint" maxLength:"2048"`
	Keys     SubscriptionKeys `json:"keys"`
}

// SubscriptionKeys lets the server encrypt messages for one browser.
type SubscriptionKeys struct {
	P256dh string `json:"p256dh" maxLength:"200"`
	Auth   string `json:"auth" maxLength:"100"`
}

// IDLength is how many characters name a table.
const IDLength = 16

// ValidID reports whether a table could have this name, which is in lower-case base32.
func ValidID(id string) bool {
	return len(id) == IDLength && !strings.ContainsFunc(id, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '2' || r > '7') })
}

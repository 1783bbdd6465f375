package table

import (
	"encoding/json"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// View is a table as one caller may know it.
type View struct {
	game.Report
	Version int `json:"version" doc:"Grows when the game starts and with each move or undo."`
	*Rich
}

// Rich is the part of a view that is sent only when asked for.
type Rich struct {
	Revision    int          `json:"revision" required:"false" doc:"Grows with every stored change, chat too."`
	Seat        *string      `json:"seat" required:"false" doc:"The caller's seat, or null for a spectator."`
	Table       *Room        `json:"table,omitempty" doc:"Absent from the view of a record."`
	Prompt      *game.Phrase `json:"prompt,omitempty" doc:"What happens now, or why the game ended."`
	Help        any          `json:"help,omitempty" doc:"The game's own odds, reaches and warnings."`
	CanUndo     bool         `json:"can_undo" required:"false"`
	Preferences *Preferences `json:"preferences,omitempty" doc:"The caller's own."`
	Chat        []ChatLine   `json:"chat" required:"false" nullable:"false" doc:"The last 100 lines."`
	From        int          `json:"from" required:"false" doc:"The steps follow this many moves. Forget any later step that you hold: an undo took it back."`
	Steps       []Step       `json:"steps" required:"false" nullable:"false" doc:"What happened since the version that the caller last saw. At most the last 20,000, of which only the last 200 have a state."`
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

// Preferences is how a person wants their seat played.
type Preferences struct {
	Forced     bool   `json:"forced"`
	AlwaysPass bool   `json:"always_pass"`
	Hints      bool   `json:"hints"`
	Hurry      bool   `json:"hurry"`
	StandIn    string `json:"stand_in"`
}

// PreferenceChanges names the preferences to change. The others stay.
type PreferenceChanges struct {
	Forced     *bool   `json:"forced,omitempty" doc:"The server makes this seat's forced moves."`
	AlwaysPass *bool   `json:"always_pass,omitempty" doc:"It makes them even where that gives away something hidden."`
	Hints      *bool   `json:"hints,omitempty" doc:"Consent to hints."`
	Hurry      *bool   `json:"hurry,omitempty" doc:"When every person asks for it, bots play by rule of thumb, at once."`
	StandIn    *string `json:"stand_in,omitempty" doc:"The level of a bot to play this seat, or empty to take the seat back."`
}

// MoveRequest is a seat's move.
type MoveRequest struct {
	Version   int    `json:"version" doc:"The version of the view that the move answers."`
	Move      string `json:"move"`
	Continues bool   `json:"continues,omitempty" doc:"It belongs to the same action as this seat's move before."`
}

// UndoRequest asks to take back a choice.
type UndoRequest struct {
	Version int  `json:"version"`
	Action  bool `json:"action,omitempty" doc:"Take back the last action, with all the moves that continued it. Such a request is safe to resend."`
}

// ChatRequest is something to say.
type ChatRequest struct {
	Text string `json:"text"`
	Key  string `json:"key,omitempty" maxLength:"64" doc:"Any text that is new for each line. A line that is resent with its key is said once."`
}

// ChatLine is something that a player said.
type ChatLine struct {
	N    int       `json:"n" doc:"Counts the table's lines from 1."`
	Seat string    `json:"seat"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	Key  string    `json:"key,omitempty" doc:"The key that it was sent with."`
}

// Step is one move as a viewer saw it.
type Step struct {
	N      int          `json:"n" doc:"How many moves there are with this one."`
	By     string       `json:"by" doc:"A seat, or chance."`
	Move   string       `json:"move,omitempty" doc:"Absent while it could show something hidden."`
	Events []game.Event `json:"events" nullable:"false"`
	ToMove *string      `json:"to_move" doc:"Who moves next."`
	State  any          `json:"state,omitempty" doc:"The game's own view after the move."`
}

// History is a stretch of a game.
type History struct {
	Version int     `json:"version"`
	Moves   int     `json:"moves" doc:"How many moves the whole game has."`
	From    int     `json:"from" doc:"The steps follow this many moves."`
	ToMove  *string `json:"to_move" doc:"Who moves first."`
	State   any     `json:"state" doc:"The game's own view before the first step."`
	Steps   []Step  `json:"steps" nullable:"false"`
}

// Setup asks for a new table.
type Setup struct {
	Game      string          `json:"game,omitempty" doc:"Needed unless a record is given."`
	Edition   json.RawMessage `json:"edition,omitempty" doc:"A built-in edition's name, or an edition written in place."`
	Seats     []string        `json:"seats" nullable:"false" maxItems:"32" doc:"In seat order: human, or bot:random, bot:easy, bot:normal or bot:hard."`
	TimeLimit int             `json:"time_limit,omitempty" minimum:"0" maximum:"31536000" doc:"Seconds for a decision, after which a bot makes it."`
	Record    json.RawMessage `json:"record,omitempty" doc:"A record to play on from, with its own edition."`
}

// Invitation leads to a new table.
type Invitation struct {
	ID     string `json:"id"`
	Invite string `json:"invite" doc:"The secret that lets its holder take a seat."`
}

// Claim asks for a seat.
type Claim struct {
	Invite      string             `json:"invite" required:"false"`
	Name        string             `json:"name,omitempty"`
	Entropy     string             `json:"entropy,omitempty" pattern:"^[0-9a-f]{0,64}$" doc:"Random hex digits to mix into the dice."`
	Claim       string             `json:"claim,omitempty" minLength:"16" maxLength:"128" doc:"A random secret. Sending the same one again gives the same token."`
	Device      string             `json:"device,omitempty" maxLength:"128" doc:"Seats claimed with the same text are shown as sharing a screen."`
	Preferences *PreferenceChanges `json:"preferences,omitempty"`
}

// Summary is a table in a list.
type Summary struct {
	ID      string     `json:"id"`
	Game    string     `json:"game"`
	Edition string     `json:"edition" doc:"The edition's name."`
	Changes []string   `json:"changes,omitempty" nullable:"false" doc:"The top-level keys in which the edition differs from the nearest built-in one."`
	Started bool       `json:"started"`
	Over    bool       `json:"over"`
	ToMove  *string    `json:"to_move"`
	Winners []string   `json:"winners" nullable:"false"`
	Moves   int        `json:"moves"`
	Version int        `json:"version"`
	Seats   []SeatInfo `json:"seats" nullable:"false"`
	Updated time.Time  `json:"updated" doc:"When the version last grew."`
}

// Components is an edition with what a client needs to draw it.
type Components struct {
	Edition any `json:"edition" doc:"The edition in full."`
	Layout  any `json:"layout" doc:"The game's own."`
}

// Ruling says whether a move would be accepted.
type Ruling struct {
	Legal bool         `json:"legal"`
	Why   *game.Phrase `json:"why,omitempty"`
}

// Hint is a suggested move, with any that are meant to follow it.
type Hint struct {
	Version int          `json:"version" doc:"The version that the hint is for."`
	Moves   []string     `json:"moves" nullable:"false"`
	Reason  *game.Phrase `json:"reason,omitempty"`
}

// Chances is how each seat's prospects changed over a game.
type Chances struct {
	Seats  []string      `json:"seats" nullable:"false"`
	Every  int           `json:"every" doc:"How many moves lie between two points: as asked for, or more in a game of over 20,000 moves."`
	Points []ChancePoint `json:"points" nullable:"false" doc:"One before the first move, one after every so many, and one after the last."`
}

// ChancePoint is each seat's estimated chance to win after a move.
type ChancePoint struct {
	N       int       `json:"n"`
	By      string    `json:"by,omitempty" doc:"Who moved: a seat, or chance, in which case the change was luck."`
	Chances []float64 `json:"chances" nullable:"false" doc:"In seat order, from 0 to 1."`
}

// DiceCheck is the result of checking a finished game's dice.
type DiceCheck struct {
	Valid      bool     `json:"valid"`
	Fault      string   `json:"fault,omitempty"`
	Checked    int      `json:"checked" doc:"How many of chance's moves were checked."`
	Unchecked  int      `json:"unchecked" doc:"How many first moves came from a record."`
	Commitment string   `json:"commitment"`
	Seed       string   `json:"seed"`
	Entropy    []string `json:"entropy" nullable:"false"`
}

// Replay is a record played through.
type Replay struct {
	Game   string   `json:"game"`
	Seats  []string `json:"seats" nullable:"false"`
	Record any      `json:"record" doc:"The record as the product writes it."`
	Components
	View    *View      `json:"view" doc:"The rich view after the last move."`
	History *History   `json:"history"`
	Dice    *DiceCheck `json:"dice,omitempty" doc:"The check of its dice, if the record has what that needs."`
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

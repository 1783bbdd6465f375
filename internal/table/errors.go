package table

import (
	"errors"

	"github.com/sandtable-games/sandtable/game"
)

// Kind sorts refusals by what the caller can do about them.
type Kind int

// The kinds of refusal.
const (
	Invalid      Kind = iota // the request can never succeed here
	Unauthorized             // it needs a seat's token
	Forbidden                // it is not for this caller
	NotFound                 // what it names does not exist
	Conflict                 // the table has moved on, or is not ready
	Unavailable              // the store failed; it may be tried again
	Damaged                  // the table's log cannot be replayed; only the host can mend it
)

// Refusal is why a request changed nothing.
type Refusal struct {
	Kind  Kind
	Why   *game.Phrase
	cause error
}

// Error returns the reason in English.
func (r *Refusal) Error() string { return r.Why.Error() }

// Unwrap returns the cause, which is for the host's log and not for callers.
func (r *Refusal) Unwrap() error { return r.cause }

// Phrases holds what this package says to people.
var Phrases = new(game.Phrasebook)

func refusal(kind Kind, key, english string) func(pairs ...any) *Refusal {
	wording := Phrases.Add("problem."+key, "", english)
	return func(pairs ...any) *Refusal { return &Refusal{Kind: kind, Why: wording(pairs...)} }
}

var (
	noTable       = refusal(NotFound, "no_table", "there is no such table")
	noSeat        = refusal(NotFound, "no_seat", "there is no such seat; the seats are {{seats}}")
	noToken       = refusal(Unauthorized, "no_token", "this needs a seat's token")
	badToken      = refusal(Unauthorized, "bad_token", "that token is for no seat at this table")
	badInvite     = refusal(Forbidden, "bad_invite", "that invitation is not for this table")
	notYourMove   = refusal(Forbidden, "not_your_move", "it is not your move")
	notYourSide   = refusal(Forbidden, "not_your_side", "you may resign only for your own side")
	gameIsOver    = refusal(Forbidden, "game_over", "the game is over")
	stillHidden   = refusal(Forbidden, "still_hidden", "that is shown only when the game is over")
	noConsent     = refusal(Forbidden, "no_consent", "hints need the consent of every player")
	seatTaken     = refusal(Conflict, "seat_taken", "that seat is taken")
	notStarted    = refusal(Conflict, "not_started", "the game starts when every seat is taken")
	staleVersion  = refusal(Conflict, "stale", "the table is now at version {{version}}")
	nothingToUndo = refusal(Invalid, "nothing_to_undo", "you can take back only your own moves, and only until chance, another seat's move or something hidden is shown")
	noGame        = refusal(Invalid, "no_game", "there is no such game; the games are {{games}}")
	badSeatKind   = refusal(Invalid, "bad_seat_kind", "a seat is human, or bot: and one of {{levels}}")
	badLevel      = refusal(Invalid, "bad_level", "a bot's level is one of {{levels}}")
	badSeatCount  = refusal(Invalid, "bad_seat_count", "this game needs from {{fewest}} to {{most}} seats")
	recordClash   = refusal(Invalid, "record_clash", "a record brings its own game and edition")
	recordIsOver  = refusal(Invalid, "record_over", "the record's game is over; leave out its last moves to play on")
	tooManyMoves  = refusal(Invalid, "too_many_moves", "a record may have at most {{limit}} moves")
	nameTooLong   = refusal(Invalid, "name_too_long", "a name may have at most {{limit}} characters")
	badChat       = refusal(Invalid, "chat_length", "a line of chat needs from 1 to {{limit}} characters")
	tooMuchTalk   = refusal(Invalid, "too_much_talk", "a table keeps at most {{limit}} lines of chat and changes of setting")
	storeFailed   = refusal(Unavailable, "store_failed", "the server cannot reach its database; nothing is lost, so try again shortly")
	tableDamaged  = refusal(Damaged, "table_damaged", "this table's saved game is damaged and cannot be opened; the host may have a backup")
	diskFull      = refusal(Unavailable, "disk_full", "the server's disk is full, so this was not saved; try again when the host has made room")
)

// illegal wraps the rules' reason for refusing a move.
func illegal(err error) error {
	if why, ok := errors.AsType[*game.Phrase](err); ok {
		return &Refusal{Kind: Invalid, Why: why}
	}
	return err
}

// storeFault counts and logs a failure of the store, and returns what the caller is told.
func (h *Hall) storeFault(err error) error {
	h.storeFaults.Add(1)
	h.faultLog.Do(func() { h.Log.Error("the database failed", "error", err) })
	fault := storeFailed()
	if h.DiskFull != nil && errors.Is(err, h.DiskFull) {
		fault = diskFull()
	}
	fault.cause = err
	return fault
}

func isKind(err error, kind Kind) bool {
	refused, ok := errors.AsType[*Refusal](err)
	return ok && refused.Kind == kind
}

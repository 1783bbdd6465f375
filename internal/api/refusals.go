package api

import "github.com/sandtable-games/sandtable/internal/refusal"

var (
	stillHidden  = refusal.Declare(refusal.Forbidden, "still_hidden", "that is shown only when the game is over")
	noConsent    = refusal.Declare(refusal.Forbidden, "no_consent", "hints need the consent of every player")
	badSeatKind  = refusal.Declare(refusal.Invalid, "bad_seat_kind", "a seat is human, or bot: and one of {{levels}}")
	recordClash  = refusal.Declare(refusal.Invalid, "record_clash", "a record brings its own game and edition")
	recordIsOver = refusal.Declare(refusal.Invalid, "record_over", "the record's game is over; leave out its last moves to play on")
	tooManyMoves = refusal.Declare(refusal.Invalid, "too_many_moves", "a record may have at most {{limit}} moves")
	nameOrSeat   = refusal.Declare(refusal.Invalid, "name_or_seat", "give either a name or a seat")
	nothingGiven = refusal.Declare(refusal.Invalid, "nothing_given", "give either {{key}} or file")
)

// NotFound refuses a call whose address names nothing.
var NotFound = refusal.Declare(refusal.NotFound, "not_found", "there is nothing at this address")

// NoLobby refuses what needs a lobby, where the host has switched it off.
var NoLobby = refusal.Declare(refusal.Forbidden, "no_lobby", "this server has no lobby; a seat needs an invitation")

package api

import "github.com/sandtable-games/sandtable/internal/refusal"

var (
	stillHidden  = refusal.Declare(refusal.Forbidden, "still_hidden", "that is shown only when the game is over")
	noConsent    = refusal.Declare(refusal.Forbidden, "no_consent", "hints need the consent of every player")
	badSeatKind  = refusal.Declare(refusal.Invalid, "bad_seat_kind", "a seat is human, or bot: and one of {{levels}}")
	recordClash  = refusal.Declare(refusal.Invalid, "record_clash", "a record brings its own game and edition")
	recordIsOver = refusal.Declare(refusal.Invalid, "record_over", "the record's game is over; leave out its last moves to play on")
	tooManyMoves = refusal.Declare(refusal.Invalid, "too_many_moves", "a record may have at most {{limit}} moves")
	nothingGiven = refusal.Declare(refusal.Invalid, "nothing_given", "give either {{key}} or file")
)

// NotFound refuses a call whose address names nothing.
var NotFound = refusal.Declare(refusal.NotFound, "not_found", "there is nothing at this address")

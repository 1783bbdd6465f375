package match

import (
	"errors"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

var (
	noSeat        = refusal.Declare(refusal.NotFound, "no_seat", "there is no such seat; the seats are {{seats}}")
	noToken       = refusal.Declare(refusal.Unauthorized, "no_token", "this needs a seat's token")
	badToken      = refusal.Declare(refusal.Unauthorized, "bad_token", "that token is for no seat at this table")
	badInvite     = refusal.Declare(refusal.Forbidden, "bad_invite", "that invitation is not for this table")
	notYourMove   = refusal.Declare(refusal.Forbidden, "not_your_move", "it is not your move")
	notYourSide   = refusal.Declare(refusal.Forbidden, "not_your_side", "you may resign only for your own side")
	gameIsOver    = refusal.Declare(refusal.Forbidden, "game_over", "the game is over")
	seatTaken     = refusal.Declare(refusal.Conflict, "seat_taken", "that seat is taken")
	notStarted    = refusal.Declare(refusal.Conflict, "not_started", "the game starts when every seat is taken")
	staleVersion  = refusal.Declare(refusal.Conflict, "stale", "the table is now at version {{version}}")
	nothingToUndo = refusal.Declare(refusal.Invalid, "nothing_to_undo", "you can take back only your own moves, and only until chance, another seat's move or something hidden is shown")
	badLevel      = refusal.Declare(refusal.Invalid, "bad_level", "a bot's level is one of {{levels}}")
	nameTooLong   = refusal.Declare(refusal.Invalid, "name_too_long", "a name may have at most {{limit}} characters")
	badChat       = refusal.Declare(refusal.Invalid, "chat_length", "a line of chat needs from 1 to {{limit}} characters")
	tooMuchTalk   = refusal.Declare(refusal.Invalid, "too_much_talk", "a table keeps at most {{limit}} lines of chat and changes of setting")
)

// illegal wraps the rules' reason for refusing a move.
func illegal(err error) error {
	if why, ok := errors.AsType[*game.Phrase](err); ok {
		return &refusal.Error{Kind: refusal.Invalid, Why: why}
	}
	return err
}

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

	seatGivenAway = refusal.Declare(refusal.Unauthorized, "seat_given_away", "the others gave this seat to somebody who asked for it; this token can reclaim it")
	seatReserved  = refusal.Declare(refusal.Conflict, "seat_reserved", "that seat is kept for a player of the last game")
	notInLobby    = refusal.Declare(refusal.Forbidden, "not_in_lobby", "this table is not open to you; a seat needs an invitation")
	wasRemoved    = refusal.Declare(refusal.Forbidden, "was_removed", "you were removed from this table")
	hasStarted    = refusal.Declare(refusal.Conflict, "has_started", "the game has already started")
	notTheMaker   = refusal.Declare(refusal.Forbidden, "not_the_maker", "only the player who opened the table may do that")
	tablePaused   = refusal.Declare(refusal.Conflict, "paused", "the game is paused")
	timeIsUp      = refusal.Declare(refusal.Conflict, "time_is_up", "the time for that turn has run out")
	notAbsent     = refusal.Declare(refusal.Conflict, "not_absent", "that player has not been absent for long enough")
	clockDecides  = refusal.Declare(refusal.Conflict, "clock_decides", "this table has a time limit, so a bot moves when time runs out")
	notForTwo     = refusal.Declare(refusal.Invalid, "not_for_two", "only a game between two people can be claimed")
	ownerIsHere   = refusal.Declare(refusal.Conflict, "owner_is_here", "that seat's player is connected")
	tooFewToAgree = refusal.Declare(refusal.Conflict, "too_few_to_agree", "too few other people are at this table to vouch for you; it takes {{needed}}")
	tooManyAsks   = refusal.Declare(refusal.Invalid, "too_many_requests_for_seats", "a table takes at most {{limit}} requests for a seat")
	justDeclined  = refusal.Declare(refusal.Conflict, "just_declined", "your last proposal has only just ended; ask again after the next move")
	noSay         = refusal.Declare(refusal.Forbidden, "no_say", "that is for the players who are still in the game to decide")
)

// illegal wraps the rules' reason for refusing a move.
func illegal(err error) error {
	if why, ok := errors.AsType[*game.Phrase](err); ok {
		return &refusal.Error{Kind: refusal.Invalid, Why: why}
	}
	return err
}

package game

import "github.com/sandtable-games/sandtable/internal/document"

// maxMoveBytes is the longest text that is read as a move.
const maxMoveBytes = 400

// Phrases holds what this package says to people, whatever the game.
var Phrases = new(Phrasebook)

var (
	gameOver    = Phrases.Add("refusal.game_over", "", "the game is over")
	emptyMove   = Phrases.Add("refusal.empty_move", "", "the move is empty")
	moveTooLong = Phrases.Add("refusal.move_too_long", "", "a move may be at most {{limit}} bytes long")
)

// NormalMove returns a move's text in lower case and half-width letters, with single spaces.
func NormalMove(text string) string { return document.Fold(text) }

// ParseMove returns the legal move that text names, however it was typed.
// The error is a *Phrase that says why the move is refused.
func ParseMove(state State, text string) (Move, error) {
	if len(text) > maxMoveBytes {
		return 0, moveTooLong("limit", maxMoveBytes)
	}
	if state.ToMove() == Nobody {
		return 0, gameOver()
	}
	if text = NormalMove(text); text == "" {
		return 0, emptyMove()
	}
	return state.Parse(text)
}

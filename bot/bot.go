// Package bot holds the players that work for any game. Each game's know-how is in a package beneath.
package bot

import (
	"context"

	"github.com/sandtable-games/sandtable/game"
)

// Bot plays one seat. It may remember a plan between calls, but must cope with any state,
// since moves are taken back and seats change hands.
type Bot interface {
	// Choose returns a legal move for the seat, which is to move. When ctx ends, it answers at once.
	Choose(ctx context.Context, sight game.Sight) game.Move
}

// Options says how a bot is to play.
type Options struct {
	// Seed decides all of the bot's random choices.
	Seed uint64
	// Budget is how much a search bot may try for one decision or plan; 0 is its level's default.
	Budget int
	// Timed makes a search bot also stop by the clock, as people expect at a table.
	// Without it, the seed and the budget alone decide its moves.
	Timed bool
	// Threads is how many cores it may use; 0 means 1.
	Threads int
}

// Maker returns a new bot.
type Maker func(Options) Bot

// Advice is a hint: a move, any that are meant to follow it, and the reason.
type Advice struct {
	Moves  []game.Move
	Reason *game.Phrase
}

// Kit is a game with its bots. Wherever a field but Game is nil, the general search stands in.
type Kit struct {
	Game               *game.Game
	Easy, Normal, Hard Maker
	// Advise gives a hint to the seat, which is to move.
	Advise func(ctx context.Context, sight game.Sight, options Options) Advice
	// Chances estimates each seat's chance to win in about a millisecond. It sees everything,
	// so it is for reviewing finished games. The same state and seed give the same answer.
	Chances func(state game.State, seed uint64) []float64
	// Phrases holds the reasons that Advise gives.
	Phrases *game.Phrasebook
	// Novice is the level below Easy: it plays with a purpose, and errs as beginners do.
	Novice Maker
	// Teaching is for this module's server: a coach, scenarios and win rates. Other programs leave it nil.
	Teaching any
}

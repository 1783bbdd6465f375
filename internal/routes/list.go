package routes

import (
	"context"
	"time"

	"github.com/sandtable-games/sandtable/internal/api"
)

// Host is the service behind the routes, with what differs from one way in to another.
type Host struct {
	Calls *api.Service
	// ShareURL returns the address that a caller's friends should use, if there is one.
	ShareURL func(context.Context) string
	// AllowTrial refuses a caller who may not have trial games played now.
	AllowTrial func(context.Context) error
	// BalanceTime is the longest that one test of an edition's balance may run.
	BalanceTime time.Duration
}

// Routes lists the routes that answer with one JSON value.
func (h *Host) Routes() []Route {
	return []Route{
		New("list-games", "GET /api/games", "List the games", 0, h.listGames),
		New("get-built-in-edition", "GET /api/games/{game}/editions/{name}", "Get a built-in edition", 0, h.builtInEdition),
		New("list-scenarios", "GET /api/games/{game}/scenarios", "List a game's scenarios", 0, h.ladder),
		New("get-schema", "GET /api/schemas/{file}", "Get a JSON Schema: record.json, or a game's name and .json", 0, h.schema),

		New("create-table", "POST /api/tables", "Open a table", Creates|OpensTable, h.createTable),
		New("take-seat", "POST /api/tables/{id}/seats/{seat}", "Take a seat", 0, h.takeSeat),
		New("seat-bot", "PUT /api/tables/{id}/bots/{seat}", "Fill an open seat with a bot", 0, h.seatBot),
		New("get-view", "GET /api/tables/{id}", "Get the view", 0, h.view),
		New("move", "POST /api/tables/{id}/moves", "Make a move", 0, h.move),
		New("undo", "POST /api/tables/{id}/undo", "Take back your last move", 0, h.undo),
		New("why", "POST /api/tables/{id}/why", "Ask whether a move is legal, and why not", 0, h.why),
		New("hint", "POST /api/tables/{id}/hint", "Ask for a hint", Analyses, h.hint),
		New("set-preferences", "PUT /api/tables/{id}/preferences", "Change how your seat is played", 0, h.prefer),
		New("chat", "POST /api/tables/{id}/chat", "Say something", 0, h.chat),
		New("rematch", "POST /api/tables/{id}/rematch", "Open the next table, with seats rotated", OpensTable, h.rematch),
		New("join-rematch", "POST /api/tables/{id}/rematch/seat", "Take your seat at the next table", 0, h.joinRematch),
		New("check-invitation", "POST /api/tables/{id}/invitation", "Ask whether an invitation is this table's", 0, h.checkInvitation),
		New("next-games", "POST /api/tables/{id}/next", "Get an even match and an easier one, after a game", 0, h.nextGames),
		New("get-edition", "GET /api/tables/{id}/edition", "Get the table's edition", 0, h.tableEdition),
		New("get-history", "GET /api/tables/{id}/history", "Get the game's steps", 0, h.history),
		New("get-record", "GET /api/tables/{id}/record", "Get the record, unless it would show something hidden", 0, h.record),
		New("get-chances", "GET /api/tables/{id}/chances", "Get a finished game's winning chances", Analyses, h.tableChances),
		New("verify", "GET /api/tables/{id}/verify", "Check a finished game's dice", 0, h.verify),
		New("list-summaries", "POST /api/summaries", "Summarise tables", 0, h.summaries),

		New("remark", "POST /api/tables/{id}/remarks", "Send a stamp, show cards, bet or choose a headline", 0, h.remark),
		New("ask-for-time", "POST /api/tables/{id}/time", "As a party's target, stop the missile's flight", 0, h.askForTime),
		New("throw", "POST /api/tables/{id}/throw", "As a party's attacker, have your roll shown now", 0, h.throw),
		New("end-evening", "POST /api/tables/{id}/podium", "End a run of rematches with its podium", 0, h.endEvening),

		New("get-warnings", "GET /api/tables/{id}/warnings", "Get what the seat to move may have overlooked", Analyses, h.warnings),
		New("get-standing", "GET /api/tables/{id}/standing", "Get your chance to win, and where a lost game turned", Analyses, h.standing),
		New("get-debrief", "GET /api/tables/{id}/debrief", "Get the decisions that cost a seat most in a finished game", Analyses, h.debrief),
		New("retry", "POST /api/tables/{id}/retry", "Grade a second try at a finished game's decision", Analyses, h.retry),
		New("replay-debrief", "POST /api/replay/debrief", "Get the decisions that cost a seat most in a record", Analyses, h.recordDebrief),
		New("replay-retry", "POST /api/replay/retry", "Grade a second try at a record's decision", Analyses, h.recordRetry),

		New("replay", "POST /api/replay", "Replay a record", 0, h.replay),
		New("replay-history", "POST /api/replay/history", "Get a record's steps", 0, h.recordHistory),
		New("replay-chances", "POST /api/replay/chances", "Get a record's winning chances", Analyses, h.recordChances),
		New("check-edition", "POST /api/editions/check", "Check an edition", Long, h.checkEdition),
		New("pack-link", "POST /api/links", "Pack a record into the text of a link", 0, h.packLink),
		New("unpack-link", "POST /api/links/open", "Get the record that a link holds", 0, h.unpackLink),

		New("list-puzzles", "GET /api/games/{game}/puzzles", "List a game's puzzles", 0, h.listPuzzles),
		New("get-puzzle", "GET /api/games/{game}/puzzles/{id}", "Get a puzzle", Analyses, h.getPuzzle),
		New("grade-puzzle", "POST /api/games/{game}/puzzles/{id}/grade", "Grade an answer to a puzzle", Analyses, h.gradePuzzle),
	}
}

// Lines is an answer that comes a line at a time, until it is whole or ctx ends.
type Lines func(ctx context.Context, send func(api.BalanceLine))

// Balance returns the one route that answers with Lines.
func (h *Host) Balance() Call[Request[api.BalanceRequest], Lines] {
	return New("balance", "POST /api/editions/balance", "Play bots on an edition, with a line of results as they come", Analyses,
		func(_ context.Context, in *Request[api.BalanceRequest]) (Lines, error) {
			plan, err := h.Calls.PlanBalance(in.Body)
			return func(ctx context.Context, send func(api.BalanceLine)) {
				h.Calls.RunBalance(ctx, plan, h.BalanceTime, send)
			}, err
		})
}

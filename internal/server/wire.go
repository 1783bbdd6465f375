package server

import (
	"encoding/json"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/table"
)

// offer is what this server has for a new visitor.
type offer struct {
	Games    []gameInfo `json:"games" nullable:"false"`
	Version  string     `json:"version" doc:"The server's release."`
	ShareURL string     `json:"share_url,omitempty" doc:"For a caller on the server's own machine: the address that friends should use."`
	MaxName  int        `json:"max_name" doc:"The most characters in a player's name."`
	MaxChat  int        `json:"max_chat" doc:"The most characters in a line of chat."`
}

type gameInfo struct {
	Name     string        `json:"name"`
	Editions []editionInfo `json:"editions" nullable:"false" doc:"The built-in ones. The first is the default."`
	Bots     []string      `json:"bots" nullable:"false" doc:"The levels, weakest first."`
	Hidden   bool          `json:"hidden" doc:"Whether seats have secrets from each other."`
	Resign   bool          `json:"resign" doc:"Whether a seat may resign."`
}

type editionInfo struct {
	Name       string   `json:"name"`
	MinPlayers int      `json:"min_players"`
	MaxPlayers int      `json:"max_players"`
	Seats      []string `json:"seats" nullable:"false" doc:"The seats' names with the most players."`
}

type seatToken struct {
	Token string `json:"token"`
}

type botRequest struct {
	Bot    string `json:"bot" enum:"random,easy,normal,hard"`
	Invite string `json:"invite,omitempty" doc:"Needed without a seat's token."`
}

type whyRequest struct {
	Move string `json:"move"`
}

type summariesRequest struct {
	Tables []string `json:"tables" nullable:"false" maxItems:"100"`
}

type summaries struct {
	Tables []table.Summary `json:"tables" nullable:"false" doc:"Unknown tables are left out."`
}

type pushKey struct {
	Key string `json:"key" doc:"The applicationServerKey, in base64url."`
}

type subscribed struct {
	Subscribed bool `json:"subscribed"`
}

type qrRequest struct {
	Text string `json:"text" minLength:"1" maxLength:"1000"`
}

type qrCode struct {
	Size int    `json:"size" doc:"The side of the square, with its quiet zone."`
	Path string `json:"path" doc:"The dark modules, as an SVG path."`
}

// RecordSource is a record given in one of two ways. Like EditionSource, it is exported for huma.
type RecordSource struct {
	Record json.RawMessage `json:"record,omitempty" doc:"A record written in place."`
	File   []byte          `json:"file,omitempty" doc:"Or a record's file, in any supported encoding."`
}

type replayRequest struct {
	RecordSource
	As    string `json:"as,omitempty" doc:"A seat, spectator, referee (the default), or mover: the seat to move at the end."`
	From  int    `json:"from,omitempty" minimum:"0" doc:"The history follows this many moves."`
	Brief bool   `json:"brief,omitempty" doc:"Leave the states out of the steps."`
}

type recordHistoryRequest struct {
	RecordSource
	As    string `json:"as,omitempty" doc:"As for a replay."`
	From  int    `json:"from,omitempty" minimum:"0" doc:"The steps follow this many moves."`
	To    *int   `json:"to,omitempty" minimum:"0" doc:"They end after this many; the default is all."`
	Brief bool   `json:"brief,omitempty" doc:"Leave the states out of the steps."`
}

type recordChancesRequest struct {
	RecordSource
	Every int `json:"every,omitempty" minimum:"0" maximum:"1000000" doc:"Judge only one move in so many, and the last."`
}

// EditionSource is an edition given in one of two ways.
type EditionSource struct {
	Game    string          `json:"game,omitempty" doc:"Needed unless the edition names its game."`
	Edition json.RawMessage `json:"edition,omitempty" doc:"A built-in edition's name, or an edition written in place."`
	File    []byte          `json:"file,omitempty" doc:"Or an edition's file, in any supported encoding."`
}

type checkRequest struct {
	EditionSource
	Trial bool `json:"trial,omitempty" doc:"Have bots play trial games, and warn if one does not end. A file always gets them."`
}

type editionCheck struct {
	Game       string       `json:"game,omitempty"`
	Edition    any          `json:"edition,omitempty" doc:"The edition in full, if it could be read, even with faults."`
	YAML       string       `json:"yaml,omitempty" doc:"The edition as a file, if it has no faults."`
	Layout     any          `json:"layout,omitempty" doc:"What a client needs to draw it, if it has no faults."`
	Faults     []game.Fault `json:"faults" nullable:"false" doc:"Paths start from the edition, also within a record. A position's start with position."`
	Warnings   []game.Fault `json:"warnings" nullable:"false" doc:"What an edition with no faults allows, but its author probably did not mean."`
	Position   any          `json:"position,omitempty" doc:"A record's position, as far as it could be read, even with faults."`
	Players    int          `json:"players,omitempty" doc:"A record's number of players, if it is written."`
	TrialGames int          `json:"trial_games,omitempty" doc:"How many trial games were played."`
}

type balanceRequest struct {
	EditionSource
	Players int    `json:"players,omitempty" minimum:"0" doc:"The default is the fewest."`
	Bot     string `json:"bot,omitempty" enum:"random,easy,normal,hard" doc:"The level at every seat. The default is easy."`
	Games   int    `json:"games,omitempty" minimum:"0" maximum:"1000000" doc:"The default is 400."`
	Seed    uint32 `json:"seed,omitempty"`
}

// balanceLine is one line of the answer to a balanceRequest.
type balanceLine struct {
	Games      int       `json:"games" doc:"How many have been played."`
	Total      int       `json:"total"`
	Done       bool      `json:"done" doc:"Set on the last line."`
	Queued     bool      `json:"queued" doc:"The test is waiting for another to end. That does not count against its time."`
	Ended      string    `json:"ended,omitempty" enum:"finished,time,shutdown,failed" doc:"On the last line: all games were played, time ran out, the server is stopping, or the simulation failed."`
	Moves      int       `json:"moves" doc:"In all games together."`
	Wins       []winRate `json:"wins" nullable:"false" doc:"In seat order."`
	NoWinner   int       `json:"no_winner"`
	Unfinished int       `json:"unfinished" doc:"How many of those with no winner were stopped at the limit of 20,000 moves."`
}

type winRate struct {
	Seat string  `json:"seat"`
	Wins int     `json:"wins"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low" doc:"The lower end of the 95% interval."`
	High float64 `json:"high"`
}

// clientFrame is what a client sends on a live socket: a greeting first, then pings and moves.
type clientFrame struct {
	Token   string          `json:"token,omitempty" doc:"Greeting: the seat's token. Without one the caller is a spectator."`
	Rich    bool            `json:"rich,omitempty" doc:"Greeting: ask for rich views."`
	Since   *int            `json:"since,omitempty" doc:"Greeting: the last version seen, or 0 for every step."`
	Ping    json.RawMessage `json:"ping,omitempty" doc:"Any value, which comes back as pong."`
	Version int             `json:"version,omitempty"`
	Move    *string         `json:"move,omitempty"`
}

// serverNotice is any frame from the server that is not a view.
type serverNotice struct {
	Pong    json.RawMessage `json:"pong,omitempty"`
	Problem *problem        `json:"problem,omitempty"`
}

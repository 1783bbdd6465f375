package server

import "encoding/json"

type whyRequest struct {
	Move string `json:"move"`
}

type summariesRequest struct {
	Tables []string `json:"tables" nullable:"false" maxItems:"100"`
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

// clientFrame is what a client sends on a live socket: a greeting first, then pings and moves.
type clientFrame struct {
	Token     string          `json:"token,omitempty" doc:"Greeting: the seat's token. Without one the caller is a spectator."`
	Rich      bool            `json:"rich,omitempty" doc:"Greeting: ask for rich views."`
	Since     *int            `json:"since,omitempty" doc:"Greeting: the last version seen, or 0 for every step."`
	Compact   bool            `json:"compact,omitempty" doc:"Greeting: rich views may leave out table, preferences and chat while they stay the same, and the last step's state, which is the view's. States and help come as patches, and legal as edits."`
	Ping      json.RawMessage `json:"ping,omitempty" doc:"Any value, which comes back as pong."`
	Version   int             `json:"version,omitempty"`
	Move      *string         `json:"move,omitempty"`
	Continues bool            `json:"continues,omitempty" doc:"Move: it belongs to the same action as this seat's move before."`
	ID        int             `json:"move_id,omitempty" doc:"Move: a number other than 0, which comes back as answers in the view that holds the move, or with its refusal."`
}

// serverNotice is any frame from the server that is not a view.
type serverNotice struct {
	Pong    json.RawMessage `json:"pong,omitempty"`
	Problem *problem        `json:"problem,omitempty"`
	Answers int             `json:"answers,omitempty" doc:"The move_id of the move that is refused."`
}

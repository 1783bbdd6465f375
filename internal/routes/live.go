package routes

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/sandtable-games/sandtable/internal/api"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/problem"
)

// LiveRoute is where a table is followed.
var LiveRoute = Info{ID: "live", Method: "GET", Path: "/api/tables/{id}/live", Summary: "Follow a table over a WebSocket"}

// ClientFrame is what a client sends on a live socket: a greeting first, then pings and moves.
type ClientFrame struct {
	Token     string          `json:"token,omitempty" doc:"Greeting: the seat's token. Without one the caller is a spectator."`
	ScreenKey string          `json:"screen_key,omitempty" doc:"Greeting: a spectator with the table's screen_key counts as its big screen."`
	Rich      bool            `json:"rich,omitempty" doc:"Greeting: ask for rich views."`
	Since     *int            `json:"since,omitempty" doc:"Greeting: the last version seen, or 0 for every step."`
	Compact   bool            `json:"compact,omitempty" doc:"Greeting: rich views may leave out table, preferences, chat and remarks while they stay the same, and the last step's state, which is the view's. States and help come as patches, and legal as edits."`
	Ping      json.RawMessage `json:"ping,omitempty" doc:"Any value, which comes back as pong."`
	Version   int             `json:"version,omitempty"`
	Move      *string         `json:"move,omitempty"`
	Continues bool            `json:"continues,omitempty" doc:"Move: it belongs to the same action as this seat's move before."`
	ID        int             `json:"move_id,omitempty" doc:"Move: a number other than 0, which comes back as answers in the view that holds the move, or with its refusal."`
}

// ServerNotice is any frame from the server that is not a view.
type ServerNotice struct {
	Pong    json.RawMessage  `json:"pong,omitempty"`
	Problem *problem.Problem `json:"problem,omitempty"`
	Answers int              `json:"answers,omitempty" doc:"The move_id of the move that is refused."`
}

// ReadFrame reads a client's frame. One that is not a JSON object is a greeting that holds only a token.
func ReadFrame(data []byte) (frame ClientFrame, malformed *problem.Problem) {
	data = bytes.TrimSpace(data)
	if !bytes.HasPrefix(data, []byte("{")) {
		return ClientFrame{Token: string(bytes.Trim(data, `"`))}, nil
	}
	if err := json.Unmarshal(data, &frame); err != nil {
		return frame, problem.BadRequest("cause", err.Error())
	}
	return frame, nil
}

// Peer is what carries a live connection's frames.
type Peer interface {
	// Encode must not wait. What it returns sends the frame, and is called for one frame at a time, or never.
	Encode(frame any) (write func())
	// HangUp ends a connection whose client has been told of a problem.
	HangUp(*problem.Problem)
}

// Live answers one live connection's frames, and sends views as they come.
type Live struct {
	Calls *api.Service
	Log   *slog.Logger
	Table string
	Peer  Peer

	sending   sync.Mutex
	greetings atomic.Int64

	mu     sync.Mutex
	stream *api.Stream
	ended  bool
}

// Handle answers a frame, which may be the connection's first.
func (l *Live) Handle(ctx context.Context, frame ClientFrame, first bool) {
	greeting := frame.Ping == nil && frame.Move == nil
	if greeting && !first && frame.Token == "" && !frame.Rich && frame.Since == nil {
		// Taken for a new greeting, a mistyped move would silently make its seat a spectator.
		l.Send(ServerNotice{Problem: problem.BadRequest("cause", `a frame needs "move", "ping" or "token"`)})
		return
	}
	stream := l.follow(ctx, frame, greeting || first && frame.Token != "")
	switch {
	case stream == nil:
	case frame.Move != nil:
		move := match.MoveRequest{Version: frame.Version, Move: *frame.Move, Continues: frame.Continues}
		if err := stream.Move(context.Background(), frame.ID, move); err != nil {
			l.Send(ServerNotice{Problem: problem.Of(err, l.Log), Answers: frame.ID})
		}
	case frame.Ping != nil:
		l.Send(ServerNotice{Pong: frame.Ping})
	}
}

// Spectate takes the client for a spectator, unless it has greeted.
func (l *Live) Spectate(ctx context.Context) { l.follow(ctx, ClientFrame{}, false) }

// follow returns the connection's stream, which it makes from a greeting if there is none or replace is set.
// If that is refused, it says why, hangs up and returns nil.
func (l *Live) follow(ctx context.Context, greeting ClientFrame, replace bool) *api.Stream {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended || l.stream != nil && !replace {
		return l.stream
	}
	if l.stream != nil {
		l.stream.Close()
	}
	detail := api.Detail{Rich: greeting.Rich, Since: -1}
	if greeting.Since != nil {
		detail.Since = *greeting.Since
	}
	var err error
	caller := api.Caller{Table: l.Table, Token: bearerToken(greeting.Token), ScreenKey: greeting.ScreenKey}
	turn := l.greetings.Add(1)
	show := func(view any) (send func()) {
		if ended, ok := view.(error); ok {
			return func() {
				if l.greetings.Load() == turn {
					l.refuse(ended)
				}
			}
		}
		write := l.Peer.Encode(view)
		return func() {
			l.sending.Lock()
			defer l.sending.Unlock()
			// A late view from an earlier greeting would be taken for the one that the next compact view goes on from.
			if l.greetings.Load() == turn {
				write()
			}
		}
	}
	if l.stream, err = l.Calls.Follow(ctx, caller, detail, greeting.Compact, show); err != nil {
		l.refuse(err)
	}
	return l.stream
}

func (l *Live) refuse(err error) {
	refusal := problem.Of(err, l.Log)
	l.Send(ServerNotice{Problem: refusal})
	l.Peer.HangUp(refusal)
}

// Send sends a frame that is not a view.
func (l *Live) Send(notice ServerNotice) {
	l.sending.Lock()
	defer l.sending.Unlock()
	l.Peer.Encode(notice)()
}

// Close stops the views. One that is being sent may still arrive.
func (l *Live) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended = true; l.stream != nil {
		l.stream.Close()
	}
}

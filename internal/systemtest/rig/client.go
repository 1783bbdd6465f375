package rig

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// A Client calls one server's HTTP API.
type Client struct {
	URL  string
	HTTP *http.Client

	compress bool
}

// NewClient returns a client that keeps a connection for each of many callers.
func NewClient(url string) Client {
	return Client{URL: url, HTTP: &http.Client{Timeout: Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 1000, DisableCompression: true}}}
}

// Compressing returns a client that takes compressed answers and frames, as a browser does.
func (c Client) Compressing() Client {
	c.compress = true
	return c
}

// A Refusal is an answer other than success.
type Refusal struct {
	Status int
	Body   string
}

func (r *Refusal) Error() string { return fmt.Sprintf("status %d: %s", r.Status, r.Body) }

// Status returns the HTTP status that a call's error stands for: 200 for none, and 0 for no answer.
func Status(err error) int {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Status
	} else if err != nil {
		return 0
	}
	return http.StatusOK
}

// Call sends body as JSON and reads the answer into answer. Either may be nil.
func (c Client) Call(method, path, token string, body, answer any) error {
	var data []byte
	if body != nil {
		var err error
		if data, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, c.URL+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	if c.compress {
		request.Header.Set("Accept-Encoding", "gzip, deflate")
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if data, err = io.ReadAll(response.Body); err != nil {
		return err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return &Refusal{response.StatusCode, string(data)}
	}
	if answer == nil {
		return nil
	}
	if response.Header.Get("Content-Encoding") != "gzip" {
		return json.Unmarshal(data, answer)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return json.NewDecoder(unpacked).Decode(answer)
}

// Setup asks for a table.
type Setup struct {
	Game      string   `json:"game"`
	Edition   any      `json:"edition,omitempty"`
	Seats     []string `json:"seats"`
	TimeLimit int      `json:"time_limit,omitempty"`
}

// A Table is all that its players hold.
type Table struct {
	ID     string            `json:"id"`
	Invite string            `json:"invite"`
	Tokens map[string]string `json:"tokens"` // by seat
}

// Path returns the path of one of the table's calls.
func (t *Table) Path(call string) string { return "/api/tables/" + t.ID + call }

// A View is a plain view.
type View struct {
	Version int             `json:"version"`
	Moves   int             `json:"moves"`
	ToMove  string          `json:"to_move"`
	Legal   []string        `json:"legal"`
	Over    bool            `json:"over"`
	Winners []string        `json:"winners"`
	State   json.RawMessage `json:"state"`
}

// A Move is a move as it is sent.
type Move struct {
	Version int    `json:"version"`
	Move    string `json:"move"`
}

// NewTable makes a table and takes the named seats.
func (c Client) NewTable(setup Setup, seats ...string) (*Table, error) {
	table := &Table{Tokens: map[string]string{}}
	if err := c.Call(http.MethodPost, "/api/tables", "", setup, table); err != nil {
		return nil, err
	}
	for _, seat := range seats {
		if err := c.Sit(table, seat); err != nil {
			return nil, err
		}
	}
	return table, nil
}

// Sit takes a seat, and adds its token to the table.
func (c Client) Sit(table *Table, seat string) error {
	var answer struct{ Token string }
	claim := map[string]string{"invite": table.Invite, "name": "玩家 " + seat, "entropy": fmt.Sprintf("%x", rand.Text())}
	if err := c.Call(http.MethodPost, table.Path("/seats/"+seat), "", claim, &answer); err != nil {
		return err
	}
	table.Tokens[seat] = answer.Token
	return nil
}

// View returns a seat's view, or a spectator's for any other name.
func (c Client) View(table *Table, seat string) (view View, err error) {
	err = c.Call(http.MethodGet, table.Path(""), table.Tokens[seat], nil, &view)
	return view, err
}

// Move sends a seat's move.
func (c Client) Move(table *Table, seat string, move Move) (view View, err error) {
	err = c.Call(http.MethodPost, table.Path("/moves"), table.Tokens[seat], move, &view)
	return view, err
}

// Live opens a seat's WebSocket.
func (c Client) Live(ctx context.Context, table *Table, seat string, rich bool) (*websocket.Conn, error) {
	return c.Dial(ctx, table, map[string]any{"token": table.Tokens[seat], "rich": rich})
}

// Dial opens a table's WebSocket, and sends a greeting.
func (c Client) Dial(ctx context.Context, table *Table, greeting any) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: c.HTTP}
	if c.compress {
		options.CompressionMode = websocket.CompressionContextTakeover
	}
	conn, _, err := websocket.Dial(ctx, c.URL+table.Path("/live"), options) //nolint:bodyclose // Dial does
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	if err := wsjson.Write(ctx, conn, greeting); err != nil {
		return nil, errors.Join(err, conn.CloseNow())
	}
	return conn, nil
}

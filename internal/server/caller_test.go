package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/problem"
)

type object = map[string]any

// heard is an answer or a frame. Tests read it as an outside program would, by its JSON alone.
type heard struct {
	t      testing.TB
	status int
	header http.Header
	raw    []byte
	value  any
}

func hear(t testing.TB, raw []byte) heard {
	h := heard{t: t, raw: raw}
	_ = json.Unmarshal(raw, &h.value) // Not every answer is JSON.
	return h
}

// at returns the value at a path such as "table.seats.0.name", or nil.
func (h heard) at(path string) any {
	value := h.value
	for key := range strings.SplitSeq(path, ".") {
		list, isList := value.([]any)
		if i, err := strconv.Atoi(key); isList && err == nil && i < len(list) {
			value = list[i]
		} else {
			fields, _ := value.(object)
			value = fields[key]
		}
	}
	return value
}

func (h heard) text(path string) string { text, _ := h.at(path).(string); return text }
func (h heard) number(path string) int  { number, _ := h.at(path).(float64); return int(number) }
func (h heard) list(path string) []any  { list, _ := h.at(path).([]any); return list }

// is demands a status, and then for each pair of a path and a value that the one holds the other.
func (h heard) is(status int, pairs ...any) heard {
	h.t.Helper()
	if h.status != status {
		h.t.Fatalf("status %d, want %d: %.600s", h.status, status, h.raw)
	}
	if status >= http.StatusBadRequest && (h.header.Get("Content-Type") != problem.MediaType || h.number("status") != status || h.text("why.key") == "") {
		h.t.Fatalf("not a problem: %v %s", h.header, h.raw)
	}
	return h.has(pairs...)
}

func (h heard) has(pairs ...any) heard {
	h.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		path := fmt.Sprint(pairs[i])
		if got, want := canonical(h.at(path)), canonical(pairs[i+1]); got != want {
			h.t.Fatalf("%s is %.600s, want %.600s, in %.600s", path, got, want, h.raw)
		}
	}
	return h
}

func (h heard) lacks(texts ...string) heard {
	h.t.Helper()
	for _, text := range texts {
		if bytes.Contains(h.raw, []byte(text)) || strings.Contains(fmt.Sprint(h.header), text) {
			h.t.Fatalf("%q must not be in %v %.600s", text, h.header, h.raw)
		}
	}
	return h
}

// canonical writes a value as JSON with its keys sorted.
func canonical(value any) string {
	var plain any
	_ = json.Unmarshal(must(json.Marshal(value)), &plain)
	return string(must(json.Marshal(plain)))
}

// call sends a request such as "GET /healthz". A body that is a string goes as it is.
func (s *site) call(line string, body any, headers ...string) heard {
	s.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	text, isText := body.(string)
	if !isText && body != nil {
		text = string(must(json.Marshal(body)))
	}
	request := must(http.NewRequest(method, s.url+path, strings.NewReader(text)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	h := hear(s.t, must(io.ReadAll(response.Body)))
	h.status, h.header = response.StatusCode, response.Header
	return h
}

// guest is somebody at a table: a player or, with no token, a spectator.
type guest struct {
	site              *site
	id, invite, token string
	listen            func(heard) // is given all that the guest receives
}

// open opens a table and returns a spectator who holds its invitation.
func (s *site) open(setup object) guest {
	s.t.Helper()
	created := s.call("POST /api/tables", setup).is(http.StatusCreated)
	return guest{site: s, id: created.text("id"), invite: created.text("invite")}
}

func humans(game string, count int) object {
	return object{"game": game, "seats": strings.Fields(strings.Repeat("human ", count))}
}

// call sends a request such as "POST /moves" to the guest's table.
func (g guest) call(line string, body any) heard {
	g.site.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	var headers []string
	if g.token != "" {
		headers = []string{"Authorization", "Bearer " + g.token}
	}
	h := g.site.call(method+" /api/tables/"+g.id+path, body, headers...)
	if g.listen != nil {
		g.listen(h)
	}
	return h
}

func (g guest) sit(seat string) guest {
	g.site.t.Helper()
	g.token = g.call("POST /seats/"+seat, object{"invite": g.invite, "name": "Player " + seat}).is(http.StatusOK).text("token")
	return g
}

func (g guest) via(s *site) guest { g.site = s; return g }
func (g guest) view() heard       { g.site.t.Helper(); return g.call("GET ", nil).is(http.StatusOK) }
func (g guest) rich() heard {
	g.site.t.Helper()
	return g.call("GET ?rich=true", nil).is(http.StatusOK)
}
func (g guest) version() int { g.site.t.Helper(); return g.view().number("version") }

func (g guest) send(version int, move string) heard {
	g.site.t.Helper()
	return g.call("POST /moves", object{"version": version, "move": move})
}

func (g guest) play(moves ...string) (last heard) {
	g.site.t.Helper()
	for _, move := range moves {
		last = g.send(g.version(), move).is(http.StatusOK)
	}
	return last
}

func (g guest) undo() heard {
	g.site.t.Helper()
	return g.call("POST /undo", object{"version": g.version()})
}

func (g guest) prefer(key string, value any) {
	g.site.t.Helper()
	g.call("PUT /preferences", object{key: value}).is(http.StatusOK)
}

func (g guest) awaitEnd() {
	g.site.t.Helper()
	g.site.eventually("the game is over", func() bool { return g.view().at("over") == true })
}

func anyLegal(view heard, rng *rand.Rand) string {
	legal := view.list("legal")
	return fmt.Sprint(legal[rng.IntN(len(legal))])
}

// line is a guest's live socket.
type line struct {
	guest
	ws *websocket.Conn
}

func (g guest) dial(header http.Header) (*line, int) {
	ws, response, err := websocket.Dial(context.Background(), g.site.url+"/api/tables/"+g.id+"/live", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, response.StatusCode
	}
	ws.SetReadLimit(-1)
	g.site.t.Cleanup(func() { _ = ws.CloseNow() })
	return &line{g, ws}, response.StatusCode
}

// follow opens a socket and greets the server with the guest's token and any more fields.
func (g guest) follow(more object) *line {
	g.site.t.Helper()
	l, status := g.dial(nil)
	if l == nil {
		g.site.t.Fatalf("no socket: status %d", status)
	}
	greeting := object{"token": g.token}
	for key, value := range more {
		greeting[key] = value
	}
	l.say(string(must(json.Marshal(greeting))))
	return l
}

func (l *line) say(frame string) {
	l.site.t.Helper()
	if err := l.ws.Write(context.Background(), websocket.MessageText, []byte(frame)); err != nil {
		l.site.t.Fatal(err)
	}
}

func (l *line) read() ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, data, err := l.ws.Read(ctx)
	return data, err
}

func (l *line) next() heard {
	l.site.t.Helper()
	data, err := l.read()
	if err != nil {
		l.site.t.Fatal(err)
	}
	h := hear(l.site.t, data)
	if l.listen != nil {
		l.listen(h)
	}
	return h
}

// until returns the first frame in which a path holds a value.
func (l *line) until(path string, value any) heard {
	l.site.t.Helper()
	for {
		if h := l.next(); canonical(h.at(path)) == canonical(value) {
			return h
		}
	}
}

func (l *line) closedWith(want websocket.StatusCode) {
	l.site.t.Helper()
	if data, err := l.read(); websocket.CloseStatus(err) != want {
		l.site.t.Fatalf("got %s, %v; want the socket closed with %v", data, err, want)
	}
}

// skirmish is County Town with China to move, and nothing that retuning the edition would change.
func skirmish(seats ...string) object {
	if seats == nil {
		seats = []string{"human", "human"}
	}
	return object{"seats": seats, "record": object{
		"game": "county-town", "position": object{"phase": "china-move", "units": object{"cav": "D8", "bn1": "F11", "puppet1": "TW", "raiders": "A1"}},
	}}
}

// outOfReach is a skirmish in which a bot finds nothing to attack, so that no turn waits for a defender's choice.
func outOfReach() object {
	return with(skirmish(), "record", object{
		"game": "county-town", "position": object{"phase": "china-move", "units": object{"bn1": "L20", "raiders": "A1"}},
	})
}

func (s *site) skirmish() (spectator, china, japan guest) {
	s.t.Helper()
	spectator = s.open(skirmish())
	return spectator, spectator.sit("china"), spectator.sit("japan")
}

// standoff is Nuclear War in which p1 is to lay a card, and then fires at p2, who cannot intercept.
func standoff() object {
	return object{"seats": []string{"human", "human"}, "record": object{
		"game": "nuclear-war", "moves": []string{"draw atlas"},
		"position": object{"turn": "p1", "players": []object{
			{"population": 300, "hand": []string{"prop25"}, "queue": []string{"w10", "w100"}, "carrier": "polaris"},
			{"population": 417, "hand": []string{"saturn"}, "queue": []string{"w50", "b70"}},
		}},
	}}
}

func (s *site) standoff() (spectator, p1, p2 guest) {
	s.t.Helper()
	spectator = s.open(standoff())
	return spectator, spectator.sit("p1"), spectator.sit("p2")
}

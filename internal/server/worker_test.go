package server

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/internal/worker"
)

type recordedReply struct {
	status int
	body   []byte
}

func (r *recordedReply) Begin(status, _ int) { r.status = status }
func (r *recordedReply) Write(part []byte)   { r.body = append(r.body, part...) }

// The worker fills in a route's input by itself, so each kind of input is compared with what huma makes of it.
func TestTheWorkerAnswersAsTheServerDoes(t *testing.T) {
	s := newSite(t)
	table := s.open(object{"game": "nuclear-war", "seats": []string{"human", "bot:easy"}}).sit("p1")
	table.prefer("stand_in", "easy")
	table.awaitEnd()
	record := table.call("GET /record", nil).is(http.StatusOK).value
	link := s.call("POST /api/links", object{"record": record}).is(http.StatusOK).text("text")
	s.call("POST /api/links/open", object{"text": link}).is(http.StatusOK, "record", record)

	inBrowser := worker.New(s.calls, slog.New(slog.DiscardHandler))
	for _, each := range []struct {
		line   string
		body   any
		status int
	}{
		{"GET /api/games/county-town/editions/reconstruction", nil, 200},
		{"GET /api/games/chess/editions/any", nil, 404},
		{"GET /api/nothing", nil, 404},
		{"GET …", nil, 200},
		{"GET …/history", nil, 200},
		{"GET …/history?from=3&to=20&every=4&as=p2&brief=true", nil, 200},
		{"GET …/record?names=true&moves=5", nil, 200},
		{"POST …/moves", object{"version": 1, "move": "pass"}, 409},
		{"POST …/seats/p2", object{"invite": "wrong"}, 403},
		{"POST /api/tables", object{"game": "nuclear-war", "seats": []string{"human", "human"}, "edition": object{"redel": true}}, 422},
		{"POST /api/replay/history", object{"file": must(json.Marshal(record)), "to": 9}, 200},
		{"POST /api/links", object{"record": record}, 200},
		{"POST /api/links", object{"record": object{"game": "nuclear-war", "players": 2, "moves": []string{"pass"}}}, 422},
		{"POST /api/links/open", object{"text": link[:50]}, 422},
	} {
		line := strings.Replace(each.line, "…", "/api/tables/"+table.id, 1)
		served := s.call(line, each.body, "Authorization", "Bearer "+table.token).is(each.status)

		method, target, _ := strings.Cut(line, " ")
		address := must(url.Parse(target))
		request := worker.Request{Method: method, Path: address.Path, Query: map[string]string{}, Headers: map[string]string{"authorization": "Bearer " + table.token}}
		for name, values := range address.Query() {
			request.Query[name] = values[0]
		}
		if each.body != nil {
			request.Body = string(must(json.Marshal(each.body)))
		}
		var reply recordedReply
		inBrowser.Answer(t.Context(), request, &reply)
		if got, want := canonical(hear(t, reply.body).value), canonical(served.value); reply.status != each.status || got != want {
			t.Errorf("%s: the worker answers %d %.300s, and the server %.300s", each.line, reply.status, got, want)
		}
	}
}

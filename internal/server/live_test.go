package server

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	"github.com/coder/websocket"

	"github.com/sandtable-games/sandtable/internal/api"
)

func TestEveryVersionIsPushedToEveryTab(t *testing.T) {
	s := newSite(t)
	spectator, china, _ := s.skirmish()
	lines := []*line{china.follow(nil), china.follow(nil), spectator.follow(nil)}
	agree := func() {
		t.Helper()
		for _, l := range lines {
			if pushed, asked := l.next(), l.view(); canonical(pushed.value) != canonical(asked.value) {
				t.Fatalf("pushed %s, but the view is %s", pushed.raw, asked.raw)
			}
		}
	}
	agree()
	china.call("POST /chat", object{"text": "A plain socket hears nothing of this."}).is(200)
	china.play("move cav D9")
	agree()
	china.undo().is(200)
	agree()
	move := fmt.Sprintf(`{"version": %d, "move": "end"}`, china.version())
	lines[0].say(move)
	s.eventually("the move is made", func() bool { return china.view().number("moves") == 1 })
	agree()

	lines[0].say(move)
	lines[0].next().has("moves", 1, "problem", nil)
	lines[0].say(`{"version": 1, "move": "end"}`)
	lines[0].next().has("problem.status", 409)
	for _, slip := range []string{`{"version": `, `{"version": 4, "mvoe": "end"}`, `{"type": "ping"}`, `{}`} {
		lines[0].say(slip)
		lines[0].next().has("problem.status", 400)
	}
	lines[0].say(move)
	lines[0].next().has("moves", 1, "problem", nil) // The socket still holds its seat.
	lines[2].say(move)
	lines[2].next().has("problem.status", 401)
	lines[2].say(`{"ping": 7}`)
	lines[2].next().has("pong", 7)
}

func TestGreetings(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	spectator, p1, _ := s.standoff()
	silent, _ := spectator.dial(nil)
	for greeting, legal := range map[string]any{p1.token: "place atlas", "Bearer " + p1.token: "place atlas", "": nil, "{}": nil, `{"token": null}`: nil} {
		l, _ := spectator.dial(nil)
		l.say(greeting)
		l.next().has("to_move", "p1", "legal.0", legal)
	}
	silent.next().has("legal", []string{})
	silent.say(`{"token": "` + p1.token + `"}`)
	silent.next().has("legal.0", "place atlas")

	stranger, lost := spectator, spectator
	stranger.token, lost.id = "guess", "aaaaaaaaaaaaaaaa"
	for status, who := range map[int]guest{401: stranger, 404: lost} {
		l := who.follow(nil)
		l.next().has("problem.status", status)
		l.closedWith(websocket.StatusPolicyViolation)
	}
	silent.say(string(make([]byte, maxFrame+1)))
	silent.closedWith(websocket.StatusMessageTooBig)

	if _, status := spectator.dial(http.Header{"Origin": {"https://elsewhere.example"}}); status != 403 {
		t.Errorf("another site's socket got status %d", status)
	}
	if _, status := spectator.dial(http.Header{"Origin": {s.url}}); status != 101 {
		t.Errorf("the site's own socket got status %d", status)
	}
}

func TestRichSocketsShowStepsChatAndPresence(t *testing.T) {
	s := newSite(t)
	spectator, china, japan := s.skirmish()
	china.play("move cav D9")
	l := japan.follow(object{"rich": true, "since": 1})
	l.next().has("from", 0, "steps.0.move", "move cav D9", "table.seats.0.connected", false, "table.seats.1.connected", true)

	others := []*line{china.follow(nil), spectator.follow(nil)}
	others[0].next()
	l.until("table.spectators", 1)
	china.call("POST /chat", object{"text": "你好"}).is(200)
	l.until("chat.0.text", "你好").has("from", 1, "steps", []any{}, "table.seats.0.connected", true)
	china.undo().is(200)
	l.until("moves", 0).has("from", 0, "steps", []any{})
	china.play("end")
	l.until("moves", 1).has("from", 0, "steps.0.move", "end")
	_ = others[0].ws.CloseNow()
	l.until("table.seats.0.connected", false)
}

func TestASlowReaderHoldsNobodyUpAndMissesNoStep(t *testing.T) {
	s := newSite(t)
	_, china, _ := s.skirmish()
	views := make(chan *api.View)
	watcher := must(s.calls.Follow(context.Background(), api.Caller{Table: china.id}, api.Detail{Rich: true}, false, func(sent any) func() {
		view := sent.(*api.View)
		return func() { views <- view }
	}))
	defer watcher.Close()
	for range 50 {
		china.play("move cav D9")
		china.undo().is(200)
	}
	last := china.play("move cav E9", "end").number("version")

	var moves []string
	for count, version := 1, 0; version < last; count++ {
		view := <-views
		version, moves = view.Version, moves[:view.From]
		for _, step := range view.Steps {
			moves = append(moves, step.Move)
		}
		if count > 40 {
			t.Fatal("every view was kept for the reader")
		}
	}
	if got := fmt.Sprint(moves); got != "[move cav E9 end]" {
		t.Errorf("the steps add up to %s", got)
	}
}

func TestShutdownTellsSocketsToComeBack(t *testing.T) {
	s := newSite(t)
	l := s.open(skirmish()).follow(nil)
	l.next()
	go s.stop()
	l.closedWith(websocket.StatusGoingAway)
}

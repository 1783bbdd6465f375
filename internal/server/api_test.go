package server

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/openapi.json")

func TestTheOpenAPIDocumentIsFresh(t *testing.T) {
	const path = "../../docs/openapi.json"
	var served bytes.Buffer
	if err := json.Indent(&served, bytes.TrimSpace(newSite(t).call("GET /api/openapi.json", nil).is(200).raw), "", "  "); err != nil {
		t.Fatal(err)
	}
	served.WriteByte('\n')
	if *update {
		if err := os.WriteFile(path, served.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(must(os.ReadFile(path)), served.Bytes()) {
		t.Error("docs/openapi.json is stale; run: go test ./internal/server -run OpenAPI -update")
	}
}

// TestAnswers asks one running game of Nuclear War many things, none of which may change it.
func TestAnswers(t *testing.T) {
	s := newSite(t)
	spectator, p1, p2 := s.standoff()
	stranger, lost := spectator, spectator
	stranger.token, lost.id = s.open(humans("county-town", 2)).sit("china").token, "aaaaaaaaaaaaaaaa"
	version := p1.version()
	move := func(version int, text string) object { return object{"version": version, "move": text} }
	p1Secrets, p2Secrets := []string{"prop25", "w100", `"population":300`}, []string{"saturn", "w50", `"population":417`}

	for _, c := range []struct {
		who    guest
		line   string
		body   any
		status int
		holds  []any
	}{
		{p1, "GET ", nil, 200, []any{"legal", []string{"place atlas", "place prop25"}, "to_move", "p1", "weights", nil, "table", nil}},
		{p2, "GET ", nil, 200, []any{"legal", []string{}, "state.players.1.population", 417, "state.players.0.hand", nil}},
		{spectator, "GET ", nil, 200, []any{"legal", []string{}, "version", version, "moves", 1}},
		{p1, "GET ?rich=true", nil, 200, []any{"seat", "p1", "table.invite", spectator.invite, "table.unchecked", 1, "steps", []any{}, "from", 1}},
		{p2, "GET ?rich=true&since=0", nil, 200, []any{"from", 0, "steps.0.by", "chance", "steps.0.move", nil, "steps.0.events.0.data.card", nil}},
		{spectator, "GET ?rich=true&since=0", nil, 200, []any{"seat", nil, "preferences", nil, "table.seats.1.name", "Player p2"}},
		{spectator, "GET ?token=" + p1.token, nil, 200, []any{"legal", []string{}}},
		{stranger, "GET ", nil, 401, []any{"why.key", "problem.bad_token"}},
		{lost, "GET ", nil, 404, []any{"why.key", "problem.no_table"}},
		{lost, "GET %00", nil, 404, nil},

		{spectator, "POST /moves", move(version, "place atlas"), 401, nil},
		{stranger, "POST /moves", move(version, "place atlas"), 401, nil},
		{lost, "POST /moves", move(version, "place atlas"), 404, nil},
		{p2, "POST /moves", move(version, "place atlas"), 403, []any{"why.key", "problem.not_your_move"}},
		{p1, "POST /moves", move(version-1, "place atlas"), 409, nil},
		{p1, "POST /moves", move(version+1, "place atlas"), 409, nil},
		{p1, "POST /moves", move(-1, "place atlas"), 409, nil},
		{p1, "POST /moves", move(version, "place w20"), 422, nil},
		{p1, "POST /moves", move(version, "draw w20"), 422, nil},
		{p1, "POST /moves", move(version, ""), 422, nil},
		{p1, "POST /moves", move(version, strings.Repeat("x", 100_000)), 422, []any{"why.key", "refusal.move_too_long"}},
		{p1, "POST /moves", object{"move": "place atlas"}, 422, nil},
		{p1, "POST /moves", object{"version": "1", "move": "place atlas"}, 422, nil},
		{p1, "POST /moves", "{", 400, nil},
		{p1, "POST /moves", nil, 400, nil},
		{p1, "GET /moves", nil, 405, nil},
		{p1, "GET /nothing", nil, 404, nil},

		{spectator, "POST /undo", object{"version": version}, 401, nil},
		{p1, "POST /undo", object{"version": version + 1}, 409, nil},
		{p1, "POST /undo", object{"version": version}, 422, []any{"why.key", "problem.nothing_to_undo"}},
		{p2, "POST /undo", object{"version": version}, 422, nil},

		{p1, "POST /why", object{"move": "ＰＬＡＣＥ　atlas"}, 200, []any{"legal", true, "why", nil}},
		{p1, "POST /why", object{"move": "place w20"}, 200, []any{"legal", false}},
		{p2, "POST /why", object{"move": "place atlas"}, 403, nil},
		{spectator, "POST /why", object{"move": "place atlas"}, 401, nil},
		{p1, "POST /hint", nil, 403, []any{"why.key", "problem.no_consent"}},

		{p1, "GET /record", nil, 403, nil},
		{spectator, "GET /record", nil, 403, nil},
		{p1, "GET /verify", nil, 403, nil},
		{p1, "GET /chances", nil, 403, nil},
		{p1, "GET /history", nil, 200, []any{"steps.0.events.0.data.card", "atlas", "state.players.0.hand", []string{"prop25"}}},
		{p1, "GET /history?as=spectator&brief=true", nil, 200, []any{"steps.0.events.0.data.card", nil, "steps.0.state", nil}},
		{p1, "GET /history?from=9&to=3", nil, 200, []any{"from", 1, "steps", []any{}}},
		{p1, "GET /history?as=p2", nil, 403, nil},
		{spectator, "GET /history?as=referee", nil, 403, nil},
		{p1, "GET /history?as=p9", nil, 404, nil},
		{p1, "GET /history?from=-1", nil, 422, nil},

		{spectator, "POST /seats/p1", object{"invite": spectator.invite, "name": "x"}, 409, nil},
		{spectator, "POST /seats/p1", object{"invite": "guess", "name": "x"}, 403, nil},
		{spectator, "POST /seats/p3", object{"invite": spectator.invite, "name": "x"}, 404, nil},
		{spectator, "POST /seats/spectator", object{"invite": spectator.invite}, 404, nil},
		{p1, "PUT /bots/p2", object{"bot": "easy"}, 409, nil},
		{spectator, "POST /chat", object{"text": "hello"}, 401, nil},
		{spectator, "POST /rematch", nil, 401, nil},
		{spectator, "PUT /preferences", object{"forced": true}, 401, nil},
		{p1, "PUT /preferences", object{"stand_in": "hard:99999999"}, 422, nil},
		{p1, "GET /live", nil, 426, nil},
	} {
		t.Logf("%s with %.80v", c.line, c.body)
		answer := c.who.call(c.line, c.body).is(c.status, c.holds...).lacks("seed", p1.token, p2.token)
		if c.who.token != p1.token {
			answer.lacks(p1Secrets...)
		}
		if c.who.token != p2.token {
			answer.lacks(p2Secrets...)
		}
		if c.who.token != p1.token && c.who.token != p2.token {
			answer.lacks(spectator.invite)
		}
	}
	p1.rich().has("version", version, "revision", 3)
	if log := s.log.String(); log != "" {
		t.Errorf("callers' mistakes were logged: %s", log)
	}
}

func TestOpeningATable(t *testing.T) {
	s := newSite(t, func(set *setting) { set.calls.MaxMoves = 2 })
	two := []string{"human", "bot:normal"}
	record := func(moves ...string) object { return object{"game": "nuclear-war", "players": 2, "moves": moves} }
	for _, c := range []struct {
		setup object
		key   string
	}{
		{object{"game": "nuclear-war", "seats": two}, ""},
		{object{"game": "nuclear-war", "seats": two, "edition": "spinner"}, ""},
		{object{"game": "nuclear-war", "seats": two, "edition": nil}, ""},
		{object{"game": "nuclear-war", "seats": two, "edition": object{"extends": "dice", "redeal": true, "name": "<b>&\"核😀"}}, ""},
		{object{"seats": two, "record": record("deal 5", "DEAL 1")}, ""},
		{object{"game": "chess", "seats": two}, "problem.no_game"},
		{object{"seats": two}, "problem.no_game"},
		{object{"game": "nuclear-war"}, "problem.bad_request"},
		{humans("nuclear-war", 1), "problem.bad_seat_count"},
		{humans("nuclear-war", 7), "problem.bad_seat_count"},
		{humans("county-town", 3), "problem.bad_seat_count"},
		{object{"game": "nuclear-war", "seats": []string{"human", "bot:clever"}}, "problem.bad_seat_kind"},
		{object{"game": "nuclear-war", "seats": []string{"human", "bot:hard:99999999"}}, "problem.bad_seat_kind"},
		{object{"game": "nuclear-war", "seats": two, "time_limit": -1}, "problem.bad_request"},
		{object{"game": "nuclear-war", "seats": two, "edition": "../../games/nuclearwar/editions/dice.yaml"}, "problem.faults"},
		{object{"game": "nuclear-war", "seats": two, "edition": object{"extends": "dice", "redel": true}}, "problem.faults"},
		{object{"seats": two, "record": object{"game": "nuclear-war", "players": 2, "edition": "../../games/nuclearwar/editions/dice.yaml"}}, "problem.faults"},
		{object{"seats": two, "record": record("deal 5", "deal 5", "deal 5")}, "problem.too_many_moves"},
		{object{"seats": two, "record": record(), "game": "county-town"}, "problem.record_clash"},
		{object{"seats": append(two, "human"), "record": record()}, "problem.bad_seat_count"},
		{object{"seats": two, "record": object{"game": "county-town", "moves": []string{"resign china"}}}, "problem.record_over"},
	} {
		t.Log(c.setup)
		if answer := s.call("POST /api/tables", c.setup); c.key == "" {
			s.call("GET /api/tables/"+answer.is(201).text("id"), nil).is(200, "version", 0, "over", false)
		} else {
			answer.is(422, "why.key", c.key)
		}
	}
	s.call("POST /api/tables", object{"seats": two, "record": record("deal 5", "pass")}).is(422, "move", 2)
}

func TestCallsWithNoTable(t *testing.T) {
	s := newSite(t, func(set *setting) { set.server.ShareURL = "http://192.0.2.7:8080" })
	s.call("GET /api/games", nil).is(200, "games.0.name", "nuclear-war", "games.0.hidden", true, "games.0.editions.0.max_players", 6,
		"games.1.resign", true, "games.1.editions.0.seats", []string{"china", "japan"}, "share_url", "http://192.0.2.7:8080")
	s.call("GET /api/games", nil, "X-Forwarded-For", "203.0.113.5").is(200, "share_url", nil)
	s.call("GET /api/games/nuclear-war/editions/spinner", nil).is(200, "edition.name", "spinner")
	s.call("GET /api/games/nuclear-war/editions/other", nil).is(404)
	s.call("GET /api/schemas/record.json", nil).is(200, "type", "object")
	s.call("GET /api/schemas/county-town.json", nil).is(200, "type", "object")
	s.call("GET /api/schemas/chess.json", nil).is(404)
	// The smallest code has 21 modules, and starts with the top of a finder pattern.
	if path := s.call("POST /api/qr", object{"text": "a"}).is(200, "size", 29).text("path"); !strings.HasPrefix(path, "M4 4h7v1h-7z") {
		t.Errorf("path %.40s", path)
	}
	s.call("POST /api/qr", object{"text": strings.Repeat("核", 1000)}).is(400)

	record := standoff()["record"]
	s.call("POST /api/replay", object{"record": record}).is(200, "view.state.players.1.population", 417, "history.steps.0.move", "draw atlas",
		"record.edition.name", "dice", "seats", []string{"p1", "p2"})
	s.call("POST /api/replay", object{"record": record, "as": "mover", "from": 1}).is(200, "view.seat", "p1", "view.prompt.key", "prompt.place",
		"view.state.players.1.population", nil, "history.steps", []any{})
	s.call("POST /api/replay", object{"file": []byte("\ufeffgame: nuclear-war\r\nplayers: ２\r\nmoves: [ＤＥＡＬ　５]")}).is(200, "record.moves", []string{"deal 5"})
	s.call("POST /api/replay", object{"file": []byte("game: county-town\nmoves: [fight]")}).is(422, "move", 1)
	s.call("POST /api/replay", object{"file": []byte("game: county-town\nmovs: []")}).is(422, "faults.0.line", 2)
	s.call("POST /api/replay", object{}).is(422, "why.key", "problem.nothing_given")
	s.call("POST /api/replay/chances", object{"record": record}).is(200, "points.1.by", "chance", "points.2", nil)

	s.call("POST /api/editions/check", object{"game": "county-town"}).is(200, "faults", []any{}, "edition.name", "reconstruction")
	sound := s.call("POST /api/editions/check", object{"edition": object{"extends": "dice", "redeal": true}}).is(200, "game", "nuclear-war")
	s.call("POST /api/editions/check", object{"file": []byte(sound.text("yaml"))}).is(200, "edition", sound.at("edition"), "layout", sound.at("layout"))
	s.call("POST /api/editions/check", object{"edition": object{"extends": "reconstruction", "turns": -1}}).
		is(200, "game", "county-town", "edition.turns", -1, "faults.0.path", "turns", "layout", nil)
}

func TestBalanceStreamsItsResults(t *testing.T) {
	s := newSite(t)
	lines := bytes.Split(bytes.TrimSpace(s.call("POST /api/editions/balance", object{"game": "nuclear-war", "players": 3, "games": 50}).is(200).raw), []byte("\n"))
	hear(t, lines[0]).has("games", 0, "total", 50, "done", false)
	last := hear(t, lines[len(lines)-1]).has("games", 50, "done", true, "wins.2.seat", "p3")
	if sum := last.number("wins.0.wins") + last.number("wins.1.wins") + last.number("wins.2.wins") + last.number("no_winner"); sum != 50 {
		t.Errorf("the results add up to %d games: %s", sum, last.raw)
	}
	s.call("POST /api/editions/balance", object{"game": "nuclear-war", "players": 9}).is(422, "why.key", "problem.bad_seat_count")
}

func TestBalanceEndsWhenItsTimeIsUp(t *testing.T) {
	s := newSite(t, func(set *setting) { set.server.Limits.BalanceTime = 1 })
	lines := bytes.Split(bytes.TrimSpace(s.call("POST /api/editions/balance", object{"game": "county-town", "games": 1_000_000}).is(200).raw), []byte("\n"))
	if last := hear(t, lines[len(lines)-1]).has("done", true); last.number("games") == 1_000_000 {
		t.Error("every game was played")
	}
}

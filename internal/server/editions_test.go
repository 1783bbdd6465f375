package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"testing"
	"time"
)

// endless is an edition in which propaganda moves people to and fro, a million at a time.
func endless() object {
	return object{
		"extends": "dice", "warheads": []any{}, "carriers": []any{}, "anti_missiles": []any{}, "secrets": []any{},
		"propaganda": []object{{"id": "prop1", "copies": 70, "amount": 1}},
	}
}

func TestTheCheckWarns(t *testing.T) {
	s := newSite(t)
	check := func(body object) heard { return s.call("POST /api/editions/check", body).is(200, "faults", []any{}) }
	check(object{"game": "county-town", "trial": true}).has("warnings", []any{})
	check(object{"edition": object{"extends": "reconstruction", "shells": 0}}).has("warnings.0.path", "shells")
	check(object{"edition": endless()}).has("warnings", []any{}, "trial_games", nil)
	check(object{"edition": endless(), "trial": true}).has("warnings.0.key", "warning.unfinished")
	check(object{"file": must(json.Marshal(endless()))}).has("warnings.0.key", "warning.unfinished")
}

func TestTheCheckReadsARecord(t *testing.T) {
	s := newSite(t)
	record := skirmish()["record"].(object)
	s.call("POST /api/editions/check", object{"game": "county-town", "file": must(json.Marshal(record))}).
		is(200, "faults", []any{}, "edition.name", "reconstruction", "position", record["position"], "players", nil)
	s.call("POST /api/editions/check", object{"game": "nuclear-war", "edition": record}).is(200, "faults.0.key", "fault.file.wrong_game", "faults.1", nil)
	s.call("POST /api/editions/check", object{"edition": object{"game": "nuclear-war", "edition": "spinner", "players": 5}}).
		is(200, "faults", []any{}, "edition.name", "spinner", "position", nil, "players", 5)
}

// balanceTest is a running test of balance, whose lines are read as they come.
type balanceTest struct {
	t     testing.TB
	lines *bufio.Scanner
	leave func()
}

func (s *site) startBalance(body object) balanceTest {
	ctx, leave := context.WithTimeout(context.Background(), patience)
	request := must(http.NewRequestWithContext(ctx, http.MethodPost, s.url+"/api/editions/balance", bytes.NewReader(must(json.Marshal(body)))))
	response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // The cleanup does.
	s.t.Cleanup(func() { leave(); _ = response.Body.Close() })
	return balanceTest{s.t, bufio.NewScanner(response.Body), leave}
}

func (b balanceTest) next() heard {
	b.t.Helper()
	if !b.lines.Scan() {
		b.t.Fatalf("no more lines: %v", b.lines.Err())
	}
	return hear(b.t, bytes.Clone(b.lines.Bytes()))
}

func (b balanceTest) last() heard {
	b.t.Helper()
	for {
		if line := b.next(); line.at("done") == true {
			return line
		}
	}
}

func TestOnlyAnotherBalanceTestWaitsBehindOne(t *testing.T) {
	s := newSite(t)
	long := s.startBalance(object{"edition": endless(), "players": 6, "games": 1_000_000})
	long.next().has("queued", false, "ended", nil)
	short := s.startBalance(object{"edition": endless(), "players": 6, "games": 3})
	short.next().has("queued", true)

	s.open(skirmish("human", "bot:hard")).sit("china").call("POST /hint", nil).is(200)
	s.open(skirmish("bot:hard", "bot:normal")).awaitEnd()
	s.call("POST /api/editions/check", object{"game": "county-town", "trial": true}).is(200)

	long.leave()
	short.last().has("queued", false, "ended", "finished", "games", 3, "unfinished", 3, "no_winner", 3)
}

func TestWaitingTakesNoneOfABalanceTestsTime(t *testing.T) {
	s := newSite(t, func(set *setting) { set.server.Limits.BalanceTime = time.Nanosecond })
	var waiting balanceTest
	_ = s.calls.Scheduler.RunSimulation(context.Background(), nil, func(int) {
		waiting = s.startBalance(object{"game": "county-town", "games": 1_000_000})
		waiting.next().has("queued", true)
		s.eventually("the test waits, though its time is so short", func() bool { return s.calls.Scheduler.Waiting() == 1 })
	})
	waiting.next().has("queued", false, "done", false)
	waiting.last().has("ended", "time")
}

func TestABalanceTestSaysThatTheServerStopped(t *testing.T) {
	s := newSite(t)
	running := s.startBalance(object{"edition": endless(), "players": 6, "games": 1_000_000})
	running.next()
	waiting := s.startBalance(object{"game": "county-town"})
	waiting.next().has("queued", true)
	s.stop()
	running.last().has("ended", "shutdown")
	waiting.last().has("ended", "shutdown")
}

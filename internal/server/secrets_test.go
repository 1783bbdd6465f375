package server

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/game"
)

// TestNothingHiddenLeavesTheServer keeps all that one seat and a spectator receive in whole games,
// and then compares it with what really happened, which it reads from the database.
// The spectator is the big screen too, and the seat goes on spying when it is dead.
func TestNothingHiddenLeavesTheServer(t *testing.T) {
	t.Parallel()
	s, undos := newSite(t), 0
	for i, edition := range []string{"dice", "spinner", "dice"} {
		setup := humans("nuclear-war", 2+i)
		if setup["edition"] = edition; i == 2 {
			setup["pace"], setup["party"] = "live", slowTiming
		}
		table := s.open(setup)
		received := map[game.Seat][]heard{}
		tap := func(seat game.Seat) guest {
			g := table
			g.listen = func(h heard) { received[seat] = append(received[seat], h) }
			return g
		}
		spectator, seats := tap(game.Spectator), map[string]guest{"p1": tap(0).sit("p1")}
		spectator.rich()
		for n := 2; n <= 2+i; n++ {
			seats[fmt.Sprint("p", n)] = table.sit(fmt.Sprint("p", n))
		}
		undos += playSpiedOn(table, seats, []guest{seats["p1"], spectator}, rand.New(rand.NewPCG(uint64(i), 1)))

		truth, screenKey := readTruth(s, table.id), seats["p2"].rich().text("table.screen_key")
		for viewer, all := range received {
			for _, h := range all {
				h.lacks(truth.seed, seats["p2"].token)
				if viewer == game.Spectator {
					h.lacks(table.invite, seats["p1"].token, screenKey)
				}
				truth.audit(h, viewer)
			}
			t.Logf("%s: %d messages to viewer %d", edition, len(all), viewer)
		}
	}
	if undos == 0 {
		t.Error("no move was taken back")
	}
}

// playSpiedOn plays a game to its end, while the spies follow it, reconnect and pry.
func playSpiedOn(table guest, seats map[string]guest, spies []guest, rng *rand.Rand) (undos int) {
	var lines []*line
	screenKey := seats["p2"].rich().text("table.screen_key")
	for turn := 0; ; turn++ {
		view := table.view()
		version := view.number("version")
		if turn%20 == 0 {
			for _, l := range lines {
				_ = l.ws.CloseNow()
			}
			lines = nil
			for _, spy := range spies {
				lines = append(lines, spy.follow(nil), spy.follow(object{"rich": true, "since": max(0, version-10), "screen_key": screenKey}))
			}
		}
		for _, l := range lines {
			l.until("version", version)
		}
		if view.at("over") == true {
			return undos
		}
		mover := seats[view.text("to_move")]
		move := anyLegal(mover.view(), rng)
		if spy := spies[turn%2]; turn%5 == 0 {
			for _, path := range []string{"?rich=true", fmt.Sprint("/history?from=", max(0, view.number("moves")-20)), "/history?as=p2", "/record", "/record/file", "/verify", "/chances"} {
				spy.call("GET "+path, nil)
			}
			pryIntoTheRoom(spy)
			talk(spy, seats["p2"], version, screenKey)
			if spy.token != mover.token {
				spy.send(version, move)
				spy.call("POST /why", object{"move": move})
				spy.call("POST /hint", nil)
			}
		}
		mover.send(version, move).is(200)
		if (undos == 0 || rng.IntN(3) == 0) && mover.call("POST /undo", object{"version": version + 1}).status == 200 {
			undos++
		}
	}
}

// pryIntoTheRoom tries every call about the table's people. No proposal is left open, and none passes.
func pryIntoTheRoom(spy guest) {
	for _, line := range []string{"GET /chat", "POST /claim", "POST /reclaim", "DELETE /pause", "POST /seats/p2/stand-in", "DELETE /seats/p2", "DELETE /seat"} {
		spy.call(line, nil)
	}
	spy.call("PUT /seat", object{"seat": "p2"})
	spy.call("PUT /listing", object{"listed": true})
	spy.call("POST /invitation", object{"invite": "a guess"})
	spy.call("POST /seats/p2/request", object{"invite": spy.invite})
	spy.call("POST /rematch/seat", object{})
	if n := spy.call("POST /proposals", object{"kind": "abandon"}).number("table.proposals.0.n"); n > 0 {
		spy.call(fmt.Sprint("PUT /proposals/", n), object{"agree": false}).is(200, "table.proposals", nil)
	}
}

// talk has another player show a card, and tries every call of a game night.
func talk(spy, other guest, version int, screenKey string) {
	if hand := other.view().list("state.players.1.hand"); len(hand) > 0 {
		other.call("POST /remarks", object{"kind": "show", "cards": hand[:1]})
	}
	for _, remark := range []object{
		{"kind": "threat", "target": "p2"}, {"kind": "bet_death", "target": "p2"}, {"kind": "headline", "about": 1}, {"kind": "show", "cards": []string{"w100"}},
	} {
		spy.call("POST /remarks", remark)
	}
	spy.call("POST /time", object{"version": version})
	spy.call("POST /throw", object{"n": 1})
	spy.call("POST /podium", nil)
	spy.call("POST /code", object{"screen_key": screenKey})
	other.site.passTime(3 * time.Second) // Remarks have a rate.
}

// truth is a game as its log has it.
type truth struct {
	seed   string
	moves  [][]game.Move // by version
	states [][]game.State
}

func readTruth(s *site, id string) truth {
	entries := must(s.store.Read(context.Background(), id, 0))
	opening := hear(s.t, entries[0])
	start := must(must(s.calls.Games.ReadRecord([]byte(canonical(opening.at("open.record"))), nil)).Start())
	known := truth{seed: opening.text("open.seed"), moves: [][]game.Move{nil}, states: [][]game.State{{start}}}
	for _, data := range entries[1:] {
		entry := hear(s.t, data)
		moves, states := slices.Clone(known.moves[len(known.moves)-1]), slices.Clone(known.states[len(known.states)-1])
		if entry.at("undo") != nil {
			moves, states = moves[:entry.number("undo")], states[:entry.number("undo")+1]
		} else if entry.at("moves") == nil {
			continue
		}
		for _, text := range entry.list("moves") {
			state := states[len(moves)].Clone()
			move := must(game.ParseMove(state, fmt.Sprint(text)))
			state.Apply(move)
			moves, states = append(moves, move), append(states, state)
		}
		known.moves, known.states = append(known.moves, moves), append(known.states, states)
	}
	return known
}

// audit accounts for every field of a message: it is either public, or just what the rules show this viewer.
func (known truth) audit(h heard, viewer game.Seat) {
	h.t.Helper()
	fields, _ := h.value.(object)
	only := func(fields any, keys string) {
		for key := range fields.(object) {
			if !slices.Contains(strings.Fields(keys), key) {
				h.t.Fatalf("nothing vouches for %q in %.600s", key, h.raw)
			}
		}
	}
	switch {
	case fields["token"] != nil:
		only(fields, "token")
		return
	case fields["lines"] != nil || fields["valid"] != nil:
		only(fields, "lines valid")
		return
	case fields["why"] != nil:
		only(fields, "title status detail why")
		if h.at("why.args") != nil && !slices.Contains([]string{"problem.too_few_to_agree", "problem.too_many_remarks"}, h.text("why.key")) || !strings.HasPrefix(h.text("why.key"), "problem.") || h.text("detail") != h.text("why.text") {
			h.t.Fatalf("this refusal depends on the game: %s", h.raw)
		}
		return
	}
	moves, states := known.moves[h.number("version")], known.states[h.number("version")]
	now := states[len(moves)]
	if fields["legal"] == nil {
		only(fields, "version moves from to_move state steps")
		h.has("state", states[h.number("from")].View(viewer))
	} else {
		only(fields, "moves to_move legal over winners state version revision seat table prompt help can_undo preferences chat remarks from steps")
		report := game.Describe(now, len(moves), viewer)
		h.has("state", report.State, "legal", report.Legal)
	}
	if guide, _ := now.(game.Guide); fields["table"] != nil {
		if h.at("table.party.flight_ends") != nil && now.ToMove() == viewer {
			h.has("prompt.key", "prompt.flight", "prompt.args", nil)
		} else {
			h.has("prompt", guide.Prompt(viewer))
		}
		h.has("help", guide.Help(viewer))
		only(fields["table"], "id game edition started seats spectators time_limit now commitment unchecked invite hints_allowed "+
			"maker absent_at paused proposals notes party evening screen_key big_screen live")
		if party := h.at("table.party"); party != nil {
			only(party, "flight in_step cues flight_ends time_asked")
		}
		for _, seat := range h.list("table.seats") {
			only(seat, "seat name kind connected hints joined")
		}
	}
	for _, remark := range h.list("remarks") {
		only(remark, "n seat at moves kind target cards about")
		if cards, _ := remark.(object)["cards"].([]any); len(cards) > 1 {
			h.t.Fatalf("more cards were given than were shown: %v", remark)
		}
	}
	if now.ToMove() != game.Nobody {
		auditCards(h, h.value, game.SeatName(now, viewer))
	}
	for i, step := range h.list("steps") {
		only(step, "n by move events to_move state")
		path, n := fmt.Sprint("steps.", i), h.number("from")+i
		h.has(path+".events", states[n].Events(moves[n], viewer, []game.Event{}), path+".state", states[n+1].View(viewer))
		if now.ToMove() != game.Nobody && states[n].ToMove() != viewer {
			h.has(path+".move", nil)
		}
	}
}

// auditCards looks anywhere in a message for another player's cards or people, without trusting the rules.
func auditCards(h heard, value any, viewer string) {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			if player, _ := item.(object); player["alive"] == true && fmt.Sprint("p", i+1) != viewer {
				heard{t: h.t, raw: h.raw, value: player}.has("hand", nil, "queue", nil, "population", nil, "population_cards", nil)
			}
			auditCards(h, item, viewer)
		}
	case object:
		event := heard{t: h.t, raw: h.raw, value: value}
		if slices.Contains([]string{"deal", "draw", "place"}, event.text("kind")) && event.text("data.seat") != viewer {
			event.has("data", object{"seat": event.text("data.seat")})
		}
		for _, field := range value {
			auditCards(h, field, viewer)
		}
	}
}

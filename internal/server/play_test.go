package server

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/dice"
)

func TestTheGameStartsWhenEverySeatIsTaken(t *testing.T) {
	s := newSite(t)
	spectator := s.open(humans("nuclear-war", 2))
	commitment := spectator.rich().has("table.started", false, "table.seats.0.kind", "open").text("table.commitment")
	p1 := spectator.sit("p1")
	p1.view().has("moves", 0, "to_move", "chance", "weights", nil)
	p1.send(0, "deal 5").is(409, "why.key", "problem.not_started")
	spectator.sit("p2")
	if view := p1.rich().has("table.started", true, "version", 1, "table.commitment", commitment); view.number("moves") < 49 || view.text("to_move") == "chance" {
		t.Errorf("the cards were not dealt: %s", view.raw)
	}
}

func TestARepeatedMoveIsPlayedOnce(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.skirmish()
	first := china.version()
	var tabs sync.WaitGroup
	for range 8 {
		tabs.Go(func() { china.send(first, "MOVE  cav d9").is(200, "moves", 1, "version", first+1) })
	}
	tabs.Wait()
	china.send(first, "move cav D9").is(200, "moves", 1)
	china.send(first, "move cav E9").is(409)
	japan.send(first, "move cav D9").is(409)

	china.undo().is(200, "moves", 0, "version", first+2)
	china.send(first, "move cav D9").is(200, "moves", 0, "version", first+2)
	china.send(first+1, "move cav D9").is(409)
	china.call("POST /undo", object{"version": first + 1}).is(409)

	china.play("move cav E9", "end")
	s.restart()
	china.send(first, "move cav D9").is(200, "moves", 2, "state.units.cav", "E9")
	china.send(first+2, "move cav D9").is(409)
}

func TestAnotherSeatLearnsNothingFromItsGuesses(t *testing.T) {
	s := newSite(t)
	spectator := s.open(humans("nuclear-war", 2))
	seats := map[string]guest{"p1": spectator.sit("p1"), "p2": spectator.sit("p2")}
	other, rng := map[string]string{"p1": "p2", "p2": "p1"}, rand.New(rand.NewPCG(1, 2))
	for range 12 {
		name := spectator.view().text("to_move")
		if name == "" {
			return
		}
		mover, guesser := seats[name], seats[other[name]]
		version, move := mover.version(), anyLegal(mover.view(), rng)
		guess := func() {
			right := guesser.send(version, move)
			for _, wrong := range []string{"place w100", "place nothing", "", "resign " + other[name]} {
				if answer := guesser.send(version, wrong); right.status == 200 || answer.status != right.status || !bytes.Equal(answer.raw, right.raw) {
					t.Fatalf("%q gives %s but %q gives %s", move, right.raw, wrong, answer.raw)
				}
			}
		}
		guess()
		mover.play(move)
		guess()
	}
}

func TestResigning(t *testing.T) {
	s := newSite(t)
	spectator, china, japan := s.skirmish()
	version := china.version()
	spectator.send(version, "resign japan").is(401)
	china.send(version, "resign japan").is(403, "why.key", "problem.not_your_side")
	japan.send(version, "resign china").is(403)
	japan.send(version-1, "resign japan").is(409)
	japan.send(version, "Resign JAPAN").is(200, "over", true, "winners", []string{"china"}, "to_move", nil, "legal", []string{})
	s.restart()
	japan.send(version, "resign japan").is(200, "moves", 1)
	china.send(version, "resign japan").is(409)
	japan.undo().is(422)
	china.send(version+1, "resign china").is(403, "why.key", "problem.game_over")
	spectator.call("GET /history", nil).is(200, "steps.0.by", "japan")

	_, china, _ = s.skirmish()
	china.play("resign china").has("winners", []string{"japan"})
}

func TestUndo(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.skirmish()
	start := china.view()
	china.play("move cav D9", "end", "attack TW bn1")
	china.rich().has("can_undo", true)
	japan.rich().has("can_undo", false)
	japan.undo().is(422)
	s.restart()
	china.undo().is(200, "moves", 2)
	china.undo().is(200, "moves", 1)
	china.undo().is(200, "state", start.at("state"), "legal", start.at("legal"), "version", start.number("version")+6)
	china.undo().is(422)

	china.play("end", "end")
	japan.play("move raiders A2")
	china.undo().is(422)
	japan.undo().is(200)
	china.undo().is(200, "to_move", "china")

	china.play("attack TW bn1", "fight")
	if china.view().text("state.combat.result") == "" {
		china.play("hold") // The shell is asked for before the roll.
	}
	china.undo().is(422)
	japan.undo().is(422)

	_, p1, _ := s.standoff()
	p1.play("place atlas") // That turns a card up.
	p1.undo().is(422)
}

func TestForcedMovesGiveNothingAway(t *testing.T) {
	s := newSite(t)
	_, p1, p2 := s.standoff()
	p2.prefer("forced", true)
	p1.play("place atlas", "target p2")
	waiting := p2.view().has("legal", []string{"pass"})
	p2.prefer("always_pass", true)
	p2.call("GET /history?from=3", nil).is(200, "steps.0.move", "pass", "steps.1.by", "chance")
	p2.send(waiting.number("version"), "pass").is(409)
}

func TestStepsFollowTheLastVersionSeen(t *testing.T) {
	s := newSite(t)
	_, china, _ := s.skirmish()
	china.play("move cav D9", "end") // versions 2 and 3
	china.undo().is(200)
	china.play("end", "end") // versions 5 and 6
	for since, from := range map[string]int{"0": 0, "1": 0, "2": 1, "3": 1, "4": 1, "5": 2, "6": 3, "7": 0} {
		view := china.call("GET ?rich=true&since="+since, nil).is(200, "from", from)
		if steps := view.list("steps"); len(steps) != 3-from {
			t.Errorf("since version %s there are %d steps after move %d", since, len(steps), from)
		}
	}
}

func TestRecordsAndDice(t *testing.T) {
	s := newSite(t)
	spectator := s.open(object{"game": "county-town", "seats": []string{"human", "bot:easy"}})
	commitment := spectator.rich().text("table.commitment")
	china := spectator
	china.token = spectator.call("POST /seats/china", object{"invite": spectator.invite, "entropy": "0123"}).is(200).text("token")
	spectator.call("GET /record", nil).is(200, "edition.name", "reconstruction", "dice", nil).lacks("seed")
	spectator.call("GET /verify", nil).is(403)
	china.prefer("stand_in", "easy")
	china.awaitEnd()

	written := spectator.call("GET /record", nil).is(200, "dice.commitment", commitment, "dice.entropy", []string{"0123"})
	record := must(s.calls.Games.ReadRecord(written.raw, nil))
	spectator.call("GET /verify", nil).is(200, "valid", true, "checked", must(dice.Verify(record)))
	final := game.Describe(must(record.Replay(nil)), len(record.Moves), game.Spectator)
	spectator.view().has("state", final.State, "moves", final.Moves, "winners", final.Winners)
}

func TestABranchHasFreshDice(t *testing.T) {
	s := newSite(t)
	bots := []string{"bot:random", "bot:random"}
	first := s.open(object{"game": "nuclear-war", "seats": bots})
	first.awaitEnd()
	record, _ := first.call("GET /record", nil).is(200).value.(object)
	record["moves"] = first.call("GET /record", nil).list("moves")[:30]

	branch := s.open(object{"record": record, "seats": bots})
	branch.awaitEnd()
	check := branch.call("GET /verify", nil).is(200, "valid", true, "unchecked", 30)
	check.lacks(first.call("GET /verify", nil).is(200, "valid", true).text("seed"))
	branch.call("GET /history?as=p2&to=30", nil).is(200, "steps", first.call("GET /history?as=p2&to=30", nil).at("steps"))
	chances := branch.call("GET /chances", nil).is(200, "seats", []string{"p1", "p2"}, "points.1.by", "chance")
	if points, moves := len(chances.list("points")), branch.view().number("moves"); points != moves+1 {
		t.Errorf("%d points for %d moves", points, moves)
	}
}

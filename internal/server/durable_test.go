package server

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/internal/store"
	"github.com/sandtable-games/sandtable/internal/store/storetest"
)

func TestAStoreFaultLeavesTheTableAsItWas(t *testing.T) {
	s := newSite(t)
	_, china, _ := s.skirmish()
	l := china.follow(nil)
	before := l.next()
	version := before.number("version")

	s.store.fault.Store(&fault{err: store.ErrFull})
	if china.send(version, "move cav D9").is(503, "why.key", "problem.disk_full").header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.call("POST /api/tables", skirmish()).is(503)
	china.view().has("version", version, "state", before.at("state"))
	s.store.fault.Store(&fault{err: store.ErrUnavailable, readsToo: true})
	china.send(version, "move cav D9").is(503, "why.key", "problem.store_failed")

	s.store.fault.Store(nil)
	china.send(version, "move cav E9").is(200, "moves", 1)
	l.next().has("version", version+1, "state.units.cav", "E9")
}

func TestAnAppendWithNoAnswerIsPlayedOnce(t *testing.T) {
	s := newSite(t)
	_, china, _ := s.skirmish()
	l := china.follow(nil)
	version := l.next().number("version")

	s.store.fault.Store(&fault{err: store.ErrUnknown, written: true})
	china.send(version, "move cav D9").is(200, "moves", 1)
	l.next().has("moves", 1)

	s.store.fault.Store(&fault{err: store.ErrUnknown, written: true, readsToo: true})
	china.send(version+1, "end").is(503)
	s.store.fault.Store(nil)
	l.next().has("moves", 2)
	china.send(version+1, "end").is(200, "moves", 2)
}

func TestBotsGoOnWhenAFaultEnds(t *testing.T) {
	slow, began, _ := ponderer()
	s := newSite(t, slow)
	spectator := s.open(skirmish("bot:hard", "bot:hard"))
	<-began
	s.options = []func(*setting){func(*setting) { s.store.fault.Store(&fault{err: store.ErrFull}) }}
	s.restart()
	s.eventually("a bot's move fails", func() bool { return s.calls.Tables.Stats().StoreFaults > 0 })
	spectator.view().has("moves", 0)
	s.store.fault.Store(nil)
	spectator.awaitEnd()
}

func TestIdleTablesLeaveMemoryAndComeBackAlike(t *testing.T) {
	s := newSite(t, func(set *setting) { set.calls.Idle = time.Millisecond })
	watched, china, _ := s.skirmish()
	l := watched.follow(nil)
	l.next()
	idle := s.open(humans("nuclear-war", 2))
	p1 := idle.sit("p1")
	idle.sit("p2")
	before := p1.call("GET ?rich=true&since=0", nil)
	s.eventually("only the watched table is left", func() bool { return s.calls.Tables.Stats().Tables == 1 })
	p1.call("GET ?rich=true&since=0", nil).is(200, "state", before.at("state"), "steps", before.at("steps"), "version", before.at("version"))
	china.play("end")
	l.next().has("moves", 1)
}

// TestATableIsOnlyACacheOfItsLog plays at random, and restarts the server again and again.
func TestATableIsOnlyACacheOfItsLog(t *testing.T) {
	t.Parallel()
	s, rng := newSite(t), rand.New(rand.NewPCG(3, 4))
	for game, names := range map[string][]string{"nuclear-war": {"p1", "p2", "p3"}, "county-town": {"china", "japan"}} {
		spectator, seats := s.open(humans(game, len(names))), map[string]guest{}
		for _, name := range names {
			seats[name] = spectator.sit(name)
		}
		everything := func(since int) (views []any) {
			for _, name := range names {
				view := seats[name].call(fmt.Sprint("GET ?rich=true&since=", since), nil).is(200)
				delete(view.at("table").(object), "now")
				views = append(views, view.value)
			}
			return views
		}
		for turn := 1; turn <= 150 && spectator.view().at("over") == false; turn++ {
			anyone := seats[names[rng.IntN(len(names))]]
			switch rng.IntN(8) {
			case 0:
				anyone.prefer([]string{"forced", "always_pass"}[rng.IntN(2)], rng.IntN(3) > 0)
			case 1, 2:
				anyone.undo()
			default:
				mover := seats[spectator.view().text("to_move")]
				mover.play(anyLegal(mover.view(), rng))
			}
			if turn%25 == 0 {
				since := max(1, spectator.version()-10)
				before := canonical(everything(since))
				if s.restart(); canonical(everything(since)) != before {
					t.Fatalf("%s differs after a restart at version %d", game, spectator.version())
				}
			}
		}
	}
}

func TestAFinishedTableLeavesMemorySooner(t *testing.T) {
	t.Parallel() // It mostly waits for the sweep.
	s := newSite(t)
	s.skirmish()
	_, china, _ := s.skirmish()
	china.play("resign china")
	s.passTime(time.Minute)
	s.eventually("only the running table is left", func() bool { return s.calls.Tables.Stats().Tables == 1 })
}

func TestADamagedLogIsTheServersFault(t *testing.T) {
	s := newSite(t)
	spectator, _, _ := s.standoff()
	if err := s.store.Append(context.Background(), spectator.id, 3, [][]byte{[]byte(`{"moves":["place w20"]}`)}, time.Time{}); err != nil {
		t.Fatal(err)
	}
	s.restart()
	spectator.call("GET ", nil).is(500).lacks("w20")
	if !strings.Contains(s.log.String(), "entry 3") {
		t.Errorf("the log does not name the entry: %s", s.log)
	}
}

func TestServersOnOnePostgreSQL(t *testing.T) {
	t.Parallel()
	cluster := storetest.Postgres(t)
	deaf := func(set *setting) { set.calls.Store.(*faultyStore).deaf = true }

	t.Run("answer alike without notifications", func(t *testing.T) {
		location := cluster.NewDatabase()
		a, b := siteOn(t, location, deaf), siteOn(t, location, deaf)
		spectator := a.open(skirmish())
		china, japan := spectator.via(b).sit("china"), spectator.sit("japan")
		spectator.via(b).call("POST /seats/japan", object{"invite": spectator.invite}).is(409)
		china.send(1, "move cav D9").is(200)
		japan.view().has("moves", 1)
		china.send(2, "end").is(200)
		china.via(a).send(2, "end").is(200, "moves", 2)
		china.send(3, "end").is(200)
		japan.send(4, "end").is(200)
		china.call("POST /undo", object{"version": 4}).is(409)

		var racers sync.WaitGroup
		var accepted atomic.Int32
		for on, move := range map[*site]string{a: "end", b: "resign japan"} {
			racers.Go(func() {
				if japan.via(on).send(5, move).status == 200 {
					accepted.Add(1)
				}
			})
		}
		if racers.Wait(); accepted.Load() != 1 {
			t.Errorf("%d of two racing moves were accepted", accepted.Load())
		}
		china.via(a).view().has("version", 6, "state", china.view().at("state"))
	})

	t.Run("push each other's moves and presence", func(t *testing.T) {
		location := cluster.NewDatabase()
		a, b := siteOn(t, location), siteOn(t, location)
		_, china, japan := a.skirmish()
		here := china.follow(object{"rich": true})
		here.next()
		there := japan.via(b).follow(object{"rich": true})
		there.until("table.seats.0.connected", true)
		here.until("table.seats.1.connected", true)
		china.play("end")
		there.until("moves", 1).has("steps.0.move", "end")
		_ = here.ws.CloseNow()
		there.until("table.seats.0.connected", false)
	})

	t.Run("take over a stopped one's bots", func(t *testing.T) {
		location := cluster.NewDatabase()
		slow, began, _ := ponderer()
		a, b := siteOn(t, location, slow), siteOn(t, location)
		spectator := a.open(skirmish("bot:hard", "bot:hard"))
		<-began
		a.stop()
		b.passTime(time.Minute)
		b.eventually("the bots move", func() bool { return b.calls.Tables.Stats().Moves > 0 })
		spectator.via(b).awaitEnd()
	})
}

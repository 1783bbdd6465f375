package server

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

type botFunc func(context.Context, game.Sight) game.Move

func (f botFunc) Choose(ctx context.Context, sight game.Sight) game.Move { return f(ctx, sight) }

func withHardBot(choose botFunc) func(*setting) {
	return func(set *setting) {
		for i := range set.calls.Kits {
			set.calls.Kits[i].Hard = func(bot.Options) bot.Bot { return choose }
		}
	}
}

// ponderer makes the hard bot think until it is stopped, and say when it begins and ends.
func ponderer() (option func(*setting), began, ended chan struct{}) {
	began, ended = make(chan struct{}, 100), make(chan struct{}, 100)
	return withHardBot(func(ctx context.Context, sight game.Sight) game.Move {
		began <- struct{}{}
		<-ctx.Done()
		ended <- struct{}{}
		return sight.Pick(0)
	}), began, ended
}

func (g guest) awaitTurnOf(seat string) {
	g.site.t.Helper()
	g.site.eventually(seat+" is to move", func() bool { return g.view().text("to_move") == seat })
}

func TestThinkingBotsHoldNobodyUp(t *testing.T) {
	slow, began, _ := ponderer()
	s := newSite(t, slow)
	for range 5 {
		s.open(skirmish("bot:hard", "bot:hard"))
	}
	<-began
	s.eventually("the other bots queue", func() bool { return s.calls.Scheduler.Waiting() == 4 })
	china := s.open(skirmish("human", "bot:easy")).sit("china")
	china.play("end", "end")
	china.awaitTurnOf("china")
}

func TestGamesAmongBotsGiveWayToPeoplesBots(t *testing.T) {
	const botTables = 8
	thinking := make(chan game.Seat)
	s := newSite(t, withHardBot(func(ctx context.Context, sight game.Sight) game.Move {
		select {
		case thinking <- sight.Seat():
		case <-ctx.Done():
		}
		return sight.Pick(0)
	}))
	for range botTables {
		s.open(skirmish("bot:hard", "bot:random"))
	}
	s.open(skirmish("human", "bot:hard")).sit("china").play("end", "end")
	s.eventually("all the others queue", func() bool { return s.calls.Scheduler.Waiting() == botTables })
	const japan = 1
	for ahead := 0; <-thinking != japan; ahead++ {
		if ahead == botTables/2 {
			t.Fatal("the person's opponent waits behind every game among bots")
		}
	}
}

func TestUndoStopsABotsThought(t *testing.T) {
	slow, began, ended := ponderer()
	s := newSite(t, slow)
	china := s.open(skirmish("human", "bot:hard")).sit("china")
	china.play("end", "end")
	<-began
	version := china.undo().is(200).number("version")
	<-ended
	s.restart()
	china.view().has("version", version, "moves", 1)
}

func TestHurryEndsABotsThought(t *testing.T) {
	slow, began, _ := ponderer()
	s := newSite(t, slow)
	japan := s.open(skirmish("bot:hard", "human")).sit("japan")
	<-began
	japan.prefer("hurry", true)
	japan.awaitTurnOf("japan")
}

func TestAStandInPlaysUntilTheSeatIsTakenBack(t *testing.T) {
	s := newSite(t)
	_, china, japan := s.skirmish()
	china.prefer("stand_in", "easy")
	japan.rich().has("table.seats.0.stand_in", "easy", "table.seats.0.kind", "human")
	japan.awaitTurnOf("japan")
	china.undo().is(422)
	china.call("PUT /preferences?rich=true", object{"stand_in": ""}).is(200, "table.seats.0.stand_in", nil)
}

func TestBotsResumeAfterARestartWithNobodyAsking(t *testing.T) {
	slow, began, _ := ponderer()
	s := newSite(t, slow)
	spectator := s.open(skirmish("bot:hard", "bot:hard"))
	<-began
	s.options = nil
	s.restart()
	s.eventually("the bots move", func() bool { return s.calls.Tables.Stats().Moves > 0 })
	spectator.awaitEnd()
}

func TestATimeLimitHandsOneDecisionToABot(t *testing.T) {
	s := newSite(t)
	setup := skirmish()
	setup["time_limit"] = 3600
	spectator := s.open(setup)
	china := spectator.sit("china")
	china.rich().has("table.deadline", nil)
	spectator.sit("japan")
	view := china.rich()
	left := must(time.Parse(time.RFC3339, view.text("table.deadline"))).Sub(must(time.Parse(time.RFC3339, view.text("table.now"))))
	if left > time.Hour || left < time.Hour-patience {
		t.Errorf("%v is left", left)
	}
	s.restart()
	s.passTime(time.Hour)
	s.eventually("a bot moves", func() bool { return s.calls.Tables.Stats().Moves > 0 })
	china.rich().has("moves", 1, "can_undo", false, "table.seats.0.stand_in", nil)
}

func TestABrokenBotStallsNoGame(t *testing.T) {
	s := newSite(t, withHardBot(func(context.Context, game.Sight) game.Move { return ^game.Move(0) }))
	s.open(skirmish("bot:hard", "bot:hard")).awaitEnd()
	if !strings.Contains(s.log.String(), "a bot failed") {
		t.Error("the failure was not logged")
	}
}

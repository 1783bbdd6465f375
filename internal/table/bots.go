package table

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/refusal"
)

// seatedBot is kept between a seat's moves, since it may be following a plan.
type seatedBot struct {
	level string
	bot   bot.Bot
}

func (m *Manager) botToMove(s *match.Snapshot) string { return s.BotToMove(m.Now(), m.Downtime()) }

// playBot makes one move for a bot. The change wakes the next one.
func (t *table) playBot() {
	m := t.manager
	ctx, cancel := context.WithCancel(m.ctx)
	defer cancel()
	t.mu.Lock()
	s := t.current.Load()
	t.interrupt = cancel
	t.mu.Unlock()

	level := m.botToMove(s)
	if level == "" {
		return
	}
	move, _ := s.Unanswered()
	if level != match.NoAnswer && m.scheduler.RunBot(ctx, match.Searches(level), s.Awaited(), func() { move = t.choose(ctx, s, level) }) != nil {
		return
	}
	for ctx.Err() == nil {
		_, err := t.change(ctx, func(c *match.Change) error {
			c.PlayBot(s.Version, level, move)
			return nil
		})
		if !refusal.Is(err, refusal.Unavailable) || !m.pause(retryPeriod) {
			return
		}
	}
}

// choose asks a bot for its move. A broken bot costs its game one random move, not the server its life.
func (t *table) choose(ctx context.Context, s *match.Snapshot, level string) (move game.Move) {
	seat := s.State.ToMove()
	defer func() {
		if cause := recover(); cause != nil {
			t.manager.Log.Error("a bot failed", "table", t.id, "level", level, "cause", cause, "stack", string(debug.Stack()))
			t.bots[seat], move = seatedBot{}, game.Pick(s.State, rand.Uint64())
		}
	}()
	if t.bots == nil {
		t.bots = make([]seatedBot, len(s.Seats))
	}
	if t.bots[seat].level != level {
		kit := t.manager.games.KitOf(s.Origin.Record.Edition)
		player, err := kit.New(level, t.manager.scheduler.BotOptions(s.Terms.Seed, len(s.Moves)))
		if err != nil {
			panic(err)
		}
		t.bots[seat] = seatedBot{level, player}
	}
	move = t.bots[seat].bot.Choose(ctx, game.SightOf(s.State, seat))
	if !slices.Contains(s.State.Legal(nil), move) {
		panic("its move is not legal")
	}
	return move
}

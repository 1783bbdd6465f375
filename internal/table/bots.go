package table

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

const (
	// timeoutLevel is the bot that decides for a person whose time has run out.
	timeoutLevel = "normal"
	// hurriedLevel replaces the searching bots when everybody is in a hurry.
	hurriedLevel = "easy"
)

func searches(level string) bool { return level == "normal" || level == "hard" }

// seatedBot is kept between a seat's moves, since it may be following a plan.
type seatedBot struct {
	level string
	bot   bot.Bot
}

// wakeBots sets this server thinking, if a bot is to move.
func (t *table) wakeBots() {
	if t.current.Load().botToMove(t.hall.Now()) != "" {
		t.start(&t.thinking, (*table).playBot)
	}
}

// playBot makes one move for a bot. The change wakes the next one.
func (t *table) playBot() {
	h := t.hall
	ctx, cancel := context.WithCancel(h.ctx)
	defer cancel()
	t.mu.Lock()
	s := t.current.Load()
	t.interrupt = cancel
	t.mu.Unlock()

	level := s.botToMove(h.Now())
	if level == "" {
		return
	}
	var move game.Move
	awaited := !s.everyone(func(p Preferences) bool { return p.StandIn != "" })
	if h.lanes.think(ctx, level, awaited, func() { move = t.choose(ctx, s, level) }) != nil {
		return
	}
	for ctx.Err() == nil {
		_, err := t.change(ctx, func(d *draft) error {
			if d.version == s.version && d.botToMove(h.Now()) == level {
				d.play(game.Option{Move: move, Text: d.state.Text(move)}, byBot)
				d.settle()
			}
			return nil
		})
		if !isKind(err, Unavailable) || !h.pause(retryPeriod) {
			return
		}
	}
}

// choose asks a bot for its move. A broken bot costs its game one random move, not the server its life.
func (t *table) choose(ctx context.Context, s *snapshot, level string) (move game.Move) {
	seat := s.state.ToMove()
	defer func() {
		if cause := recover(); cause != nil {
			t.hall.Log.Error("a bot failed", "table", t.id, "level", level, "cause", cause, "stack", string(debug.Stack()))
			t.bots[seat], move = seatedBot{}, game.Pick(s.state, rand.Uint64())
		}
	}()
	if t.bots == nil {
		t.bots = make([]seatedBot, len(s.seats))
	}
	if t.bots[seat].level != level {
		player, err := s.origin.kit.New(level, t.hall.botOptions(s))
		if err != nil {
			panic(err)
		}
		t.bots[seat] = seatedBot{level, player}
	}
	move = t.bots[seat].bot.Choose(ctx, game.SightOf(s.state, seat))
	if !slices.Contains(s.state.Legal(nil), move) {
		panic("its move is not legal")
	}
	return move
}

// Hint suggests a move to the seat that is to move, from what that seat may know.
func (h *Hall) Hint(ctx context.Context, caller Caller) (Hint, error) {
	v, err := h.read(ctx, caller)
	if err == nil {
		err = v.awaits(v.seat)
	}
	if err == nil && !v.hintsAllowed() {
		err = noConsent()
	}
	if err != nil {
		return Hint{}, err
	}
	var advice bot.Advice
	err = h.lanes.search.run(ctx, func() { advice = v.origin.kit.Hint(ctx, game.SightOf(v.state, v.seat), h.botOptions(v.snapshot)) })
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Version: v.version, Moves: []string{}, Reason: advice.Reason}
	// The plan is spelt out in an imagined world: in the real one, where it stops could tell a secret.
	world := game.SightOf(v.state, v.seat).Imagine(nil, rand.New(rand.NewPCG(0, 0)))
	for _, move := range advice.Moves {
		if world.ToMove() != v.seat || !slices.Contains(world.Legal(nil), move) {
			break
		}
		hint.Moves = append(hint.Moves, world.Text(move))
		world.Apply(move)
	}
	return hint, nil
}

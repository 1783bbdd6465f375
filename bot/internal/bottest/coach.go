package bottest

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// CoachOf returns a kit's own coach.
func CoachOf(kit bot.Kit) coach.Coach { return coach.Coach{Expert: kit.Coach, Odds: kit.Odds} }

// HistoryOf plays some moves from a state, which it leaves as it is.
func HistoryOf(t *testing.T, start game.State, texts ...string) coach.History {
	t.Helper()
	h, state := coach.History{Start: start}, start.Clone()
	for _, text := range texts {
		m, err := game.ParseMove(state, text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		state.Apply(m)
		h.Moves = append(h.Moves, m)
	}
	return h
}

// CheckExpert plays a random game, and at about one decision in so many demands that all that a kit's Coach gives is legal and fully worded.
func CheckExpert(t *testing.T, kit bot.Kit, start game.State, oneIn int) {
	t.Helper()
	expert, ctx, rng := kit.Coach, t.Context(), rand.New(rand.NewPCG(1, 2))
	h := coach.History{Start: start}
	for s := start.Clone(); s.ToMove() != game.Nobody; s.Apply(h.Moves[len(h.Moves)-1]) {
		h.Moves = append(h.Moves, game.Pick(s, rng.Uint64()))
	}
	for at, begins := 0, true; at < len(h.Moves); at++ {
		s := h.After(at)
		seat, fresh := s.ToMove(), begins
		if begins = seat == game.Chance || expert.Ends(s, h.Moves[at]); seat == game.Chance || !fresh || rng.IntN(oneIn) > 0 {
			continue
		}
		to := at
		for !expert.Ends(h.After(to), h.Moves[to]) {
			to++
		}
		sight, played := game.SightOf(s, seat), h.Moves[at:to+1]
		choice := expert.Decide(ctx, sight, coach.Quick)
		plan, warnings := expert.Explain(ctx, sight, choice), expert.Warn(ctx, sight)
		var moves []string
		for _, step := range plan.Steps {
			moves = append(moves, step.Moves...)
		}
		if HistoryOf(t, s, moves...); len(moves) < len(choice.Moves) || plan.Aim == nil {
			t.Fatalf("the plan for %q is %+v", coach.Texts(s, choice.Moves), plan)
		}
		for _, w := range warnings {
			HistoryOf(t, s, w.Before)
			HistoryOf(t, s, w.Mend...)
		}
		said := []any{plan, warnings, expert.Sequel(h.After(to+1), seat, h.Moves[to+1:]), expert.Chance(sight)}
		if choice.Moves[0] != played[0] {
			said = append(said, expert.Contrast(ctx, sight, played, choice.Moves), expert.Contrast(ctx, sight, choice.Moves, played))
		}
		if written, err := json.Marshal(said); err != nil || strings.Contains(string(written), "{{") {
			t.Fatalf("the coach says %s, %v", written, err)
		}
	}
	checkStopping(t, kit, h)
}

// checkStopping debriefs a game that has barely begun, and stops the debrief of a whole one.
func checkStopping(t *testing.T, kit bot.Kit, h coach.History) {
	t.Helper()
	c := CoachOf(kit)
	for n := range 2 {
		if _, err := c.Debrief(t.Context(), coach.History{Start: h.Start, Moves: h.Moves[:n]}, 0); err != nil {
			t.Errorf("after %d moves: %v", n, err)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	c.Queue = func(_ context.Context, batch func()) error {
		stop()
		batch()
		return nil
	}
	if debrief, err := c.Debrief(ctx, h, 0); debrief != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("a debrief that was stopped gives %+v, %v", debrief, err)
	}
}

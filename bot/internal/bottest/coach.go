package bottest

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

// CoachOf returns a kit's own coach.
func CoachOf(kit bot.Kit) coach.Coach {
	return coach.Coach{Expert: teaching.Of(kit).Expert, Odds: kit.Odds}
}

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

// CheckExpert plays a random game, and at about one decision in so many demands that all that a kit's expert gives is legal and fully worded.
func CheckExpert(t *testing.T, kit bot.Kit, start game.State, oneIn int) {
	t.Helper()
	expert, ctx, rng := teaching.Of(kit).Expert, t.Context(), rand.New(rand.NewPCG(1, 2))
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
	c.Queue = func(ctx context.Context, step func() bool) error {
		stop()
		step()
		return ctx.Err()
	}
	if debrief, err := c.Debrief(ctx, h, 0); debrief != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("a debrief that was stopped gives %+v, %v", debrief, err)
	}
}

// CheckSecrecy plays a random game, and after about one move in so many demands that the coach tells each seat
// the same in the true state as in another that the seat cannot tell from it.
func CheckSecrecy(t *testing.T, kit bot.Kit, start game.State, oneIn int) {
	t.Helper()
	c, rng, checked := CoachOf(kit), rand.New(rand.NewPCG(3, 4)), 0
	told := func(h coach.History, seat game.Seat) []any {
		standing, err := c.Standing(t.Context(), h, seat, true)
		if h.After(len(h.Moves)).ToMove() != seat {
			return []any{standing, err}
		}
		plan, planErr := c.Hint(t.Context(), h)
		warnings, warnErr := c.Warnings(t.Context(), h)
		return []any{standing, plan, warnings, errors.Join(err, planErr, warnErr)}
	}
	h := coach.History{Start: start}
	for s := start.Clone(); s.ToMove() != game.Nobody; s.Apply(h.Moves[len(h.Moves)-1]) {
		if s.ToMove() != game.Chance && rng.IntN(oneIn) == 0 {
			checked++
			for seat := range game.Seat(len(s.Seats())) {
				twin := coach.History{Start: game.SightOf(s, seat).Imagine(nil, rng)}
				if a, b := told(h, seat), told(twin, seat); !reflect.DeepEqual(a, b) {
					t.Fatalf("after %d moves, seat %d is told\n%+v\n%+v", len(h.Moves), seat, a, b)
				}
			}
		}
		h.Moves = append(h.Moves, game.Pick(s, rng.Uint64()))
	}
	if checked == 0 {
		t.Error("the game was too short to check")
	}
}

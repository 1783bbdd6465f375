package table

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// script is a game whose every move is laid down: "a" or "b" is a seat's choice and "?" is chance's.
// A "!" marks a forced move, and a "*" one that shows something hidden.
type script struct {
	game.State
	steps []string
	at    int
}

func (s *script) Seats() []string { return []string{"a", "b"} }
func (s *script) ToMove() game.Seat {
	if s.at == len(s.steps) {
		return game.Nobody
	}
	return game.Seat(strings.IndexByte("?ab", s.steps[s.at][0]) - 1)
}
func (s *script) Legal(moves []game.Move) []game.Move       { return append(moves, 0) }
func (s *script) Weight(game.Move) int                      { return 1 }
func (s *script) Apply(game.Move)                           { s.at++ }
func (s *script) Clone() game.State                         { return new(*s) }
func (s *script) Text(game.Move) string                     { return "go" }
func (s *script) Parse(string) (game.Move, error)           { return 0, nil }
func (s *script) Imagine(game.Seat, game.State, *rand.Rand) {}
func (s *script) Reveals(game.Move) bool                    { return strings.Contains(s.steps[s.at], "*") }
func (s *script) Prompt(game.Seat) *game.Phrase             { return nil }
func (s *script) Help(game.Seat) any                        { return nil }
func (s *script) Forced(bool) (game.Move, bool)             { return 0, strings.Contains(s.steps[s.at], "!") }

func TestUndoStopsAtChanceOtherSeatsAndSecrets(t *testing.T) {
	const never = -1
	for played, want := range map[string]struct{ a, b int }{
		"":           {never, never},
		"a":          {0, never},
		"a a":        {1, never},
		"a b":        {never, 1},
		"a ?":        {never, never},
		"a ? a":      {2, never},
		"a*":         {never, never},
		"a* a":       {1, never},
		"a a! a!":    {0, never},
		"a a b!":     {1, never},
		"b a!":       {never, 0},
		"a a!*":      {never, never},
		"a a! ?":     {never, never},
		"a ? a!":     {never, never},
		"a!":         {never, never},
		"a a! a a!":  {2, never},
		"a* a! b b!": {never, 2},
	} {
		steps := strings.Fields(played)
		d := newDraft(nil, 0)
		if err := d.open(&origin{start: &script{steps: append(steps, "a")}}, &opening{Bots: make([]string, 2)}); err != nil {
			t.Fatal(err)
		}
		for seat := range d.seatCount() {
			d.seat(seat, occupant{Token: []byte{1}, Preferences: Preferences{Forced: true}})
		}
		d.settle()
		for d.seal(); len(d.moves) < len(steps); d.seal() {
			d = newDraft(d.snapshot, 0)
			if err := d.request(d.state.ToMove(), MoveRequest{Version: d.version, Move: "go"}); err != nil {
				t.Fatal(err)
			}
		}
		for seat, want := range []int{want.a, want.b} {
			kept, ok := d.undoPoint(game.Seat(seat))
			if !ok {
				kept = never
			}
			if kept != want {
				t.Errorf("after %q, undo by seat %d keeps %d moves, want %d", played, seat, kept, want)
			}
		}
	}
}

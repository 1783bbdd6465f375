package match

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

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
		c := NewChange(nil, time.Time{})
		if err := c.open(&Origin{Start: &script{steps: append(steps, "a")}}, &Terms{Bots: make([]string, 2)}); err != nil {
			t.Fatal(err)
		}
		for seat := range c.SeatCount() {
			c.seat(seat, Occupant{Token: []byte{1}, Preferences: Preferences{Forced: true}})
		}
		c.playAutomatic()
		for c.seal(); len(c.Moves) < len(steps); c.seal() {
			c = NewChange(c.Snapshot, time.Time{})
			if err := c.Move(c.State.ToMove(), MoveRequest{Version: c.Version, Move: "go"}); err != nil {
				t.Fatal(err)
			}
		}
		for seat, want := range []int{want.a, want.b} {
			kept, ok := c.undoPoint(game.Seat(seat))
			if !ok {
				kept = never
			}
			if kept != want {
				t.Errorf("after %q, undo by seat %c keeps %c moves, want %c", played, seat, kept, want)
			}
		}
	}
}

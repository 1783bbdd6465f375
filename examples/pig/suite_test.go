package pig_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

// The suite is only worth passing if broken games fail it. These are Pig with one fault each.

type stuck struct{ *state }

func (s stuck) Legal(moves []game.Move) []game.Move {
	if s.Stake > 10 {
		return moves
	}
	return s.state.Legal(moves)
}

type lenient struct{ *state }

func (s lenient) Parse(text string) (game.Move, error) {
	if text == "bank" {
		return bank, nil
	}
	return s.state.Parse(text)
}

type sharing struct{ *state }

func (s sharing) Clone() game.State { return s }

type leaky struct{ *state }

func (s leaky) Reveals(game.Move) bool { return false }

// Imagine claims that the stake is hidden, though View shows it.
func (s leaky) Imagine(_ game.Seat, world game.State, rng *rand.Rand) {
	*world.(*state) = *s.state
	world.(*state).Stake = rng.IntN(20)
}

type miscounted struct{ *state }

func (s miscounted) Audit() error {
	if s.Scores[0] > 5 {
		return fmt.Errorf("a piece is missing")
	}
	return nil
}

// brokenRules starts the game itself in a broken state, and spare copies in sound ones.
type brokenRules struct {
	game.Rules
	wrap    func(*state) game.State
	started bool
}

func (r *brokenRules) Start(players int) game.State {
	sound := r.Rules.Start(players).(*state)
	if r.started {
		return spare{sound}
	}
	r.started = true
	return r.wrap(sound)
}

type spare struct{ *state }

func (s spare) CopyFrom(other game.State) { *s.state = other.View(game.Referee).(state) }

type verdict struct{ message string }

func (*verdict) Helper() {}
func (v *verdict) Fatalf(format string, args ...any) {
	v.message = fmt.Sprintf(format, args...)
	panic(v)
}

func TestSharedSuiteFailsBrokenGames(t *testing.T) {
	for want, wrap := range map[string]func(*state) game.State{
		"no move is legal":       func(s *state) game.State { return stuck{s} },
		"instead of a refusal":   func(s *state) game.State { return lenient{s} },
		"changed the original":   func(s *state) game.State { return sharing{s} },
		"depends on what is hid": func(s *state) game.State { return leaky{s} },
		"a piece is missing":     func(s *state) game.State { return miscounted{s} },
	} {
		t.Run(want, func(t *testing.T) {
			edition, got := short(t), new(verdict)
			edition.Rules = &brokenRules{Rules: edition.Rules, wrap: wrap}
			defer func() {
				if cause := recover(); cause != got || !strings.Contains(got.message, want) {
					t.Errorf("the suite said %q (%v)", got.message, cause)
				}
			}()
			gametest.Run(got, edition, 2, 1)
		})
	}
}

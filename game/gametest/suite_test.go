package gametest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/examples/pig"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

// The suite is only worth passing if broken games fail it. These are Pig with one fault each.

type sound struct{ game.State }

func (s sound) inner() game.State { return s.State }
func (s sound) CopyFrom(other game.State) {
	s.State.CopyFrom(other.(interface{ inner() game.State }).inner())
}

func (s sound) stake() int {
	var view struct{ Stake int }
	data, _ := json.Marshal(s.View(game.Referee))
	_ = json.Unmarshal(data, &view)
	return view.Stake
}

type stuck struct{ sound }

func (s stuck) Legal(moves []game.Move) []game.Move {
	if s.stake() > 0 {
		return moves
	}
	return s.sound.Legal(moves)
}

type lenient struct{ sound }

func (s lenient) Parse(text string) (game.Move, error) {
	m, _ := s.sound.Parse(text)
	return m, nil
}

type sharing struct{ sound }

func (s sharing) Clone() game.State { return s }

type halfSecretive struct{ sound }

// Imagine claims that the next move is hidden, though View shows what comes of it.
func (s halfSecretive) Imagine(_ game.Seat, world game.State, rng *rand.Rand) {
	world.CopyFrom(s.State)
	world.Apply(game.Pick(world, rng.Uint64()))
}

type leaky struct{ halfSecretive }

func (leaky) Reveals(game.Move) bool { return false }

type miscounted struct{ sound }

func (s miscounted) Audit() error {
	if s.stake() > 0 {
		return errors.New("a piece is missing")
	}
	return nil
}

type brokenRules struct {
	game.Rules
	wrap func(sound) game.State
}

func (r brokenRules) Start(players int) game.State { return r.wrap(sound{r.Rules.Start(players)}) }

type failure struct{ message string }

func (*failure) Helper() {}
func (f *failure) Fatalf(format string, args ...any) {
	f.message = fmt.Sprintf(format, args...)
	panic(f)
}

func TestSharedSuiteFailsBrokenGames(t *testing.T) {
	for want, wrap := range map[string]func(sound) game.State{
		"no move is legal":       func(s sound) game.State { return stuck{s} },
		"instead of a refusal":   func(s sound) game.State { return lenient{s} },
		"changed the original":   func(s sound) game.State { return sharing{s} },
		"lacks Reveals":          func(s sound) game.State { return halfSecretive{s} },
		"depends on what is hid": func(s sound) game.State { return leaky{halfSecretive{s}} },
		"a piece is missing":     func(s sound) game.State { return miscounted{s} },
	} {
		t.Run(want, func(t *testing.T) {
			edition, err := pig.Game.Edition("")
			if err != nil {
				t.Fatal(err)
			}
			edition.Rules = brokenRules{edition.Rules, wrap}
			got := new(failure)
			defer func() {
				if cause := recover(); cause != got || !strings.Contains(got.message, want) {
					t.Errorf("the suite said %q (%v)", got.message, cause)
				}
			}()
			gametest.Run(got, edition, 2, 1)
		})
	}
}

package nuclearwar

import (
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/patch"
)

// moments yields every state of some seeded games of each edition and size, the last too, and one in ten again later, as after an undo.
func moments(t *testing.T, each func(s *State, sameGame bool)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, builtIn := range Game.BuiltIn {
		for players := fewestPlayers; players <= mostPlayers; players++ {
			s := edition(t, builtIn.Name).Rules.Start(players).(*State)
			earlier := []State{*s}
			for each(s, false); s.step != Over; {
				if rng.IntN(10) == 0 {
					each(&earlier[rng.IntN(len(earlier))], true)
				}
				s.Apply(s.Pick(rng.Uint64()))
				earlier = append(earlier, *s)
				each(s, true)
			}
		}
	}
}

func TestAViewFilledOverAnotherKeepsNothingOfIt(t *testing.T) {
	used := new(view)
	moments(t, func(s *State, _ bool) {
		for _, viewer := range []game.Seat{game.Referee, 0, 1, game.Spectator} {
			if used.Fill(s, viewer); jsonOf(t, used) != jsonOf(t, s.View(viewer)) {
				t.Fatalf("seat %d is shown %s, not %s", viewer, jsonOf(t, used), jsonOf(t, s.View(viewer)))
			}
		}
	})
}

func TestFillingAViewAgainAllocatesNothing(t *testing.T) {
	s, used := midGame(t), new(view)
	if count := testing.AllocsPerRun(10, func() { used.Fill(s, 0); used.Fill(s, 1) }); count != 0 {
		t.Errorf("it allocates %v times", count)
	}
}

func TestAllButInsidersSeeAMoveAsASpectatorDoes(t *testing.T) {
	rng, outsiders := rand.New(rand.NewPCG(3, 4)), 0
	seen := func(before, after *State, move game.Move, viewer game.Seat) string {
		changes, err := patch.Append(nil, before.View(viewer), after.View(viewer))
		if err != nil {
			t.Fatal(err)
		}
		return jsonOf(t, before.Events(move, viewer, nil)) + string(changes)
	}
	for range 5 { // Each time other moves are tried.
		moments(t, func(s *State, _ bool) {
			if s.step == Over {
				return
			}
			move, after := s.Pick(rng.Uint64()), *s
			after.Apply(move)
			insiders, want := new(view).Insiders(s, &after), seen(s, &after, move, game.Spectator)
			for seat := range s.seats {
				if insiders.Has(seat) {
					continue
				}
				outsiders++
				if got := seen(s, &after, move, seat); got != want {
					t.Fatalf("seat %d sees %s as %s, and a spectator as %s", seat, s.Text(move), got, want)
				}
			}
		})
	}
	if outsiders < 10_000 {
		t.Errorf("a seat shared a step only %d times", outsiders)
	}
}

func TestAllWhoWaitHaveASpectatorsPrompt(t *testing.T) {
	moments(t, func(s *State, _ bool) {
		for seat := range s.seats {
			if got, want := jsonOf(t, s.Prompt(seat)), jsonOf(t, s.Prompt(game.Spectator)); seat != s.ToMove() && got != want {
				t.Fatalf("seat %d is told %s, not %s", seat, got, want)
			}
		}
	})
}

func TestHelpBuiltFromEarlierHelpIsTheSame(t *testing.T) {
	for _, viewer := range []game.Seat{0, game.Spectator} {
		var before State
		var held *help
		reused := 0
		moments(t, func(s *State, sameGame bool) {
			if !sameGame {
				before, held = *s, helpFor(s, viewer)
			}
			next := held.Next(&before, s, viewer).(*help)
			if got, want := jsonOf(t, next), jsonOf(t, s.Help(viewer)); got != want {
				t.Fatalf("seat %d is helped with %s, not %s", viewer, got, want)
			}
			if next.known == held.known {
				reused++
			}
			before, held = *s, next
		})
		if reused < 1000 {
			t.Errorf("a census was used again only %d times", reused)
		}
	}
}

// In play these change together, which would hide a comparison that sameCensus lacks.
func TestHelpBuiltFromEarlierHelpNoticesEachFactByItself(t *testing.T) {
	for fact, edit := range map[string]func(*State){
		"a death":              func(s *State) { s.living = without(s.living, 1) },
		"a count at a shelter": func(s *State) { s.players[1].counted = true },
		"other cards dealt":    func(s *State) { s.players[0].populationCards = s.players[1].populationCards },
		"a position":           func(s *State) { s.fromPosition = true },
	} {
		before := midGame(t)
		held, after := helpFor(before, 0), *before
		edit(&after)
		want := jsonOf(t, after.Help(0))
		if want == jsonOf(t, held) {
			t.Errorf("%s changes no help", fact)
		}
		if got := jsonOf(t, held.Next(before, &after, 0)); got != want {
			t.Errorf("after %s the help is %s, not %s", fact, got, want)
		}
	}
}

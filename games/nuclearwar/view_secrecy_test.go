package nuclearwar

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// TestWhatIsHiddenChangesNothing plays two games with the same moves but one, which deals, draws or
// lays something else for another seat. It does not rely on Imagine.
func TestWhatIsHiddenChangesNothing(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(3, 4)), 0
	editions := []*game.Edition{edition(t, "dice"), edition(t, "spinner"), edition(t, "party")}
	for round := range 450 {
		players := fewestPlayers + round%5
		a := editions[round%len(editions)].Rules.Start(players).(*State)
		viewer := game.Seat(rng.IntN(players))
		if round%7 == 0 {
			viewer = game.Spectator
		}
		for skip := rng.IntN(250); a.step != Over && (skip > 0 || a.actor == viewer || !slices.Contains([]Step{Dealing, Drawing, Placing}, a.step)); skip-- {
			a.Apply(a.Pick(rng.Uint64()))
		}
		if a.step != Over {
			compared += compareTwins(t, a, a.Clone().(*State), viewer, rng)
		}
	}
	if compared < 2000 {
		t.Errorf("only %d moments were compared", compared)
	}
}

func compareTwins(t *testing.T, a, b *State, viewer game.Seat, rng *rand.Rand) (compared int) {
	t.Helper()
	changed := a.actor
	for ma, mb := a.Pick(rng.Uint64()), b.Pick(rng.Uint64()); compared < 25; compared++ {
		turnsUpOther := a.step == Placing && a.players[a.actor].queued == queueLength && a.players[a.actor].queue[0] != b.players[a.actor].queue[0]
		eventsA, eventsB := a.Events(ma, viewer, nil), b.Events(mb, viewer, nil)
		a.Apply(ma)
		b.Apply(mb)
		// Anyone may see these differences, and a death or a shelter shows what the population was.
		if turnsUpOther || a.ToMove() != b.ToMove() || a.actor != b.actor || a.step == Over || a.living != b.living ||
			a.players[changed].counted != b.players[changed].counted ||
			(!a.living.Has(changed) || a.players[changed].counted) && a.players[changed].lost != b.players[changed].lost {
			break
		}
		if shownA, shownB := shown(t, a, viewer, eventsA), shown(t, b, viewer, eventsB); shownA != shownB {
			t.Fatalf("%s can tell %q from %q:\n%s\n%s", game.SeatName(a, viewer), a.Text(ma), b.Text(mb), shownA, shownB)
		}
		if ma = a.Pick(rng.Uint64()); !slices.Contains(b.Legal(nil), ma) {
			break
		}
		mb = ma
	}
	return compared
}

func shown(t *testing.T, s *State, viewer game.Seat, events []game.Event) string {
	t.Helper()
	parts := []any{game.Describe(s, 0, viewer), s.Help(viewer), s.Prompt(viewer), events}
	if s.ToMove() == viewer {
		for kind := range s.rules.all.All() {
			id := s.rules.id(kind)
			for _, text := range []string{verbNames[s.verbs()[0]] + " " + id, "secret " + id + " p1", "fire b70 " + id + " p2"} {
				if _, err := s.Parse(text); err != nil {
					parts = append(parts, err.Error())
				}
			}
		}
	}
	return jsonOf(t, parts)
}

// TestEstimatesDoNotDependOnTheTruth asks for help in worlds that differ in all that the viewer cannot see.
func TestEstimatesDoNotDependOnTheTruth(t *testing.T) {
	rng, world, differed := rand.New(rand.NewPCG(5, 6)), new(State), 0
	for _, builtIn := range Game.BuiltIn {
		for s := range randomStates(edition(t, builtIn.Name), 4, 5) {
			if s.step != AimingWarhead && s.step != Retaliating {
				continue
			}
			for viewer := range s.seats + 1 {
				if viewer == s.seats {
					viewer = game.Spectator
				}
				s.Imagine(viewer, world, rng)
				expect(t, "help in another world", jsonOf(t, world.Help(viewer)), jsonOf(t, s.Help(viewer)))
				if world.players[0].population != s.players[0].population {
					differed++
				}
			}
		}
	}
	if differed < 100 {
		t.Errorf("only %d worlds had another population", differed)
	}
}

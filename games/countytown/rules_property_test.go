package countytown

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
	"github.com/sandtable-games/sandtable/hex"
)

// The properties are seeded, so that they never flake. Flags on the command line still win.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

func TestAnyValidEditionPassesTheSharedSuite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edition, err := Game.ReadEdition([]byte(toJSON(t, validDraft(t))))
		if err != nil {
			t.Fatal(err)
		}
		toJSON(t, edition.Rules.Layout())
		gametest.Run(t, edition, 2, 1)
	})
}

// sampleStates visits about one state in every few of a random game on a random edition.
func sampleStates(t *testing.T, every int, visit func(t *rapid.T, s *State)) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(1, 1))
		playRandomly(compile(t, validDraft(t)), rapid.Uint64().Draw(t, "seed"), func(s *State, _ game.Move) {
			if s.step > Moving || rng.IntN(every) == 0 {
				visit(t, s)
			}
		})
	})
}

// walk finds a unit's cheapest costs one step at a time, straight from the words of C6.
func walk(s *State, u Unit) map[hex.Space]int {
	board, enemy, start := s.rules.board, enemyOf(s.side), s.At(u)
	zone, costs := s.Zone(enemy), map[hex.Space]int{start: 0}
	for queue := []hex.Space{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for to := range board.Neighbours(from).All() {
			cost := costs[from] + board.Cost(from, to)
			guaranteed := s.rules.switches.oneHexMove && from == start && s.Movement(u) > 0
			if known, seen := costs[to]; seen && known <= cost || cost > s.Movement(u) && !guaranteed ||
				s.Occupied(enemy).Has(to) || zone.Has(from) && zone.Has(to) {
				continue
			}
			if costs[to] = cost; !zone.Has(to) {
				queue = append(queue, to)
			}
		}
	}
	delete(costs, start)
	return costs
}

func TestReachAndPathsAgreeWithAPlainWalk(t *testing.T) {
	sampleStates(t, 8, func(t *rapid.T, s *State) {
		if s.step != Moving {
			return
		}
		for u := range s.ready.All() {
			var want hex.Set
			routes := s.routesOf(u)
			for space, cost := range walk(s, u) {
				if s.Fits(u, space) {
					want.Add(space)
				}
				path, spent := routes.path(space), 0
				for i, step := range path[1:] {
					spent += s.rules.board.Cost(path[i], step)
					if !s.rules.board.firstSteps(path[i], s.enemyZone).Has(step) || i > 0 && s.enemyZone.Has(path[i]) {
						t.Fatalf("the path %v is not legal", namesOf(path))
					}
				}
				if spent != int(routes.cost[space]) || min(spent, s.Movement(u)+1) != min(cost, s.Movement(u)+1) {
					t.Fatalf("the path %v costs %d and is said to cost %d; want %d", namesOf(path), spent, routes.cost[space], cost)
				}
			}
			if got := s.Reach(u); got != want {
				t.Fatalf("%s reaches %v; want %v", s.rules.id(u), namesOf(inReadingOrder(got)), namesOf(inReadingOrder(want)))
			}
		}
	})
}

func TestAMoveIsRefusedExactlyWhenItIsNotLegal(t *testing.T) {
	sampleStates(t, 40, func(t *rapid.T, s *State) {
		legal, rng := s.Legal(nil), rand.New(rand.NewPCG(2, 2))
		check := func(m game.Move) {
			if why := s.refusal(m); (why == nil) != slices.Contains(legal, m) {
				t.Fatalf("%q: the refusal is %v", s.Text(m), why)
			}
		}
		for verb := End; verb <= Stay; verb++ {
			check(NewMove(verb, 0, 0))
		}
		for _, verb := range expectations[s.step].verbs {
			for u := range (s.rules.sides[s.side] | s.fight.defenders).All() {
				if verb >= Join && verb < Roll {
					check(NewMove(verb, u, 0))
				}
				// All the spaces nearby, and a few of the rest.
				for space := range s.rules.board.Spaces.All() {
					if verb < Join && (s.rules.board.neighbours[s.At(u)].Has(space) || s.fight.pending.Has(u) || rng.IntN(40) == 0) {
						check(NewMove(verb, u, space))
					}
				}
			}
		}
	})
}

func TestPickIsEvenOverTheLegalMoves(t *testing.T) {
	const drawsPerMove = 30
	sampleStates(t, 25, func(t *rapid.T, s *State) {
		legal, counts, rng := s.Legal(nil), map[game.Move]float64{}, rand.NewPCG(3, 3)
		for range drawsPerMove * len(legal) {
			counts[s.Pick(rng.Uint64())]++
		}
		chiSquare, freedom := 0.0, float64(len(legal)-1)
		for _, m := range legal {
			if counts[m] == 0 {
				t.Fatalf("%q is never picked", s.Text(m))
			}
			chiSquare += (counts[m] - drawsPerMove) * (counts[m] - drawsPerMove) / drawsPerMove
		}
		if len(counts) != len(legal) || chiSquare > freedom+6*math.Sqrt(2*freedom)+20 {
			t.Fatalf("%d moves picked of %d legal, with a chi-square of %.1f", len(counts), len(legal), chiSquare)
		}
	})
}

func TestSuggestionsAreLegalAndFinishTheGroup(t *testing.T) {
	sampleStates(t, 4, func(t *rapid.T, s *State) {
		scratch := *s
		for _, m := range s.Suggest() {
			if why := scratch.refusal(m); why != nil {
				t.Fatalf("%q: %v", s.Text(m), why)
			}
			scratch.Apply(m)
		}
		if s.step == Placing && scratch.unplaced != s.unplaced&^s.ready {
			t.Fatalf("%v are left", s.rules.ids(scratch.unplaced))
		}
	})
}

// canDeadlock tries every order of placements. Units of one alliance are alike, so it takes the first of each.
func canDeadlock(s *State, seen map[[alliances + 2]hex.Set]bool) bool {
	key := [alliances + 2]hex.Set{s.held[0], s.held[1], s.held[2], s.full, hex.Of(hex.Space(s.group))}
	if s.step != Placing || seen[key] {
		return false
	}
	seen[key] = true
	for _, alliance := range s.rules.alliances {
		if s.ready&alliance == 0 {
			continue
		}
		u := (s.ready & alliance).first()
		if s.Placements(u).Empty() {
			return true
		}
		for space := range s.Placements(u).All() {
			next := *s
			if next.place(u, space); canDeadlock(&next, seen) {
				return true
			}
		}
	}
	return false
}

func TestCompileRefusesTheSetupsThatCanDeadlock(t *testing.T) {
	rng, jams := rand.New(rand.NewPCG(4, 4)), 0
	const trials = 150
	for range trials {
		// The ring and two more hexes.
		d := reference(t)
		*d = draft{Turns: 1, Town: "B2", Rows: map[string][2]int{"A": {1, 3}, "B": {1, 3}, "C": {1, 3}}, Columns: d.Columns, Table: d.Table}
		hexes := []string{"A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"}
		d.addUnits(2+rng.IntN(3), "regular", "ccp")
		for i, place := range rng.Perm(len(hexes))[:len(d.Units)] {
			d.Units[i].At = hexes[place]
		}
		for _, place := range rng.Perm(len(hexes))[:1+rng.IntN(3)] {
			d.Entries = append(d.Entries, hexes[place])
		}
		for _, group := range []string{"besieger", "guerrilla"} {
			d.addUnits(rng.IntN(4), group, "ccp")
			d.addUnits(rng.IntN(2), group, "kmt")
		}
		d.addUnits(rng.IntN(3), "relief", "ija")
		c := &compiler{draft: d, rules: new(Rules)}
		c.compileMap()
		c.compileUnits()
		c.checkSetup()
		jam := canDeadlock(c.rules.Start(2).(*State), map[[alliances + 2]hex.Set]bool{})
		// A faction's only guerrilla may be saved by the room beside a besieger, which the check does not count on.
		guerrillas := c.rules.groups[Guerrilla]
		lone := (guerrillas&c.rules.alliances[CCP]).Count() == 1 || (guerrillas&c.rules.alliances[KMT]).Count() == 1
		if refused := c.faults != nil; jam && !refused || refused && !jam && !lone {
			t.Fatalf("can jam: %v; faults: %v\n%s", jam, c.faults, toJSON(t, d))
		}
		if jam {
			jams++
		}
	}
	if jams < trials/10 || jams > trials*9/10 {
		t.Errorf("%d of %d set-ups can jam, which tests one side too little", jams, trials)
	}
}

package nuclearwar

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func TestImaginedPopulationsComeFromADealThatFits(t *testing.T) {
	rng, world := rand.New(rand.NewPCG(1, 1)), new(State)
	var bias, guesses float64
	for players := 3; players <= mostPlayers; players++ {
		for s := range randomStates(edition(t, "dice"), players, 150) {
			if s.step != Placing || rng.IntN(4) > 0 {
				continue
			}
			s.Imagine(s.actor, world, rng)
			for seat := range s.seats {
				p, started := &world.players[seat], 0
				for kind, value := range s.rules.values {
					started += value * int(p.populationCards[kind])
				}
				if started+p.gained-p.lost != p.population || started < p.leastAtStart {
					t.Fatalf("%d people were dealt, %d gained and %d lost, and %d are left", started, p.gained, p.lost, p.population)
				}
				if s.opponents().Has(seat) {
					bias, guesses = bias+float64(p.population-s.players[seat].population), guesses+1
				}
			}
		}
	}
	if bias /= guesses; math.Abs(bias) > 2 {
		t.Errorf("imagined populations are off by %.1f on average", bias)
	}
}

func TestImaginedDecksRememberTheReshuffle(t *testing.T) {
	e := edition(t, "{extends: dice, population: [{value: 40, copies: 40}]}")
	rng, world, checked := rand.New(rand.NewPCG(1, 1)), new(State), 0
	for range 20 {
		// possible counts what p1 knows may be in the deck, from the last reshuffle on.
		var possible *cardCounts
		for s := e.Rules.Start(3).(*State); s.living == 0b111; {
			m, before := s.Pick(rng.Uint64()), s.deck.size
			s.Apply(m)
			if a := ActionOf(m); s.deck.size > before {
				possible = new(cardCounts)
				for kind := range s.rules.all.All() {
					possible[kind] = uint8(s.deck.copies(kind))
				}
			} else if possible != nil && a.Verb == draw && s.actor == 0 && s.choosing() {
				possible[a.Card]--
			}
			if possible == nil || s.living != 0b111 {
				continue
			}
			s.Imagine(0, world, rng)
			checked++
			for kind := range s.rules.all.All() {
				if world.deck.copies(kind) > int(possible[kind]) {
					t.Fatalf("the deck holds %d of %s, and p1 knows of at most %d", world.deck.copies(kind), s.rules.id(kind), possible[kind])
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d worlds came after a reshuffle", checked)
	}
}

func TestEveryImaginedWorldIsSoundAndCanBePlayed(t *testing.T) {
	rng, world := rand.New(rand.NewPCG(1, 1)), new(State)
	for _, text := range []string{"spinner", "{extends: spinner, population: [{value: 2, copies: 40}]}"} {
		for s := range randomStates(edition(t, text), mostPlayers, 40) {
			s.Imagine(game.Seat(rng.IntN(mostPlayers)), world, rng)
			for moves := 0; moves < 3 && world.step != Over; moves++ {
				if err := world.Audit(); err != nil {
					t.Fatal(err)
				}
				world.Apply(world.Pick(rng.Uint64()))
			}
		}
	}
}

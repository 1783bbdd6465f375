package matchup

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/nuclearwar"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

func ratesOf(t *testing.T, kit bot.Kit) *Rates {
	t.Helper()
	r, err := Read(kit)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

var (
	firstCountyTown = Matchup{"reconstruction", 2, "", "china", "novice"}
	firstNuclearWar = Matchup{"dice", 4, "", "p1", "novice"}
)

func TestOffersAfterOneGameGoTheRightWay(t *testing.T) {
	for _, c := range []struct {
		kit   bot.Kit
		first Matchup
	}{{countytown.Kit, firstCountyTown}, {nuclearwar.Kit, Matchup{"spinner", 6, "", "p1", "hard"}}} {
		r := ratesOf(t, c.kit)
		for _, played := range r.alternatives(c.first) {
			for _, won := range []bool{true, false} {
				results := []PlayerResult{{played, won}}
				before := r.believe(results, false).expected(played)
				even, easier := r.After(played, won, results)
				if won && (even.Chance > before || easier != nil) || !won && even.Chance < before {
					t.Errorf("after %v at %.2f, won %v: even %v, easier %v", played, before, won, even, easier)
				}
				if easier != nil && easier.Chance <= before || !won && easier == nil && before < 0.6 {
					t.Errorf("after losing %v at %.2f, the easier game is %v", played, before, easier)
				}
			}
		}
	}
}

// play plays a matchup with a bot in the person's seat, and reports whether it won.
func play(t *testing.T, kit bot.Kit, m Matchup, level string, rng *rand.Rand) bool {
	t.Helper()
	text := m.Edition
	if m.Handicap != "" {
		text = "{extends: " + m.Edition + ", handicap: " + m.Handicap + "}"
	}
	if editions[text] == nil {
		edition, err := kit.Game.ReadEdition([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		editions[text] = edition
	}
	s := editions[text].Rules.Start(m.Players)
	own, levels := slices.Index(s.Seats(), m.Seat), slices.Repeat([]string{m.Opponent}, m.Players)
	levels[own] = level
	var bots []bot.Bot
	for _, level := range levels {
		if level == "hard" {
			level = "hard:12" // The real one would take a minute, and is seldom reached.
		}
		b, err := kit.New(level, bot.Options{Seed: rng.Uint64()})
		if err != nil {
			t.Fatal(err)
		}
		bots = append(bots, b)
	}
	for seat := s.ToMove(); seat != game.Nobody; seat = s.ToMove() {
		if seat == game.Chance {
			s.Apply(game.Pick(s, rng.Uint64()))
		} else {
			s.Apply(bots[seat].Choose(t.Context(), game.SightOf(s, seat)))
		}
	}
	return s.Winners().Has(game.Seat(own))
}

var editions = map[string]*game.Edition{}

// With -v this prints the figures in docs/bots.md.
func TestAPlayerWhoTakesEachEvenMatchWinsAboutHalf(t *testing.T) {
	const players, games = 40, 10
	r, rng := ratesOf(t, countytown.Kit), rand.New(rand.NewPCG(2033, 0))
	for _, level := range []string{"novice", "easy"} {
		wins := 0.0
		for range players {
			var results []PlayerResult
			for m := firstCountyTown; len(results) <= games; {
				won := play(t, countytown.Kit, m, level, rng)
				if results = append(results, PlayerResult{m, won}); won && len(results) > 1 {
					wins++
				}
				even, _ := r.After(m, won, results)
				m = even.Matchup
			}
		}
		share := wins / players / games
		if t.Logf("%s wins %.0f of %d", level, wins, players*games); math.Abs(share-0.5) > 0.12 {
			t.Errorf("%s wins %.2f of its even matches", level, share)
		}
	}
}

func TestWinsLeadToTheStrongestBotAndLossesToTheEasiestGame(t *testing.T) {
	for _, c := range []struct {
		kit   bot.Kit
		first Matchup
	}{{countytown.Kit, firstCountyTown}, {nuclearwar.Kit, firstNuclearWar}} {
		r := ratesOf(t, c.kit)
		var results []PlayerResult
		m := c.first
		for range 12 {
			results = append(results, PlayerResult{m, true})
			even, _ := r.After(m, true, results)
			m = even.Matchup
			t.Log("won", even)
		}
		if m.Opponent != "hard" {
			t.Errorf("twelve wins lead to %v", m)
		}
		results = nil
		for easier := (&Offer{Matchup: c.first}); easier != nil; {
			if m = easier.Matchup; len(results) == MostResults {
				t.Fatalf("the easier games go round in a circle: %v", results)
			}
			results = append(results, PlayerResult{m, false})
			_, easier = r.After(m, false, results)
			t.Log("lost", easier)
		}
		if len(results) < 2 || results[1].Opponent != "novice" {
			t.Errorf("the losses lead through %v", results)
		}
	}
}

func TestUnknownResultsChangeNothing(t *testing.T) {
	r, lost := ratesOf(t, countytown.Kit), PlayerResult{firstCountyTown, false}
	want, _ := r.After(firstCountyTown, false, []PlayerResult{lost})
	got, _ := r.After(firstCountyTown, false, []PlayerResult{
		{}, {firstNuclearWar, true}, {Matchup{"reconstruction", 2, "", "china", "harder"}, true},
		{Matchup{"reconstruction", 2, "china9", "china", "hard"}, true}, {Matchup{"reconstruction", 2, "", "p1", "hard"}, true}, lost,
	})
	if *got != *want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTwoBeginnersHandicap(t *testing.T) {
	if got := ratesOf(t, countytown.Kit).ForBeginners("reconstruction"); got != "china" {
		t.Errorf("County Town's is %q", got)
	}
	if got := ratesOf(t, nuclearwar.Kit).ForBeginners("dice"); got != "" {
		t.Errorf("Nuclear War's is %q", got)
	}
}

func TestATableThatCannotBeReadIsRefused(t *testing.T) {
	for _, line := range []string{"dice,2,,,easy,harder,10,5", "dice,2,,,easy,hard,10,11", "dice,x,,,easy,hard,10,5", "dice,2"} {
		if _, err := Read(bot.Kit{Game: nuclearwar.Kit.Game, Teaching: teaching.Aids{WinRates: []byte("a,b,c,d,e,f,g,h\n" + line)}}); err == nil {
			t.Errorf("%q was read", line)
		}
	}
}

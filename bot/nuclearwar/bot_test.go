package nuclearwar

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/playout"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/sim"
)

func edition(tb testing.TB, text string) *game.Edition {
	tb.Helper()
	e, err := nw.Game.ReadEdition([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// play replays a record that is given without its format and game.
func play(t *testing.T, text string) game.State {
	t.Helper()
	record, err := game.Catalog{nw.Game}.ReadRecord([]byte("{game: nuclear-war, "+text+"}"), nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := record.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func choice(t *testing.T, level string, options bot.Options, s game.State) game.Move {
	t.Helper()
	b, err := Kit.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	return b.Choose(t.Context(), game.SightOf(s, s.ToMove()))
}

// decisions yields the states of a random game in which a player is to move.
func decisions(e *game.Edition, players int, rng *rand.Rand) func(func(game.State) bool) {
	return func(yield func(game.State) bool) {
		for s := e.Rules.Start(players); s.ToMove() != game.Nobody; s.Apply(game.Pick(s, rng.Uint64())) {
			if s.ToMove() != game.Chance && !yield(s) {
				return
			}
		}
	}
}

func TestEveryLevelMovesLegallyInEveryEdition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, text := range []string{
		"dice", "spinner", "party", "{extends: spinner, carrier_waits: true, redeal: true}",
		"{extends: dice, warheads: [], carriers: [], anti_missiles: [], propaganda: [{id: talk, copies: 70, amount: 9}]}",
		"{extends: spinner, propaganda: [], secrets: [], deal: [1, 1, 1, 1], population: [{value: 3, copies: 5}]}",
	} {
		e := edition(t, text)
		for players, most := e.Rules.Players(); players <= most; players++ {
			for s := range decisions(e, players, rng) {
				options := bot.Options{Seed: rng.Uint64(), Budget: 12}
				advice := Kit.Hint(t.Context(), game.SightOf(s, s.ToMove()), options)
				for _, m := range []game.Move{choice(t, "novice", options, s), choice(t, "easy", options, s), choice(t, "normal", options, s), advice.Moves[0]} {
					if !slices.Contains(s.Legal(nil), m) {
						t.Fatalf("%s: %q is not legal", text, s.Text(m))
					}
				}
			}
		}
	}
}

func TestWhatIsHiddenNeverChangesAChoice(t *testing.T) {
	// Two deals that differ in p2's people and cards, and so in the deck.
	const mine = "draw w10, draw w20, draw atlas, draw b70, draw prop5, draw prop10, draw w50, draw polaris, draw anti-a, "
	record := func(people, card string) string {
		return "edition: {extends: dice, deal: [2]}, players: 2, moves: [deal 25, deal 5, deal 10, deal " + people + ", " + mine +
			"draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw w10, draw prop5, draw " + card + ", " +
			"start p2, place " + card + ", place w10]"
	}
	weak, strong := play(t, record("1", "w10")), play(t, record("25", "saturn"))
	rng := rand.New(rand.NewPCG(1, 1))
	same := func(a, b game.State) {
		options := bot.Options{Seed: rng.Uint64(), Budget: 60}
		for _, level := range bot.Levels {
			if x, y := choice(t, level, options, a), choice(t, level, options, b); x != y {
				t.Fatalf("%s plays %q or %q, by what it cannot know", level, a.Text(x), b.Text(y))
			}
		}
	}
	for range 30 {
		same(weak, strong)
	}
	for name, players := range map[string]int{"spinner": 4, "party": 6} {
		for s := range decisions(edition(t, name), players, rand.New(rand.NewPCG(2, 2))) {
			same(s, game.SightOf(s, s.ToMove()).Imagine(nil, rng))
		}
	}
}

func TestThreadsChangeNoChoice(t *testing.T) {
	for s := range decisions(edition(t, "dice"), 3, rand.New(rand.NewPCG(1, 1))) {
		alone, together := choice(t, "hard:100", bot.Options{Seed: 5}, s), choice(t, "hard:100", bot.Options{Seed: 5, Threads: 3}, s)
		if alone != together {
			t.Fatalf("one thread plays %q, and three play %q", s.Text(alone), s.Text(together))
		}
	}
}

func TestAStoppedSearchStillAnswers(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	hard := Kit.Hard(bot.Options{Budget: 100_000_000})
	for s := range decisions(edition(t, "dice"), 4, rand.New(rand.NewPCG(1, 1))) {
		if m := hard.Choose(stopped, game.SightOf(s, s.ToMove())); !slices.Contains(s.Legal(nil), m) {
			t.Fatalf("%q is not legal", s.Text(m))
		}
	}
}

func TestPlainTactics(t *testing.T) {
	const (
		idle     = "{population: 40, queue: [w10, w10]}"
		attacked = "position: {turn: p1, players: [{population: 9, queue: [w50, w10], carrier: saturn}, " +
			"{population: 9, hand: [%s], queue: [prop5, prop5]}]}, moves: [draw w10, place w10, target p2"
	)
	for _, c := range []struct{ record, move, reason string }{
		{
			"position: {turn: p1, war: true, players: [{population: 40, hand: [w100, prop5, anti-s], queue: [prop5, saturn]}, " + idle + "]}, moves: [draw prop5]",
			"place w100", "hint.load",
		},
		{
			"position: {turn: p1, war: true, players: [{population: 40, hand: [w100, saturn], queue: [prop5, prop5]}, " + idle + "]}, moves: [draw anti-s]",
			"place saturn", "hint.arm",
		},
		{fmt.Sprintf(attacked, "anti-s") + "]", "intercept anti-s", "hint.intercept"},
		{fmt.Sprintf(attacked, "atlas, w20") + ", pass, roll 2 2]", "fire atlas w20 p1", "hint.retaliate"},
	} {
		s := play(t, c.record)
		for _, level := range bot.Levels[1:] {
			// Which carrier to lay, and when, is what easy is careless about.
			if got := s.Text(choice(t, level, bot.Options{Seed: 1}, s)); got != c.move && (level != "easy" || c.reason != "hint.arm") {
				t.Errorf("%s plays %q, not %q", level, got, c.move)
			}
		}
		if got := Kit.Hint(t.Context(), game.SightOf(s, s.ToMove()), bot.Options{}).Reason.Key; got != c.reason {
			t.Errorf("the reason for %q is %s, not %s", c.move, got, c.reason)
		}
	}
}

func TestHardHoldsFireToWinByPropaganda(t *testing.T) {
	// p1 is nearly dead, and wins by propaganda next turn unless it starts a war now.
	s := play(t, "edition: {extends: dice, deal: [1], population: [{value: 6, copies: 2}]}, position: {turn: p1, players: ["+
		"{population: 1, hand: [prop5], queue: [w100, prop25], carrier: saturn}, "+
		"{population: 6, hand: [w10, w10, w10, w10, w10, w10, w10], queue: [w10, w10], lost_turns: 2}]}, moves: [draw w10, place prop5]")
	if got := s.Text(choice(t, "hard", bot.Options{Seed: 1}, s)); got != "hold" {
		t.Errorf("hard plays %q", got)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, c := range []struct {
		bots  []string
		games int
		least float64
	}{
		{[]string{"easy", "random"}, 1000, 0.78},
		{[]string{"normal", "easy"}, 2000, 0.53},
		{[]string{"normal", "easy", "easy", "easy"}, 1000, 0.27},
		{[]string{"hard:100", "normal"}, 300, 0.5},
	} {
		result, err := sim.Run(t.Context(), sim.Plan{Kit: Kit, Edition: edition(t, "dice"), Bots: c.bots, Games: c.games, Seed: 1}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if share := float64(result.BotWins[c.bots[0]]) / float64(c.games); share < c.least {
			t.Errorf("%v: the first wins %.3f", c.bots, share)
		}
	}
}

func TestChancesForetellTheWinner(t *testing.T) {
	rules, rng := edition(t, "dice").Rules, rand.NewPCG(1, 1)
	var foretold, won float64
	const games = 300
	for range games {
		var runner playout.Runner
		s := rules.Start(3).(*nw.State)
		runner.Reset(cardstats.For(s, nil), &weights.Shipped().Heuristic, rng.Uint64())
		for s.Turns() < 20 && s.ToMove() != game.Nobody {
			runner.Advance(s)
		}
		odds := Kit.Odds(s, 1)
		if sum := odds[0] + odds[1] + odds[2]; sum > 1.0001 || !slices.Equal(odds, Kit.Odds(s, 1)) {
			t.Fatalf("the chances are %v, and then %v", odds, Kit.Odds(s, 1))
		}
		favourite := game.Seat(slices.Index(odds, slices.Max(odds)))
		runner.Run(s, favourite, playout.MaxMoves)
		foretold, won = foretold+odds[favourite]/games, won+cardstats.OneIf(s.Winners().Has(favourite))/games
	}
	if won < 0.5 || math.Abs(won-foretold) > 0.08 {
		t.Errorf("the favourite was given %.2f, and won %.2f", foretold, won)
	}
}

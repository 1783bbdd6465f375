package countytown

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
	"github.com/sandtable-games/sandtable/sim"
)

var (
	balanceGames = flag.Int("balance", 0, "play this many games of hard against hard")
	recipeGames  = flag.Int("recipes", 0, "play this many games with each fixed recipe against hard")
	studySeed    = flag.Uint64("seed", 1, "the seed for -balance and -recipes")
)

// TestBalance plays the same games as `sandtable sim county-town --bots hard`, and checks the chances against them too.
func TestBalance(t *testing.T) {
	if *balanceGames == 0 {
		t.Skip("run with -balance GAMES")
	}
	var forecasts []forecast
	atLarge := 0
	plan := sim.Plan{
		Kit: Kit, Edition: editionOf(t, "reconstruction"), Bots: []string{"hard"}, Games: *balanceGames, Seed: *studySeed, Charts: true, Records: true,
		Each: func(o sim.Outcome) error {
			phase := ct.Setup
			end, err := o.Record.Replay(func(_ int, state game.State) {
				if s := state.(*ct.State); s.Phase() != phase {
					phase = s.Phase()
					if chance := chances(s, 1)[ct.China]; chance > 0 && chance < 1 {
						forecasts = append(forecasts, forecast{chance, o.Winners.Has(ct.China)})
					}
				}
			})
			if err != nil {
				return err
			}
			s := end.(*ct.State)
			ground := terrainFor(s.Rules(), nil)
			atLarge += within(s, s.OnMap(ct.Japan)&ground.raiders, ground.board.Spaces.Minus(ground.town)).Count()
			return nil
		},
	}
	result, err := sim.Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("wins %+v, endings %v; the raiders ended outside the town in %d", result.WinRates, result.Endings, atLarge)
	for _, chart := range result.Charts {
		if chart.Name == "last_town_fight" {
			t.Logf("%+v", chart)
		}
	}
	logCalibration(t, forecasts)
	if share := float64(result.Wins["china"]) / float64(result.Games); share < 0.45 || share > 0.55 {
		t.Errorf("China won %.1f%%", 100*share)
	}
}

type forecast struct {
	chance float64
	won    bool
}

func logCalibration(t *testing.T, forecasts []forecast) {
	var bands [5]struct{ count, said, won float64 }
	for _, f := range forecasts {
		band := &bands[int(f.chance*float64(len(bands)))]
		if band.count, band.said = band.count+1, band.said+f.chance; f.won {
			band.won++
		}
	}
	for _, band := range bands {
		t.Logf("%5.0f positions: forecast %.1f%%, won %.1f%%", band.count, 100*band.said/band.count, 100*band.won/band.count)
	}
	slope, shift := 1.0, 0.0
	for range 500 {
		for _, f := range forecasts {
			logOdds := math.Log(f.chance / (1 - f.chance))
			miss := -float64(logistic(float32(slope*logOdds + shift)))
			if f.won {
				miss++
			}
			slope, shift = slope+miss*logOdds/float64(len(forecasts)), shift+miss/float64(len(forecasts))
		}
	}
	t.Logf("the best fit has calibrationSlope %.2f and calibrationShift %.2f", slope*calibrationSlope, slope*calibrationShift+shift)
}

// TestRecipes looks for a way to win without thinking: running with the raiders at once, or always
// setting up alike. Hard plays everything that the recipe leaves open, and the other side.
func TestRecipes(t *testing.T) {
	if *recipeGames == 0 {
		t.Skip("run with -recipes GAMES")
	}
	start := startOf(t, "reconstruction")
	measure := func(name string, side game.Seat, recipe func(bot.Bot) bot.Bot) {
		wins := duel(start, newHard, side, recipe, *recipeGames, stream(*studySeed))
		t.Logf("%s: won %d of %d", name, wins, *recipeGames)
		if wins*100 > *recipeGames*65 {
			t.Errorf("%s wins too often", name)
		}
	}
	measure("japan runs with the raiders at once", ct.Japan, func(b bot.Bot) bot.Bot { return runner{b} })
	for side := ct.China; side <= ct.Japan; side++ {
		best, name := bestSetUp(start, side), start.Seats()[side]+" always sets up"
		for _, m := range best {
			name += ", " + start.Text(m)[len("place "):]
		}
		measure(name, side, best.recipe)
	}
}

// duel counts the wins of a side that follows a recipe.
func duel(start *ct.State, level bot.Maker, side game.Seat, recipe func(bot.Bot) bot.Bot, games int, seeds stream) int {
	var (
		wins    [2]int
		threads sync.WaitGroup
	)
	for thread := range wins {
		threads.Go(func() {
			for n := thread; n < games; n += len(wins) {
				s, rng := *start, seeds.branch(n)
				bots := [2]bot.Bot{level(bot.Options{Seed: rng.next()}), level(bot.Options{Seed: rng.next()})}
				bots[side] = recipe(bots[side])
				if play(&s, bots, rng.next()); s.Winners().Has(side) {
					wins[thread]++
				}
			}
		})
	}
	threads.Wait()
	return wins[0] + wins[1]
}

// runner takes the raiders out of the town whenever they can leave it, to where the fewest Chinese are near.
type runner struct{ bot.Bot }

func (r runner) Choose(ctx context.Context, sight game.Sight) game.Move {
	s := sight.Imagine(nil, nil).(*ct.State)
	ground := terrainFor(s.Rules(), nil)
	if s.Step() == ct.Moving {
		for u := range within(s, s.Ready()&ground.raiders, ground.town).All() {
			if ways := slices.Collect(s.Reach(u).Minus(ground.town).All()); len(ways) > 0 {
				safest := slices.MinFunc(ways, func(a, b hex.Space) int { return cmp.Compare(ground.pressure(s, a), ground.pressure(s, b)) })
				return ct.NewMove(ct.Move, u, safest)
			}
		}
	}
	return r.Bot.Choose(ctx, sight)
}

// setUp is all of one side's placements.
type setUp []game.Move

type creatureOfHabit struct {
	bot.Bot
	habit setUp
}

func (u setUp) recipe(b bot.Bot) bot.Bot { return creatureOfHabit{b, u} }

func (c creatureOfHabit) Choose(ctx context.Context, sight game.Sight) game.Move {
	if s := sight.Imagine(nil, nil).(*ct.State); s.Step() == ct.Placing {
		for _, m := range c.habit {
			if _, u, _ := ct.SplitMove(m); s.Ready().Has(u) {
				return m
			}
		}
		panic(fmt.Sprint("the set-up is incomplete: ", c.habit))
	}
	return c.Bot.Choose(ctx, sight)
}

// bestSetUp holds a knock-out, in games between normal bots, among the set-up that the game suggests and 31 by the bots.
func bestSetUp(start *ct.State, side game.Seat) setUp {
	type entrant struct {
		setUp
		wins int
	}
	field, seeds := make([]entrant, 32), stream(*studySeed).branch(-2)
	for i := range field {
		s, author := *start, []bot.Maker{newHard, newHard, newNormal, newEasy}[i%4](bot.Options{Seed: seeds.next()})
		for s.Step() == ct.Placing {
			m := s.Suggest()[0]
			if i > 0 {
				m = author.Choose(context.Background(), sightOf(&s))
			}
			if s.ToMove() == side {
				field[i].setUp = append(field[i].setUp, m)
			}
			s.Apply(m)
		}
	}
	for ; len(field) > 1; field = field[:len(field)/2] {
		round := stream(seeds.next())
		for i := range field {
			field[i].wins += duel(start, newNormal, side, field[i].recipe, 384/len(field), round)
		}
		slices.SortStableFunc(field, func(a, b entrant) int { return b.wins - a.wins })
	}
	return field[0].setUp
}

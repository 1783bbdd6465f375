package expert

import (
	"context"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/chances"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/hint"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/coach"
	"github.com/sandtable-games/sandtable/internal/yield"
)

// trial says how positions are played on: in how many samples, through how many movement phases, and on which dice.
type trial struct {
	samples, phases int
	dice            splitmix.Stream
	// progress counts gains of ground and units too, which still tell plans apart when a game looks decided.
	progress bool
}

// The search's dice come from coach.Seed, so each trial here meets fresh ones.
var trials = [...]trial{
	coach.Quick:   {samples: 4 * playout.Faces, phases: 2, dice: coach.Seed + 1},
	coach.Careful: {samples: 30 * playout.Faces, phases: 3, dice: coach.Seed + 2},
}

// A playout for an edition's own goal says only won or lost, so with up to smallGame units there are smallGameSamples times as many.
const smallGame, smallGameSamples = 16, 3

// Weigh lets the planner play both sides on after each way, and asks the evaluator.
func (Expert) Weigh(ctx context.Context, sight game.Sight, ways [][]game.Move, effort coach.Effort) []coach.Samples {
	s, samples := coach.World(sight).(*ct.State), make([]coach.Samples, len(ways))
	t := trials[effort]
	if _, own := s.Rules().Goal(); own && (s.OnMap(ct.China)|s.OnMap(ct.Japan)).Count() <= smallGame {
		t.samples *= smallGameSamples
	}
	for i, moves := range ways {
		samples[i] = t.run(ctx, hint.After(s, moves), sight.Seat())
	}
	return samples
}

// run returns a side's chance at the end of each playout. Those that ctx cuts off count as 0.
func (t trial) run(ctx context.Context, from *ct.State, side game.Seat) coach.Samples {
	set := weights.Shipped()
	p, samples := playout.NewPlayer(lookup.For(from.Rules(), nil), set), make(coach.Samples, t.samples)
	for n := 0; n < t.samples && yield.Err(ctx) == nil; n++ {
		s, dice := *from, playout.Dice{Seed: t.dice, Sample: n}
		p.Run(&s, t.phases, dice)
		p.Settle(&s, dice)
		if t.progress {
			samples[n] = float64(p.Evaluator.Value(&s))
		} else {
			samples[n] = chances.At(set, &p.Evaluator, &s)
		}
		if side == ct.Japan {
			samples[n] = 1 - samples[n]
		}
	}
	return samples
}

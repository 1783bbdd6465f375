package expert

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/hint"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/search"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// A slip is warned of if, in warnWorlds worlds, it costs at least warnCost and two standard errors.
const warnWorlds, warnCost = 300, 0.01

// Warn returns the slips that the seat could make now and that would cost it something. Cards must often be thrown away.
func (e Expert) Warn(ctx context.Context, sight game.Sight) (warnings []coach.Warning) {
	s := coach.World(sight).(*nw.State)
	stats, legal := cardstats.For(s, nil), sight.Legal(nil)
	slips := slices.DeleteFunc(slices.Clone(legal), func(m game.Move) bool {
		_, found := slipIn(stats, s, nw.ActionOf(m))
		return !found
	})
	if len(legal) == 1 || len(slips) == 0 {
		return nil
	}
	mend := e.Decide(ctx, sight, coach.Careful).Moves[0]
	ways := [][]game.Move{{mend}}
	for _, m := range slips {
		ways = append(ways, []game.Move{m})
	}
	samples := search.Weigh(ctx, weights.Shipped(), sight, ways, warnWorlds, coach.Seed)
	for i, m := range slips {
		a := nw.ActionOf(m)
		cost, standardError := samples[0].Lead(samples[i+1])
		// The dead have no chance left to lose, but their shots are lost all the same.
		if m != mend && (a.Verb == nw.Done || cost >= max(warnCost, 2*standardError)) {
			found, _ := slipIn(stats, s, a)
			marks := hint.Marks(s, a)
			if a.Verb != nw.Place {
				marks = hint.Marks(s, nw.ActionOf(mend))
			}
			warnings = append(warnings, coach.Warning{
				Before: s.Text(m), Remark: coach.Remark{Says: found.warning(found.args...), Marks: marks}, Mend: []string{s.Text(mend)},
			})
		}
	}
	return warnings
}

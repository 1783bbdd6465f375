// Package nuclearwar holds the bots for Nuclear War.
//
// Easy and normal play by rules of thumb. Hard tries each move in many imagined worlds,
// plays a few turns on by rules that self-play tuned, and has a small network judge the outcome.
package nuclearwar

import (
	"context"
	"math/rand/v2"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
)

// Kit is Nuclear War with its bots.
var Kit = bot.Kit{
	Game:    nw.Game,
	Easy:    func(o bot.Options) bot.Bot { return newSimple(&casual, o.Seed) },
	Normal:  func(o bot.Options) bot.Bot { return newSimple(&steady, o.Seed) },
	Hard:    func(o bot.Options) bot.Bot { return newSearcher(o) },
	Advise:  advise,
	Chances: chances,
	Phrases: phrases,
}

// simple is a bot that does not search.
type simple struct {
	thumb
	dreams *rand.Rand
	world  game.State
}

func newSimple(temper *temper, seed uint64) *simple {
	b := &simple{thumb: thumb{temper: temper}, dreams: rand.New(rand.NewPCG(seed, 1))}
	b.rng.Seed(seed, 0)
	return b
}

// imagine returns a world in which to read what the seat knows.
func (b *simple) imagine(sight game.Sight) *nw.State {
	b.world = sight.Imagine(b.world, b.dreams)
	s := b.world.(*nw.State)
	b.lore = b.study(s)
	return s
}

func (b *simple) Choose(_ context.Context, sight game.Sight) game.Move {
	if b.legal = sight.Legal(b.legal[:0]); len(b.legal) == 1 {
		return b.legal[0]
	}
	return b.move(b.imagine(sight))
}

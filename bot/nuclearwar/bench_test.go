package nuclearwar

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// BenchmarkHard measures a game between one hard bot and normal ones.
func BenchmarkHard(b *testing.B) {
	for _, players := range []int{2, 4} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			rules, rng := edition(b, "dice").Rules, rand.NewPCG(1, 2)
			for b.Loop() {
				hard, normal := Kit.Hard(bot.Options{Seed: rng.Uint64()}), Kit.Normal(bot.Options{})
				for s := rules.Start(players); s.ToMove() != game.Nobody; {
					switch seat := s.ToMove(); seat {
					case game.Chance:
						s.Apply(game.Pick(s, rng.Uint64()))
					case 0:
						s.Apply(hard.Choose(b.Context(), game.SightOf(s, seat)))
					default:
						s.Apply(normal.Choose(b.Context(), game.SightOf(s, seat)))
					}
				}
			}
		})
	}
}

func BenchmarkChances(b *testing.B) {
	s, rng := edition(b, "dice").Rules.Start(4), rand.NewPCG(1, 2)
	for range 150 {
		s.Apply(game.Pick(s, rng.Uint64()))
	}
	for b.Loop() {
		Kit.Chances(s, 1)
	}
}

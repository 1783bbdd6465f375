package main

import (
	"cmp"
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// setUp is all of one side's placements.
type setUp []game.Move

// next is the recipe of always setting up so. A placement that the other side has blocked is left to the bot.
func (moves setUp) next(s *ct.State) (game.Move, bool) {
	if s.Step() == ct.Placing {
		for _, m := range moves {
			if _, u, space := ct.SplitMove(m); s.Ready().Has(u) && s.Placements(u).Has(space) {
				return m, true
			}
		}
	}
	return 0, false
}

// bestSetUp holds a knock-out among the set-up that the game suggests and 31 by the bots.
// Each round shares some games between normal bots among those that are left.
func bestSetUp(edition *game.Edition, side game.Seat, games int, seeds splitmix.Stream) (setUp, error) {
	type entrant struct {
		setUp
		wins int64
	}
	kit, entrants := countytown.Kit, make([]entrant, 32)
	for i := range entrants {
		s, author := edition.Rules.Start(2).(*ct.State), []bot.Maker{kit.Hard, kit.Hard, kit.Normal, kit.Easy}[i%4](bot.Options{Seed: seeds.Uint64()})
		for s.Step() == ct.Placing {
			m := s.Suggest()[0]
			if i > 0 {
				m = author.Choose(context.Background(), game.SightOf(s, s.ToMove()))
			}
			if s.ToMove() == side {
				entrants[i].setUp = append(entrants[i].setUp, m)
			}
			s.Apply(m)
		}
	}
	for ; len(entrants) > 1; entrants = entrants[:len(entrants)/2] {
		seed := seeds.Uint64()
		for i := range entrants {
			wins, err := recipe(entrants[i].next).wins(edition, kit.Normal, side, max(games/len(entrants), 1), seed)
			if err != nil {
				return nil, err
			}
			entrants[i].wins += wins
		}
		slices.SortStableFunc(entrants, func(a, b entrant) int { return cmp.Compare(b.wins, a.wins) })
	}
	return entrants[0].setUp, nil
}

package main

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/teaching"
)

// wins counts a player's wins in some games of a scenario, against the opponent that the ladder gives it.
func wins(scenario teaching.Scenario, player string, games int, seed uint64) (won int, err error) {
	record, err := game.Catalog{countytown.Kit.Game}.ReadRecord(scenario.Record, nil)
	if err != nil {
		return 0, err
	}
	start, err := record.Replay(nil)
	if err != nil {
		return 0, err
	}
	seat := game.Seat(slices.Index(start.Seats(), scenario.Seat))
	for n := range games {
		rng := splitmix.Stream(seed).Branch(n)
		var bots [2]bot.Bot
		if bots[seat], err = newPlayer(scenario.ID, player, start, bot.Options{Seed: rng.Uint64()}); err != nil {
			return 0, err
		}
		if bots[1-seat], err = countytown.Kit.New(scenario.Opponent, bot.Options{Seed: rng.Uint64()}); err != nil {
			return 0, err
		}
		if play(start.Clone(), bots, rng).Has(seat) {
			won++
		}
	}
	return won, nil
}

func play(s game.State, bots [2]bot.Bot, dice splitmix.Stream) game.Seats {
	for mover := s.ToMove(); mover != game.Nobody; mover = s.ToMove() {
		if mover == game.Chance {
			s.Apply(game.Pick(s, dice.Uint64()))
		} else {
			s.Apply(bots[mover].Choose(context.Background(), game.SightOf(s, mover)))
		}
	}
	return s.Winners()
}

package main

import (
	"context"
	"flag"
	"fmt"
)

func simCommand(*flag.FlagSet) func(context.Context, *bench) error {
	return func(_ context.Context, b *bench) error {
		var peer struct{ MovesPerSec float64 }
		fmt.Printf("random games on one core, for about %v each\n%-26s %12s %10s\n", b.period, "", "moves/s", "× peer")
		if b.peer != "" {
			if err := b.runPeer(&peer, serverCore, "playout.js", "reducer", fmt.Sprint(b.period.Seconds())); err != nil {
				return err
			}
			fmt.Printf("%-26s %12.0f\n", "peer", peer.MovesPerSec)
		}
		for _, game := range []struct{ name, players string }{{"nuclear-war", "4"}, {"county-town", "2"}} {
			one, err := b.simulate(game.name, game.players, 1)
			if err != nil {
				return err
			}
			two, err := b.simulate(game.name, game.players, 2)
			if err != nil {
				return err
			}
			ratio := "-"
			if b.peer != "" {
				ratio = fmt.Sprintf("%.0f", one/peer.MovesPerSec)
			}
			fmt.Printf("%-26s %12.0f %10s   two cores: %.2f times one\n", game.name+", "+game.players+" players", one, ratio, two/one)
		}
		return nil
	}
}

// simulate returns moves a second, chance's included, from a run that a short trial has sized.
func (b *bench) simulate(game, players string, threads int) (float64, error) {
	cores := serverCore
	if threads > 1 {
		cores += "," + driverCore
	}
	var result struct{ Moves, Seconds float64 }
	games := 2000.0
	for range 2 {
		cmd := pinned(cores, b.program, "sim", game, "--players", players, "--bots", "random",
			"--games", fmt.Sprintf("%.0f", games), "--threads", fmt.Sprint(threads), "--json")
		if err := readJSON(cmd, &result); err != nil {
			return 0, err
		}
		games = max(1, games*b.period.Seconds()/result.Seconds)
	}
	return result.Moves / result.Seconds, nil
}

package main

import (
	"context"
	"strings"

	"github.com/sandtable-games/sandtable/bot/nuclearwar"
	"github.com/sandtable-games/sandtable/game"
	nw "github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/sim"
)

// fairTurns is how many turns everyone should get.
const fairTurns = 3

// tally adds up some games with one number of players.
type tally struct {
	games, won, turns, attacks, endedBySecret int
	// earlyDeaths counts games with a death in the opening or within fairTurns turns for each player.
	earlyDeaths int
	// cutShort counts players who died with fewer than fairTurns turns of their own.
	cutShort int
	// retaliations counts those that began, so a death that leaves nobody to fire at has none.
	deaths, retaliations int
	// seatWins begins with p1, and orderWins with whoever chance picked to start.
	seatWins, orderWins []int
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func measure(edition *game.Edition, players int, level string, games int, seed uint64) (*tally, error) {
	t := &tally{seatWins: make([]int, players), orderWins: make([]int, players)}
	_, err := sim.Run(context.Background(), sim.Plan{
		Kit: nuclearwar.Kit, Edition: edition, Players: players, Bots: []string{level},
		Games: games, Seed: seed, Records: true, Each: t.add,
	}, nil)
	return t, err
}

func (t *tally) add(o sim.Outcome) error {
	players := len(o.Seats)
	st := story{moves: o.Record.Moves, ownTurns: make([]int, players)}
	end, err := o.Record.Replay(st.see)
	if err != nil {
		return err
	}
	t.games, t.turns, t.attacks = t.games+1, t.turns+st.turns, t.attacks+st.attacks
	if st.earlyDeath {
		t.earlyDeaths++
	}
	if strings.HasSuffix(o.Ending, "secret") {
		t.endedBySecret++
	}
	for seat := range game.Seat(players) {
		if o.Winners.Has(seat) {
			t.won++
			t.seatWins[seat]++
			t.orderWins[(int(seat)+players-st.start)%players]++
		}
		if end.(*nw.State).Living().Has(seat) {
			continue
		}
		if t.deaths++; st.retaliated.Has(seat) {
			t.retaliations++
		}
		if st.ownTurns[seat] < fairTurns {
			t.cutShort++
		}
	}
	return nil
}

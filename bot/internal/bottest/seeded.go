// Package bottest holds what the tests of every game's bots share.
package bottest

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/sim"
)

// Seeded is a seeded simulation, with digests of what it gave when it was pinned.
type Seeded struct {
	Edition string
	Bots    []string
	Games   int
	// Moves is the digest of the games, and Help that of the hints and winning chances along the first of them.
	Moves, Help string
}

// Check fails if the simulation now gives anything else.
func (want Seeded) Check(t *testing.T, kit bot.Kit) {
	t.Helper()
	if runtime.GOARCH != "amd64" {
		t.Skip("the digests are from amd64, and other processors round differently")
	}
	edition, err := kit.Game.Edition(want.Edition)
	if err != nil {
		t.Fatal(err)
	}
	moves, help := sha256.New(), sha256.New()
	noteHelp := func(step int, s game.State) {
		if seat := s.ToMove(); step%3 == 0 && seat != game.Chance && seat != game.Nobody {
			advice := kit.Hint(t.Context(), game.SightOf(s, seat), bot.Options{Seed: 1, Budget: 24})
			for _, m := range advice.Moves {
				fmt.Fprintln(help, s.Text(m))
			}
			fmt.Fprintf(help, "%s %v %.4f\n", advice.Reason.Key, advice.Reason.Args, kit.Odds(s, 1))
		}
	}
	plan := sim.Plan{Kit: kit, Edition: edition, Bots: want.Bots, Games: want.Games, Seed: 1, Records: true}
	plan.Each = func(o sim.Outcome) (err error) {
		if fmt.Fprintln(moves, o.Record.Moves); o.Number == 1 {
			_, err = o.Record.Replay(noteHelp)
		}
		return err
	}
	if _, err := sim.Run(t.Context(), plan, nil); err != nil {
		t.Fatal(err)
	}
	gotMoves, gotHelp := fmt.Sprintf("%.6x", moves.Sum(nil)), fmt.Sprintf("%.6x", help.Sum(nil))
	if gotMoves != want.Moves || gotHelp != want.Help {
		t.Errorf("%s %v now gives Moves: %q, Help: %q. If that is meant, pin these and measure the docs' figures again.",
			want.Edition, want.Bots, gotMoves, gotHelp)
	}
}

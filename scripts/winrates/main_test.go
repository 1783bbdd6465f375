package main

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"

	"github.com/sandtable-games/sandtable/internal/teaching"
	"github.com/sandtable-games/sandtable/sim"
)

// A change to a bot or an edition shows here as a row that no longer comes out as stored.
func TestStoredRowsAreWhatTheCommandMeasures(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the tables are from amd64, and other processors round differently")
	}
	for name, plan := range studies {
		s, checked := plan(), 0
		for _, r := range s.planned {
			if r.players != 2 || r.handicap != "" || r.player != "easy" || r.opponent != "novice" {
				continue
			}
			if err := r.measure(sim.Plan{Kit: s.kit, Games: r.games, Seed: 2031}); err != nil {
				t.Fatal(err)
			}
			checked++
			if line := fmt.Appendf(nil, "\n%s,2,,%s,easy,novice,%d,%d\n", r.edition, r.seat, r.games, r.wins); !bytes.Contains(teaching.Of(s.kit).WinRates, line) {
				t.Errorf("%s's winrates.csv lacks %q; measure it again, as docs/bots.md says", name, line)
			}
		}
		if rows := bytes.Count(teaching.Of(s.kit).WinRates, []byte("\n")) - 1; checked == 0 || rows != len(s.planned)+len(s.known) {
			t.Errorf("%s has %d rows, of which %d were checked", name, rows, checked)
		}
	}
}

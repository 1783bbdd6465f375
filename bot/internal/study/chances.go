package main

import (
	"fmt"
	"io"

	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// calibration sorts forecasts into five bands.
type calibration [5]struct{ count, said, won float64 }

func (c *calibration) add(chance float64, won bool) {
	band := &c[min(int(chance*float64(len(c))), len(c)-1)]
	if band.count, band.said = band.count+1, band.said+chance; won {
		band.won++
	}
}

func (c *calibration) print(out io.Writer, title string) {
	fmt.Fprintln(out, title)
	for _, band := range c {
		if band.count > 0 {
			fmt.Fprintf(out, "%6.0f positions: forecast %.1f%%, won %.1f%%\n", band.count, 100*band.said/band.count, 100*band.won/band.count)
		}
	}
}

// chances sets the first seat's winning chances against how the games ended, and counts the games that were won after being called lost.
func (s *study) chances() error {
	var reviewed, standing calibration
	called, recovered := make([]int64, len(s.bots)), make([]int64, len(s.bots))
	for m := range s.matches() {
		winners := m.After(len(m.Moves)).Winners()
		for seat := range game.Seat(len(s.bots)) {
			lost := false
			for _, n := range s.freshMoments(m, seat) {
				state := m.After(n)
				chance := s.coach.Chance(game.SightOf(state, seat))
				if lost = lost || chance < coach.LostChance; seat == 0 {
					reviewed.add(s.kit.Odds(state, 1)[seat], winners.Has(seat))
					standing.add(chance, winners.Has(seat))
				}
			}
			if lost {
				if called[seat]++; winners.Has(seat) {
					recovered[seat]++
				}
			}
		}
	}
	start := s.edition.Rules.Start(len(s.bots))
	reviewed.print(s.out, "the review's chance for "+start.Seats()[0])
	if _, secretive := start.(game.Secretive); secretive {
		standing.print(s.out, "its chance from what it may know")
	}
	for seat, name := range start.Seats() {
		if called[seat] > 0 {
			fmt.Fprintf(s.out, "%s was called lost in %d games, and won %d of them: %s\n", name, called[seat], recovered[seat], training.Share(recovered[seat], called[seat]))
		}
	}
	return nil
}

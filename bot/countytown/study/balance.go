package main

import (
	"context"
	"fmt"
	"io"

	"github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/chances"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/sim"
)

// balance plays the same games as `sandtable sim county-town --bots hard`.
func balance(out io.Writer, edition *game.Edition, games int, seed uint64) error {
	var forecasts []chances.Forecast
	outside := 0
	plan := sim.Plan{Kit: countytown.Kit, Edition: edition, Bots: []string{"hard"}, Games: games, Seed: seed, Charts: true, Records: true}
	plan.Each = func(o sim.Outcome) error {
		more, end, err := chances.Forecasts(weights.Shipped(), o.Record)
		if err != nil {
			return err
		}
		forecasts = append(forecasts, more...)
		t := lookup.For(end.Rules(), nil)
		outside += lookup.Within(end, end.OnMap(ct.Japan)&t.Raiders, t.Board.Spaces.Minus(t.Town)).Count()
		return nil
	}
	result, err := sim.Run(context.Background(), plan, nil)
	if err != nil {
		return err
	}
	wins := result.Wins["china"]
	fmt.Fprintf(out, "China wins %d of %d: %s\n", wins, games, training.Share(wins, result.Games))
	fmt.Fprintf(out, "endings: %v\nthe raiders end outside the town in %d\n", result.Endings, outside)
	for _, chart := range result.Charts {
		if chart.Name == "last_town_fight" {
			fmt.Fprintf(out, "the turn of the last attack into or out of the town: %v\n", chart.Counts)
		}
	}
	printCalibration(out, forecasts)
	return nil
}

func printCalibration(out io.Writer, forecasts []chances.Forecast) {
	var bands [5]struct{ count, said, won float64 }
	for _, f := range forecasts {
		band := &bands[int(f.Chance*float64(len(bands)))]
		if band.count, band.said = band.count+1, band.said+f.Chance; f.Won {
			band.won++
		}
	}
	for _, band := range bands {
		if band.count > 0 {
			fmt.Fprintf(out, "%5.0f positions: forecast %.1f%%, won %.1f%%\n", band.count, 100*band.said/band.count, 100*band.won/band.count)
		}
	}
	slope, shift := chances.Calibrate(weights.Shipped(), forecasts)
	fmt.Fprintf(out, "the calibration that fits best has slope %.2f and shift %.2f\n", slope, shift)
}

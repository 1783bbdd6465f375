package chances

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Forecast is China's estimated chance in a position, and whether it went on to win.
type Forecast struct {
	Chance float64
	Won    bool
}

// Forecasts returns the forecast at the start of each undecided phase of a game, and how the game ended.
func Forecasts(set *weights.Set, record *game.Record) ([]Forecast, *ct.State, error) {
	var forecasts []Forecast
	phase := ct.Setup
	end, err := record.Replay(func(_ int, state game.State) {
		if s := state.(*ct.State); s.Phase() != phase {
			phase = s.Phase()
			if chance := forecast(set, s, 1); chance > 0 && chance < 1 {
				forecasts = append(forecasts, Forecast{Chance: chance})
			}
		}
	})
	if err != nil {
		return nil, nil, err
	}
	for i := range forecasts {
		forecasts[i].Won = end.Winners().Has(ct.China)
	}
	return forecasts, end.(*ct.State), nil
}

// Calibrate returns the Slope and Shift that would best have fitted forecasts made with a set, by logistic regression.
func Calibrate(set *weights.Set, forecasts []Forecast) (slope, shift float32) {
	a, b, n := 1.0, 0.0, float64(len(forecasts))
	for range 500 {
		var stepA, stepB float64
		for _, f := range forecasts {
			logOdds := math.Log(f.Chance / (1 - f.Chance))
			miss := -float64(evaluator.Logistic(float32(a*logOdds + b)))
			if f.Won {
				miss++
			}
			stepA, stepB = stepA+miss*logOdds/n, stepB+miss/n
		}
		a, b = a+stepA, b+stepB
	}
	return float32(a) * set.Slope, float32(a)*set.Shift + float32(b)
}

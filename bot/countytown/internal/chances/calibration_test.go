package chances

import (
	"math"
	"testing"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/evaluator"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
)

func TestCalibrateFindsTheTrueSlopeAndShift(t *testing.T) {
	const slope, shift = 0.7, -0.4
	set := &weights.Set{Slope: 1.2, Shift: 0.5}
	var forecasts []Forecast
	for n := range 100 {
		for logOdds := float32(-3); logOdds <= 3; logOdds++ {
			said, truth := evaluator.Logistic(set.Slope*logOdds+set.Shift), evaluator.Logistic(slope*logOdds+shift)
			forecasts = append(forecasts, Forecast{Chance: float64(said), Won: float32(n)+0.5 < 100*truth})
		}
	}
	if gotSlope, gotShift := Calibrate(set, forecasts); math.Abs(float64(gotSlope-slope)) > 0.03 || math.Abs(float64(gotShift-shift)) > 0.03 {
		t.Errorf("got slope %.2f and shift %.2f", gotSlope, gotShift)
	}
}

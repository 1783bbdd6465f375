package sim

import (
	"math"
	"testing"
)

func TestWilsonInterval(t *testing.T) {
	// Worked from the formula: (p + z²/2n ± z·√(p(1−p)/n + z²/4n²)) / (1 + z²/n).
	for _, test := range []struct {
		wins, games int64
		low, high   float64
	}{{50, 100, 0.4038, 0.5962}, {0, 10, 0, 0.2775}, {10, 10, 0.7225, 1}, {0, 0, 0, 1}} {
		if got := wilson(test.wins, test.games); math.Abs(got.Low-test.low) > 1e-4 || math.Abs(got.High-test.high) > 1e-4 {
			t.Errorf("%d of %d: got %+v; want %v to %v", test.wins, test.games, got, test.low, test.high)
		}
	}
}

package countytown

import (
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// The judges learn from the planner's games. These map their log-odds to the results of hard's;
// TestBalance prints the fit.
const (
	calibrationSlope = 0.9
	calibrationShift = 0.48
)

// chances plays the rest of the side's turn by rule of thumb in several futures, and averages what the judges then say.
func chances(state game.State, seed uint64) []float64 {
	s := state.(*ct.State)
	china := newPlayer(terrainFor(s.Rules(), nil), &styles).forecast(s, stream(seed))
	return []float64{ct.China: china, ct.Japan: 1 - china}
}

func (p *player) forecast(s *ct.State, dice stream) (china float64) {
	futures, phases := 4*faces, 0
	switch {
	case s.Step() == ct.Placing:
		futures = 3
	case s.Step() == ct.Moving && s.Ready() == s.OnMap(s.ToMove()):
		futures = 1
	case s.Step() == ct.Moving:
		futures, phases = 2*faces, 1
	}
	for n := range futures {
		future := *s
		p.playOut(&future, phases, luck{dice, n})
		switch prospect := p.prospect(&future); prospect {
		case certain:
			china++
		case -certain:
		default:
			china += float64(logistic(calibrationSlope*prospect + calibrationShift))
		}
	}
	return china / float64(futures)
}

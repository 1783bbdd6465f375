package review

import (
	"math"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/match"
)

// Chances is how each seat's prospects changed over a game.
type Chances struct {
	Seats  []string      `json:"seats" nullable:"false"`
	Every  int           `json:"every" doc:"How many moves lie between two points: as asked for, or more in a game of over 20,000 moves."`
	Points []ChancePoint `json:"points" nullable:"false" doc:"One before the first move, one after every so many, and one after the last."`
}

// ChancePoint is each seat's estimated chance to win after a move.
type ChancePoint struct {
	N       int       `json:"n"`
	By      string    `json:"by,omitempty" doc:"Who moved: a seat, or chance, in which case the change was luck."`
	Chances []float64 `json:"chances" nullable:"false" doc:"In seat order, from 0 to 1."`
}

// EstimateChances judges a game after one move in every so many. It has repeat judge one point at a time.
func EstimateChances(l *match.MoveLog, kit bot.Kit, every int, repeat func(step func() (more bool)) error) (*Chances, error) {
	state, made := l.Start.Clone(), 0
	chances := &Chances{Seats: state.Seats(), Every: every, Points: make([]ChancePoint, (len(l.Moves)+every-1)/every+1)}
	pointAt := func(n int) ChancePoint {
		point := ChancePoint{N: n, Chances: make([]float64, len(chances.Seats))}
		for ; made < n; made++ {
			state.Apply(l.Moves[made].Move)
		}
		if n > 0 {
			point.By = game.SeatName(state, l.Moves[n-1].By)
		}
		if n == len(l.Moves) && l.Stopped() {
			return point
		}
		// One seed throughout, so that a change between two points is not the estimate's noise.
		for seat, chance := range kit.Odds(state, 1) {
			point.Chances[seat] = math.Round(chance*1000) / 1000
		}
		return point
	}
	judged := 0
	err := repeat(func() bool {
		chances.Points[judged] = pointAt(min(judged*every, len(l.Moves)))
		judged++
		return judged < len(chances.Points)
	})
	if err != nil {
		return nil, err
	}
	return chances, nil
}

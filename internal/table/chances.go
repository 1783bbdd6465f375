package table

import (
	"context"
	"math"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
)

// Chances returns each seat's prospects over a finished game, after one move in every so many.
func (h *Hall) Chances(ctx context.Context, caller Caller, every int) (*Chances, error) {
	v, err := h.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if !v.over() {
		return nil, stillHidden()
	}
	// A game that is longer than the limit gets no more points than one at the limit.
	every = max(every, 1, (len(v.moves)+game.MaxMoves-1)/game.MaxMoves)
	chances := v.table.chances.Load()
	if chances == nil || chances.Every != every {
		if chances, err = h.estimate(ctx, v.origin.kit, &v.line, every); err != nil {
			return nil, err
		}
		v.table.chances.Store(chances)
	}
	return chances, nil
}

// RecordChances is Chances for a caller's record.
func (h *Hall) RecordChances(ctx context.Context, data []byte, every int) (*Chances, error) {
	record, l, err := h.playRecord(data)
	if err != nil {
		return nil, err
	}
	kit, err := h.Kit(record.Edition.Game.Name)
	if err != nil {
		return nil, err
	}
	return h.estimate(ctx, kit, &l, max(every, 1))
}

// estimateBatch is how many positions are judged before the others in the queue get their turn.
const estimateBatch = 250

func (h *Hall) estimate(ctx context.Context, kit bot.Kit, l *line, every int) (*Chances, error) {
	state, made := l.start.Clone(), 0
	chances := &Chances{Seats: state.Seats(), Every: every, Points: make([]ChancePoint, (len(l.moves)+every-1)/every+1)}
	judge := func(n int) ChancePoint {
		point := ChancePoint{N: n, Chances: make([]float64, len(chances.Seats))}
		for ; made < n; made++ {
			state.Apply(l.moves[made].move)
		}
		if n > 0 {
			point.By = game.SeatName(state, l.moves[n-1].by)
		}
		if n == len(l.moves) && l.stopped() {
			return point
		}
		// One seed throughout, so that a change between two points is not the estimate's noise.
		for seat, chance := range kit.Odds(state, 1) {
			point.Chances[seat] = math.Round(chance*1000) / 1000
		}
		return point
	}
	for first := 0; first < len(chances.Points); first += estimateBatch {
		err := h.lanes.search.run(ctx, func() {
			for i := first; i < min(first+estimateBatch, len(chances.Points)); i++ {
				chances.Points[i] = judge(min(i*every, len(l.moves)))
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return chances, nil
}

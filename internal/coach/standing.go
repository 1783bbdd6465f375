package coach

import (
	"context"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

const (
	// LostChance is the chance below which a game is as good as lost.
	LostChance = 0.03
	// A fair chance is fairChance, or fairShare of the best that the seat ever had if that is less, but at least leastFair.
	fairChance, fairShare, leastFair = 0.3, 0.6, 0.06
)

// Standing says how a seat's game stands. Where it turned is left out while the game is hiding something.
func (c Coach) Standing(ctx context.Context, h History, seat game.Seat, hiding bool) (standing Standing, err error) {
	err = c.run(ctx, func() {
		chance := c.chanceIn(h.After(len(h.Moves)), seat)
		standing = Standing{Chance: rounded(chance), Lost: chance < LostChance}
	})
	if err == nil && standing.Lost && !hiding {
		standing.Turned, err = c.turned(ctx, h, seat)
	}
	return standing, err
}

func (c Coach) chanceIn(state game.State, seat game.Seat) float64 {
	switch {
	case state.ToMove() != game.Nobody:
		return c.Chance(game.SightOf(state, seat))
	case state.Winners().Has(seat):
		return 1
	}
	return 0
}

// turned returns the last good place to play on from in which the seat had a fair chance, or nil.
func (c Coach) turned(ctx context.Context, h History, seat game.Seat) (*TurnedPoint, error) {
	var places []TurnedPoint
	choices, _ := c.recent(h, seat)
	peak := 0.0
	err := each(ctx, c, choices, func(d decision) {
		state := h.After(d.from)
		if when, fresh := c.Moment(state); fresh {
			chance := rounded(c.chanceIn(state, seat))
			places, peak = append(places, TurnedPoint{At: d.from, When: when, Chance: chance}), max(peak, chance)
		}
	})
	if err != nil {
		return nil, err
	}
	for _, place := range slices.Backward(places) {
		if place.Chance >= max(min(fairChance, fairShare*peak), leastFair) {
			return &place, nil
		}
	}
	return nil, nil
}

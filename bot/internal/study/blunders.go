package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/sandtable-games/sandtable/bot/internal/training"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/internal/coach"
)

// plantingTries is how many of a game's decisions are tried for a blunder.
const plantingTries = 4

// blunders makes one decision of each game at random, plays the game on, and sees whether the coach names that decision.
func (s *study) blunders() error {
	var planted, named, first int64
	for m := range s.matches() {
		at, ok := s.plant(&m)
		if !ok {
			continue
		}
		debrief, err := s.coach.Debrief(context.Background(), m.History, m.seat)
		if err != nil {
			return err
		}
		planted++
		if rank := slices.IndexFunc(debrief.Mistakes, func(mistake coach.Mistake) bool { return mistake.At == at }); rank >= 0 {
			if named++; rank == 0 {
				first++
			}
		}
	}
	if fmt.Fprintf(s.out, "%d blunders planted\n", planted); planted > 0 {
		fmt.Fprintf(s.out, "named: %d, %s\nnamed first: %d, %s\n", named, training.Share(named, planted), first, training.Share(first, planted))
	}
	return nil
}

// plant puts random moves in a decision's place if, by whole games of the normal bot and not by the coach, they cost enough.
func (s *study) plant(m *match) (at int, ok bool) {
	starts := s.freshMoments(*m, m.seat)
	m.rng.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	for _, at := range starts[:min(len(starts), plantingTries)] {
		before, after := m.After(at), m.After(at)
		var blunder []game.Move
		for ends := false; !ends; after.Apply(blunder[len(blunder)-1]) {
			blunder = append(blunder, game.Pick(after, m.rng.Uint64()))
			ends = s.coach.Ends(after, blunder[len(blunder)-1])
		}
		world := func() game.State { return game.SightOf(before, m.seat).Imagine(nil, m.rng) }
		cost := func() float64 {
			seed := m.rng.Uint64()
			return s.winRate(world, nil, s.normals(), seed) - s.winRate(world, coach.Texts(before, blunder), s.normals(), seed)
		}
		// A second measure keeps out most of those that only looked bad by chance.
		if first := cost(); first >= s.leastCost && cost() >= s.leastCost {
			m.Moves = slices.Concat(m.Moves[:at], blunder, s.playOn(after, m.levels, m.rng.Uint64()))
			return at, true
		}
	}
	return 0, false
}

// freshMoments returns after how many moves each of a seat's decisions began that is a good place to play on from.
func (s *study) freshMoments(m match, seat game.Seat) (starts []int) {
	state, begins := m.Start.Clone(), true
	for n, move := range m.Moves {
		if begins && state.ToMove() == seat {
			if _, fresh := s.coach.Moment(state); fresh {
				starts = append(starts, n)
			}
		}
		begins = state.ToMove() == game.Chance || s.coach.Ends(state, move)
		state.Apply(move)
	}
	return starts
}

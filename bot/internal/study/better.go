package main

import (
	"context"
	"fmt"

	"github.com/sandtable-games/sandtable/internal/coach"
)

// better plays out each mistake that the coach names, and its better move, from the true state and with fresh seeds.
func (s *study) better() error {
	var (
		byNormal, bySame comparison
		claimed, luck    coach.Samples
		mistakes         int
	)
	for m := range s.matches() {
		debrief, err := s.coach.Debrief(context.Background(), m.History, m.seat)
		if err != nil {
			return err
		}
		luck = append(luck, debrief.Luck.Net)
		var normal, same comparison
		var costs coach.Samples
		for _, mistake := range debrief.Mistakes {
			world, seed := m.After(mistake.At).Clone, m.rng.Uint64()
			normal.note(s.winRate(world, mistake.Played, s.normals(), seed), s.winRate(world, mistake.Better, s.normals(), seed))
			same.note(s.winRate(world, mistake.Played, m.levels, seed), s.winRate(world, mistake.Better, m.levels, seed))
			costs = append(costs, mistake.Cost)
		}
		byNormal.add(normal)
		bySame.add(same)
		if mistakes += len(costs); len(costs) > 0 {
			claimed = append(claimed, costs.Mean())
		}
	}
	fmt.Fprintf(s.out, "%d mistakes, said to cost %.1f points each\n", mistakes, 100*claimed.Mean())
	fmt.Fprintf(s.out, "played out by normal: %v\nplayed out by the game's own bots: %v\n", &byNormal, &bySame)
	fmt.Fprintf(s.out, "mean luck: %s\n", margin(luck, make(coach.Samples, len(luck))))
	return nil
}

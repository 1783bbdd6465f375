package main

import (
	"context"
	"encoding/json"

	bots "github.com/sandtable-games/sandtable/bot/countytown"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown"
	"github.com/sandtable-games/sandtable/internal/puzzle/countytown/solver"
	"github.com/sandtable-games/sandtable/sim"
)

// play runs a plan's games, and passes on each last combat phase that is small enough to solve and still in doubt.
func play(plan sim.Plan, found func(countytown.Stored) error) error {
	plan.Kit, plan.Records = bots.Kit, true
	plan.Each = func(outcome sim.Outcome) error {
		var starts []solver.Position
		phase := ct.Setup
		_, err := outcome.Record.Replay(func(_ int, state game.State) {
			if s := state.(*ct.State); s.Phase() != phase {
				phase = s.Phase()
				if start, err := solver.Start(s); err == nil {
					starts = append(starts, start)
				}
			}
		})
		if err != nil {
			return err
		}
		for _, start := range starts {
			s := solver.New(context.Background(), mostVisits)
			if value := s.Value(&start); s.Err() != nil || !value.Exact() || value.Low == 0 || value.Low == solver.Certain {
				continue
			}
			position, err := positionOf(&start.State)
			if err != nil {
				return err
			}
			source := countytown.Source{Bots: plan.Bots, Seed: plan.Seed, Game: outcome.Number}
			if err := found(countytown.Stored{Source: source, Position: position}); err != nil {
				return err
			}
		}
		return nil
	}
	_, err := sim.Run(context.Background(), plan, nil)
	return err
}

// positionOf writes a state at the start of a phase as a record's position, whose keys the view shares.
func positionOf(s *ct.State) ([]byte, error) {
	view, err := json.Marshal(s.View(game.Referee))
	if err != nil {
		return nil, err
	}
	position := s.Rules().NewPosition()
	if err := json.Unmarshal(view, position); err != nil {
		return nil, err
	}
	return json.Marshal(position)
}

package main

import (
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/weights"
	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

var trainer = bottest.Trainer[weights.Set]{
	Run: run, Tables: (*weights.Set).Tables,
	Tiny: "--rounds 1 --tune-games 3 --network-games 9 --test-games 1", Idle: "--rounds 0 --test-games 0",
}

func TestTheCommand(t *testing.T) { trainer.Check(t) }

func start(t *testing.T) *ct.State {
	t.Helper()
	edition, err := ct.Game.Edition("reconstruction")
	if err != nil {
		t.Fatal(err)
	}
	return edition.Rules.Start(2).(*ct.State)
}

func TestTheNetworksLearnWhoWins(t *testing.T) {
	_, set, _ := trainer.Train(t, strings.Fields("--rounds 0 --network-games 200 --test-games 0")...)
	fresh := gather(set, start(t), 100, 1, 99)
	got := squaredError(&set.Networks, fresh)
	won := 0.0
	for i := range fresh {
		won += float64(fresh[i].target) / float64(len(fresh))
	}
	if blind := won * (1 - won); got > 0.9*blind {
		t.Errorf("the mean squared error is %.3f, and %.3f without looking at the position", got, blind)
	}
}

func TestTuningImprovesThePlansOfBothSides(t *testing.T) {
	s, before := start(t), *weights.Shipped()
	before.Planner = planner.Initial()
	after := before
	tune(&after, s, 150, 1)

	// Both planners are given the same positions and dice, and the gain is in the mover's chance.
	var gain [2]float32
	tables, rng := lookup.For(s.Rules(), nil), splitmix.Stream(2)
	players := map[float32]*playout.Player{-1: playout.NewPlayer(tables, &before), 1: playout.NewPlayer(tables, &after)}
	for range 150 {
		selfPlay(playout.NewPlayer(tables, &before), *s, 1, &rng, func(s *ct.State) {
			var china float32
			for sign, p := range players {
				planned := *s
				p.Run(&planned, 1, playout.Dice{Seed: rng})
				china += sign * p.Evaluator.Value(&planned)
			}
			if s.Step() == ct.Moving {
				gain[s.ToMove()] += china * float32(1-2*s.ToMove())
			}
		})
	}
	if gain[ct.China] <= 0 || gain[ct.Japan] <= 0 {
		t.Errorf("China and Japan gain %v", gain)
	}
}

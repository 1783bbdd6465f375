package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/cardstats"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/heuristic"
	"github.com/sandtable-games/sandtable/bot/nuclearwar/internal/weights"
)

var trainer = bottest.Trainer[weights.Set]{
	Run: run, Tables: (*weights.Set).Tables,
	Tiny: "--tune-games 200 --network-games 50 --test-games 1", Idle: "--tune-games 0 --network-games 0 --test-games 0",
}

func TestTheCommand(t *testing.T) { trainer.Check(t) }

func TestTuningImprovesPoorWeights(t *testing.T) {
	poor := heuristic.Weights{}
	poor.TwoPlayers[heuristic.CardNoise] = 0.02
	before, after := &weights.Set{Heuristic: poor}, &weights.Set{Heuristic: poor}
	g, err := newSelfPlay(&after.Heuristic, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	g.tune(&after.Heuristic.TwoPlayers, 6000, 2, 2)
	m := matches(after, g.editions, 25)[0]
	m.Shipped = matches(before, g.editions, 0)[0].New
	if result, err := m.Play(1); err != nil || 2*result.New < 3*result.Shipped {
		t.Errorf("tuned against untuned: %v, %v", result, err)
	}
}

func TestTheNetworkLearnsWhoWins(t *testing.T) {
	_, set, _ := trainer.Train(t, strings.Fields("--tune-games 0 --network-games 3000 --test-games 0")...)
	g, err := newSelfPlay(&set.Heuristic, rand.New(rand.NewPCG(2, 2)))
	if err != nil {
		t.Fatal(err)
	}
	const games = 500
	squaredError := 0.0
	for range games {
		s := g.deal(2, 2)
		g.Run(s, 0, 4)
		miss := set.Network.Value(g.Players[0].Stats, s, 0)
		g.Run(s, 0, 1000)
		miss -= cardstats.OneIf(s.Winners().Has(0))
		squaredError += miss * miss / games
	}
	// Always saying a half would score 0.25.
	if squaredError > 0.21 {
		t.Errorf("the mean squared error is %.3f", squaredError)
	}
}

// Package evaluator estimates China's chance to win from a position's features.
package evaluator

import (
	"math"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

// Evaluator estimates who is winning. One serves one thread.
type Evaluator struct {
	*lookup.Tables
	networks *Networks
	// Scratch for Describe.
	threats [2]threatMap
	unitsAt [256]ct.Units
}

// New returns an evaluator for an edition.
func New(t *lookup.Tables, networks *Networks) Evaluator {
	return Evaluator{Tables: t, networks: networks}
}

// Certain is the log-odds of a game that is decided.
const Certain = 8

// LogOdds returns the log-odds that China wins from the start of a movement phase, or from the end of the game.
func (e *Evaluator) LogOdds(s *ct.State) float32 {
	switch {
	case s.Winners().Has(ct.China):
		return Certain
	case s.Step() == ct.Finished || e.JapanHasWon(s):
		return -Certain
	case e.OwnGoal:
		return e.goalLogOdds(s)
	}
	var (
		f      Features
		hidden [HiddenUnits]float32
	)
	e.Describe(s, &f)
	logOdds := e.networks[s.ToMove()].LogOdds(&f, &hidden)
	if s.ToMove() == ct.Japan && lookup.TurnsLeft(s) == 0 {
		// All that is left is whether Japan gets into the town, and the odds of that set a floor.
		if f[fWalkIn] > 0 {
			return -Certain
		}
		logOdds = lookup.Greater(logOdds, float32(math.Log(float64((1.001-f[fBreakIn])/(f[fBreakIn]+0.001)))))
	}
	return min(max(logOdds, 1-Certain), Certain-1)
}

// Value is China's chance with a little added for progress, so that a game which looks decided is still played with a purpose.
func (e *Evaluator) Value(s *ct.State) float32 {
	japan, logOdds := s.OnMap(ct.Japan), e.LogOdds(s)
	lead := e.Steps(s, s.OnMap(ct.China))/2 - e.Steps(s, japan)/2 - e.Steps(s, lookup.Within(s, japan, e.Town)) - 3*e.Steps(s, japan&e.Raiders)
	for u := range (japan &^ e.Raiders).All() {
		lead += 0.2 * float32(min(int(e.ToTown[s.At(u)]), 12)-12)
	}
	return Logistic(logOdds) + 0.003*logOdds + 0.001*lead
}

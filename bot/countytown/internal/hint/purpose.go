package hint

import (
	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

// Purpose is what a unit moves for.
type Purpose uint8

// The purposes, the most important first. Goal and ApproachGoal are for an edition with its own goal.
const (
	Flee Purpose = iota
	Goal
	Enter
	Strike
	Cut
	Hunt
	Hold
	Seal
	Screen
	Rest
	Approach
	ApproachGoal
	Regroup
	Finish
)

// purposes has the reason for a step, and the aim of a plan in which that step matters most.
var purposes = [...]struct{ reason, aim game.Wording }{
	Flee: {hintFlee, aimFlee}, Goal: {hintGoal, aimGoal}, Enter: {hintEnter, aimEnter},
	Strike: {hintStrike, aimStrike}, Cut: {hintCut, aimCut}, Hunt: {hintHunt, aimHunt},
	Hold: {hintHold, aimHold}, Seal: {hintSeal, aimSeal}, Screen: {hintScreen, aimScreen},
	Rest: {hintRest, aimRegroup}, Approach: {hintClose, aimApproach}, ApproachGoal: {hintCloseGoal, aimApproach},
	Regroup: {hintRegroup, aimRegroup}, Finish: {hintMoved, aimStand},
}

// purpose says why a move is made in a plan that leads from s to after, and which enemy that concerns.
func (e Explainer) purpose(s, after *ct.State, attacks []Attack, m game.Move) (purpose Purpose, other string) {
	_, u, space := ct.SplitMove(m)
	side, from, onGoal := s.ToMove(), s.At(u), e.GoalSpaces().Has(space)
	// A plan cannot say to stand in a space and also march out of it.
	relieves := s.UnitsAt(space)&^after.UnitsAt(space) != 0
	switch {
	case e.Raiders.Has(u) && !e.Town.Holds(space) && !onGoal:
		return Flee, ""
	case e.OwnGoal && onGoal && !relieves && (side == ct.Japan || e.Goal.Take.Holds(space)):
		return Goal, ""
	case side == ct.Japan && onGoal && !e.OwnGoal && !e.Town.Holds(from):
		return Enter, ""
	}
	for _, a := range attacks {
		if a.Attackers.Has(u) {
			return Strike, e.ID(a.Leader(e.Tables))
		}
	}
	for _, a := range attacks {
		if leader := a.Leader(e.Tables); s.Retreats(leader).Meets(e.Control[space]) {
			return Cut, e.ID(leader)
		}
	}
	if s.Disrupted().Has(u) && lookup.TurnsLeft(s) > 0 && !after.Unsettled(side).Has(space) && s.Unsettled(side).Has(from) {
		return Rest, ""
	}
	if side == ct.China {
		if purpose, other = e.chinesePurpose(s, from, space); purpose != Regroup {
			return purpose, other
		}
	} else if e.Town.Holds(space) && e.GoalSpaces().Meets(e.Town) {
		return Hold, ""
	}
	switch {
	case e.ToTown[space] >= e.ToTown[from]:
		return Regroup, ""
	case e.Objectives != e.Town:
		return ApproachGoal, ""
	}
	return Approach, ""
}

func (e Explainer) chinesePurpose(s *ct.State, from, to hex.Space) (purpose Purpose, other string) {
	outside := s.OnMap(ct.Japan) &^ lookup.Within(s, s.OnMap(ct.Japan), e.Town)
	for raider := range (outside & e.Raiders).All() {
		if way := &e.CostTo[s.At(raider)]; way[to] < way[from] {
			return Hunt, e.ID(raider)
		}
	}
	if e.Objectives.Meets(e.Town) && (e.Town.Holds(to) || e.Ring.Holds(to)) {
		return Seal, ""
	}
	for u := range (outside &^ e.Raiders).All() {
		if at := s.At(u); !e.Town.Holds(to) && int(e.CostTo[to][at])+int(e.ToTown[to]) <= int(e.ToTown[at])+1 {
			return Screen, ""
		}
	}
	return Regroup, ""
}

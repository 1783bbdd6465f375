package search

import (
	"cmp"
	"slices"

	"github.com/sandtable-games/sandtable/bot/countytown/internal/lookup"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/planner"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/playout"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/hex"
)

const (
	// aboutEqual is the chance to win that a hint may give up in order to stand in the goal's spaces.
	aboutEqual = 0.04
	// maxFirmer is the most other choices that are played out for that.
	maxFirmer = 8
)

// favourGoal returns a choice that holds more of an edition's own goal than the given one, if one does about as well.
// Playouts see no difference between taking a space now and later, but a player who was told to take it does.
func (h *search) favourGoal(moves []game.Move, samples int) []game.Move {
	p, chosen := h.players[0], &candidate{moves: moves, after: *h.root}
	for _, m := range moves {
		chosen.after.Apply(m)
	}
	switch h.root.Step() {
	case ct.Moving:
		h.listFirmerPlans(&chosen.after)
	case ct.Advancing, ct.Retreating:
		h.listChoices()
	default:
	}
	firmer := slices.DeleteFunc(h.candidates, func(c *candidate) bool { return h.grip(&c.after) <= h.grip(&chosen.after) })
	if len(firmer) == 0 {
		return moves
	}
	slices.SortStableFunc(firmer, func(a, b *candidate) int { return cmp.Compare(h.grip(&b.after), h.grip(&a.after)) })
	samples = max(samples/playout.Faces, 1) * playout.Faces
	h.try(p, chosen, samples, false)
	for _, c := range firmer[:min(len(firmer), maxFirmer)] {
		if h.try(p, c, samples, false); h.ctx.Err() == nil && c.value >= chosen.value-aboutEqual*float32(samples) {
			return c.moves
		}
	}
	return moves
}

// toStandIn returns the goal's spaces in which the mover wants its units.
func (h *search) toStandIn() hex.Set {
	if h.root.ToMove() == ct.China {
		return h.players[0].Goal.Take
	}
	return h.players[0].GoalSpaces()
}

// grip measures the mover's hold on those spaces: first how many it stands in, and then, for China, how strongly.
// Japan has only to deny them, which it may do best from outside.
func (h *search) grip(s *ct.State) int {
	const perSpace = 1000
	side, spaces := h.root.ToMove(), h.toStandIn()
	grip := perSpace * s.Occupied(side).And(spaces).Count()
	if side == ct.China {
		grip += lookup.StrengthOf(s, lookup.Within(s, s.OnMap(side), spaces))
	}
	return grip
}

// listFirmerPlans adds variants of a movement phase to the field. In them, all or one of the units that would
// leave the goal's spaces stay, or a unit enters one that would be left empty.
func (h *search) listFirmerPlans(after *ct.State) {
	s, spaces, plan := h.root, h.toStandIn(), planner.LayoutOf(after)
	add := func(variant planner.Layout) {
		c := h.candidateFor(variant)
		if !slices.ContainsFunc(h.candidates, func(known *candidate) bool { return known.plan == c.plan }) {
			h.candidates = append(h.candidates, c)
		}
	}
	leaving, kept := lookup.Within(s, s.Ready(), spaces)&^lookup.Within(after, s.Ready(), spaces), plan
	for u := range leaving.All() {
		kept[u] = s.At(u)
	}
	add(kept)
	for u := range leaving.All() {
		variant := plan
		variant[u] = s.At(u)
		add(variant)
	}
	for u := range s.Ready().All() {
		for space := range s.Reach(u).And(spaces).Minus(after.Occupied(s.ToMove())).All() {
			variant := kept
			variant[u] = space
			add(variant)
		}
	}
}

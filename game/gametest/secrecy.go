package gametest

import (
	"math/rand/v2"
	"slices"

	"github.com/sandtable-games/sandtable/game"
)

// checkSecrecy compares the true state with an imagined one, which differs in what a viewer cannot know.
func (p *playthrough) checkSecrecy() {
	if _, ok := p.state.(game.Secretive); !ok {
		return
	}
	for _, viewer := range p.viewers() {
		world := game.SightOf(p.state, viewer).Imagine(nil, p.rng)
		p.audit(world)
		p.requireEqual("a view depends on what is hidden", p.viewerJSON(world, viewer), p.viewerJSON(p.state, viewer))

		seed := p.rng.Uint64()
		imagine := func(from game.State) []byte {
			return p.refereeJSON(game.SightOf(from, viewer).Imagine(nil, rand.New(rand.NewPCG(seed, 0))))
		}
		p.requireEqual("an imagined world depends on what is hidden", imagine(world), imagine(p.state))

		if viewer == p.state.ToMove() {
			p.checkRefusals(world)
		}
		p.checkEvents(world, viewer)
	}
}

func (p *playthrough) viewerJSON(state game.State, viewer game.Seat) []byte {
	parts := []any{game.Describe(state, 0, viewer)}
	if guide, ok := state.(game.Guide); ok {
		parts = append(parts, guide.Prompt(viewer), guide.Help(viewer))
	}
	return p.json(parts)
}

func (p *playthrough) checkRefusals(world game.State) {
	for _, text := range p.nearMissMoves() {
		_, imagined := game.ParseMove(world, text)
		_, actual := game.ParseMove(p.state, text)
		p.requireEqual("the refusal of "+text+" depends on what is hidden", p.json(imagined), p.json(actual))
	}
}

// checkEvents makes one move in both worlds. If it shows nothing hidden and leaves the viewer with
// the same view, the viewer must be told the same.
func (p *playthrough) checkEvents(world game.State, viewer game.Seat) {
	m := game.Pick(p.state, p.rng.Uint64())
	if !slices.Contains(world.Legal(nil), m) || reveals(p.state, m) || reveals(world, m) {
		return
	}
	after, imagined := p.state.Clone(), world.Clone()
	after.Apply(m)
	imagined.Apply(m)
	if after.ToMove() == imagined.ToMove() && slices.Equal(p.json(after.View(viewer)), p.json(imagined.View(viewer))) {
		p.requireEqual("events depend on what is hidden", p.json(world.Events(m, viewer, nil)), p.json(p.state.Events(m, viewer, nil)))
	}
}

func reveals(state game.State, m game.Move) bool {
	secretive, ok := state.(game.Secretive)
	return ok && secretive.Reveals(m)
}

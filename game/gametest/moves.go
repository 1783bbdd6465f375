package gametest

import (
	"errors"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

// checkMoves checks that Parse accepts the legal moves and nothing else.
func (p *playthrough) checkMoves() {
	before, legal := p.refereeJSON(p.state), map[string]game.Move{}
	for _, option := range game.Options(p.state) {
		if _, twice := legal[game.NormalMove(option.Text)]; twice {
			p.failf("%q is listed twice", option.Text)
		}
		if p.state.ToMove() == game.Chance && p.state.Weight(option.Move) <= 0 {
			p.failf("%q has no weight", option.Text)
		}
		legal[game.NormalMove(option.Text)] = option.Move
	}
	if resigner, ok := p.state.(game.Resigner); ok {
		for seat := range p.state.Seats() {
			m := resigner.Resignation(game.Seat(seat))
			legal[game.NormalMove(p.state.Text(m))] = m
		}
	}
	for text, want := range legal {
		if got, err := game.ParseMove(p.state, text); err != nil || got != want {
			p.failf("the legal move %q parses as %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range p.nearMissMoves() {
		if _, ok := legal[game.NormalMove(text)]; ok {
			continue
		}
		_, err := game.ParseMove(p.state, text)
		why, ok := errors.AsType[*game.Phrase](err)
		if !ok {
			p.failf("%q is not legal, but Parse returns %v instead of a refusal", text, err)
		}
		p.checkPhrase(why)
	}
	p.requireEqual("parsing changed the state", p.refereeJSON(p.state), before)
}

// nearMissMoves returns moves from other moments, and legal ones with a word changed, dropped or added.
func (p *playthrough) nearMissMoves() []string {
	legal := p.state.Legal(nil)
	var texts []string
	for range 12 {
		other := p.texts[p.rng.IntN(len(p.texts))]
		words := strings.Fields(p.state.Text(legal[p.rng.IntN(len(legal))]))
		texts = append(texts, other, strings.Join(words[:len(words)-1], " "), strings.Join(words, " ")+" "+words[len(words)-1])
		if otherWords := strings.Fields(other); len(otherWords) > 0 {
			i := p.rng.IntN(len(words))
			words[i] = otherWords[min(i, len(otherWords)-1)]
			texts = append(texts, strings.Join(words, " "))
		}
	}
	return texts
}

func (p *playthrough) checkCopies(m game.Move) {
	before := p.refereeJSON(p.state)
	p.copyTarget.CopyFrom(p.state)
	for _, copied := range []game.State{p.state.Clone(), p.copyTarget} {
		p.requireEqual("a copy differs", p.refereeJSON(copied), before)
		copied.Apply(m)
		for i := 0; i < 20 && copied.ToMove() != game.Nobody; i++ {
			copied.Apply(game.Pick(copied, p.rng.Uint64()))
		}
		p.requireEqual("playing on a copy changed the original", p.refereeJSON(p.state), before)
	}
}

// checkPhrasesAndEvents checks that all that the game says is declared, and that saying it changes nothing.
func (p *playthrough) checkPhrasesAndEvents(m game.Move) {
	before := p.refereeJSON(p.state)
	for _, viewer := range p.viewers() {
		for _, event := range p.state.Events(m, viewer, nil) {
			if !slices.Contains(p.keys, "event."+event.Kind) {
				p.failf("the event %q is not in the phrasebook", event.Kind)
			}
		}
	}
	p.checkPrompts()
	if guide, ok := p.state.(game.Guide); ok {
		for _, discreet := range []bool{false, true} {
			forced, ok := guide.Forced(discreet)
			if legal := p.state.Legal(nil); ok && !slices.Equal(legal, []game.Move{forced}) {
				p.failf("%q is forced, but %d moves are legal", p.state.Text(forced), len(legal))
			}
		}
	}
	p.requireEqual("telling of a move changed the state", p.refereeJSON(p.state), before)
}

func (p *playthrough) checkPrompts() {
	if guide, ok := p.state.(game.Guide); ok {
		for _, viewer := range p.viewers() {
			p.checkPhrase(guide.Prompt(viewer))
		}
	}
}

func (p *playthrough) checkPhrase(phrase *game.Phrase) {
	if phrase == nil || phrase.Text == "" || strings.Contains(phrase.Text, "{{") || !slices.Contains(p.keys, phrase.Key) {
		p.failf("the phrase %#v is empty, lacks an argument or is not in the phrasebook", phrase)
	}
}

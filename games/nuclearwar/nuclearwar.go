package nuclearwar

import (
	_ "embed"

	"github.com/sandtable-games/sandtable/game"
)

var (
	//go:embed editions/dice.yaml
	diceEdition []byte
	//go:embed editions/spinner.yaml
	spinnerEdition []byte
	//go:embed editions/party.yaml
	partyEdition []byte
)

// Game is Nuclear War, with the editions "dice", "spinner" and "party".
var Game = &game.Game{
	Name:     "nuclear-war",
	BuiltIn:  []game.BuiltIn{{Name: "dice", YAML: diceEdition}, {Name: "spinner", YAML: spinnerEdition}, {Name: "party", YAML: partyEdition}},
	NewDraft: func() game.Draft { return new(draft) },
	Phrases:  phrases,
}

var phrases = new(game.Phrasebook)

// Figures that no edition changes.
const (
	fewestPlayers = 2
	mostPlayers   = 6
	openingHand   = 9
	queueLength   = 2
	// cardsPerPlayer is a hand, a queue, a face-up carrier and one card more to draw (N1).
	cardsPerPlayer   = openingHand + 2
	dieFaces         = 6
	doomsdayMegatons = 100
	doomsdayResult   = "triple"
	// mostRedeals bounds the redeal switch, since some decks kill in nearly every opening.
	mostRedeals = 20
)

// Limits on editions and positions.
const (
	maxKinds           = 63
	maxCards           = 255
	maxPopulationKinds = 24
	maxResults         = 36
	maxFigure          = 10_000
	maxTimes           = 100
	maxPopulation      = 1_000_000
	maxLostTurns       = 100
	maxIDBytes         = 32
	maxNameLetters     = 80
)

var seatNames = [mostPlayers]string{"p1", "p2", "p3", "p4", "p5", "p6"}

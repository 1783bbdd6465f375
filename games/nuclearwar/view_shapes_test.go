package nuclearwar

import (
	"testing"

	"github.com/sandtable-games/sandtable/internal/shapetest"
)

func TestShapes(t *testing.T) {
	shapetest.Run(t, shapetest.Config{
		Game: Game,
		Sets: map[string][]string{
			"Phase": append(phaseNames[:], phaseOver), "Step": append(stepNames[:], stepChoose),
			"CardClass": classNames[1:], "Effect": effectNames[1:], "Cause": causeNames[1:],
			"Outcome": {willWait, willFire, noCarrier, tooHeavy, willTakePeople, voidInWar, thrownAway},
		},
		Records: []string{
			"edition: dice, players: 2",
			"edition: spinner, players: 6",
			"edition: party, players: 6",
			"edition: {extends: spinner, redeal: true, carrier_waits: true, deal: [1, 1, 1]}, players: 4",
			"edition: {extends: dice, deal: [2], anti_missiles: [{id: dud, copies: 1, stops: null}], propaganda: null, secrets: null}, players: 2",
			"edition: {extends: dice, deal: [2], anti_missiles: null, warheads: null, carriers: null, propaganda: [{id: p, copies: 30, amount: 5}]}, players: 2",
			`edition: {extends: spinner, results: [{id: triple, times: 3, share: 1}]}, position: {turn: p1, players: [
				{population: 30, carrier: saturn, queue: [w100, w10]}, {population: 12, queue: [prop5, prop10]}]}`,
		},
		Games: 10,
	})
}

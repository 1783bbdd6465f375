package game_test

import (
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

func TestAPhraseSuggestsTheNearestKnownWord(t *testing.T) {
	unknown := new(game.Phrasebook).Add("refusal.unknown", "", "no {{word}}; did you mean {{nearest}}?")
	phrase := unknown("word", "hlod", "nearest", []string{"roll", "hold"})
	if phrase.Text != "no hlod; did you mean hold?" || phrase.Args["nearest"] != "hold" {
		t.Errorf("got %+v", phrase)
	}
}

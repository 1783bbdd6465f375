package registry

import (
	"encoding/json"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/match"
)

func TestTablesOfOneEditionShareIt(t *testing.T) {
	games := New([]bot.Kit{{Game: nuclearwar.Game}})
	from := func(written string) *match.Origin {
		found, err := games.EditionOrigin("nuclear-war", json.RawMessage(written), 4)
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	byDefault := from("")
	inFull, err := json.Marshal(byDefault.Record.Edition)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := games.StoredOrigin(byDefault.Stored)
	if err != nil || stored != byDefault || from(`"dice"`) != byDefault || from(string(inFull)) != byDefault {
		t.Errorf("one edition was compiled more than once (%v)", err)
	}
	if from(`{"extends": "dice", "redeal": true}`) == byDefault {
		t.Error("a changed edition is taken for the built-in one")
	}
}

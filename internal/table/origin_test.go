package table

import (
	"encoding/json"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

func TestTablesOfOneEditionShareIt(t *testing.T) {
	h := &Hall{Config: Config{Kits: []bot.Kit{{Game: nuclearwar.Game}}}, Catalog: game.Catalog{nuclearwar.Game}}
	from := func(written string) *origin {
		found, err := h.editionOrigin("nuclear-war", json.RawMessage(written), 4)
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	byDefault := from("")
	inFull, err := json.Marshal(byDefault.record.Edition)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := h.storedOrigin(byDefault.stored)
	if err != nil || stored != byDefault || from(`"dice"`) != byDefault || from(string(inFull)) != byDefault {
		t.Errorf("one edition was compiled more than once (%v)", err)
	}
	if from(`{"extends": "dice", "redeal": true}`) == byDefault {
		t.Error("a changed edition is taken for the built-in one")
	}
}

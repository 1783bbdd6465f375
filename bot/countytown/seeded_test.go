package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
)

func TestSeededGamesStayTheSame(t *testing.T) {
	for _, seeded := range []bottest.Seeded{
		{Edition: "reconstruction", Bots: []string{"easy", "random"}, Games: 4, Moves: "08308fff1565", Help: "7a531e909607"},
		{Edition: "reconstruction", Bots: []string{"normal", "easy"}, Games: 6, Moves: "3045b7313060", Help: "f72bad5a5da4"},
		{Edition: "reconstruction", Bots: []string{"hard", "normal"}, Games: 2, Moves: "65eb9a12785b", Help: "075d80ec0b19"},
	} {
		seeded.Check(t, Kit)
	}
}

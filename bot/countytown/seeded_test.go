package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
)

func TestSeededGamesStayTheSame(t *testing.T) {
	for _, seeded := range []bottest.Seeded{
		{Edition: "reconstruction", Bots: []string{"easy", "random"}, Games: 4, Moves: "08308fff1565", Help: "51cb37aeebfb"},
		{Edition: "reconstruction", Bots: []string{"normal", "easy"}, Games: 6, Moves: "3045b7313060", Help: "d78a5c7f1cd2"},
		{Edition: "reconstruction", Bots: []string{"hard", "normal"}, Games: 2, Moves: "65eb9a12785b", Help: "6006ca432621"},
	} {
		seeded.Check(t, Kit)
	}
}

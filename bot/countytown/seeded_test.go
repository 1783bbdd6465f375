package countytown

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
)

func TestSeededGamesStayTheSame(t *testing.T) {
	for _, seeded := range []bottest.Seeded{
		{Edition: "reconstruction", Bots: []string{"easy", "random"}, Games: 4, Moves: "08308fff1565", Help: "e83ba8b8ea5e"},
		{Edition: "reconstruction", Bots: []string{"normal", "easy"}, Games: 6, Moves: "3045b7313060", Help: "a73874fe33ed"},
		{Edition: "reconstruction", Bots: []string{"hard", "normal"}, Games: 2, Moves: "65eb9a12785b", Help: "de22861c75be"},
	} {
		seeded.Check(t, Kit)
	}
}

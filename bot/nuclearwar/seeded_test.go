package nuclearwar

import (
	"testing"

	"github.com/sandtable-games/sandtable/bot/internal/bottest"
)

func TestSeededGamesStayTheSame(t *testing.T) {
	for _, seeded := range []bottest.Seeded{
		{Edition: "dice", Bots: []string{"easy", "normal", "random"}, Games: 30, Moves: "2ae0b509c9b5", Help: "2dc2a6981929"},
		{Edition: "dice", Bots: []string{"hard", "normal"}, Games: 4, Moves: "8eb0788911a3", Help: "87fee76d56a4"},
		{Edition: "spinner", Bots: []string{"hard:200", "normal", "easy", "hard:50"}, Games: 4, Moves: "ef40d8a6d397", Help: "43d6c46c1b5f"},
		{Edition: "party", Bots: []string{"easy", "normal", "random", "novice"}, Games: 30, Moves: "5048c748a169", Help: "a5f42025aa36"},
	} {
		seeded.Check(t, Kit)
	}
}

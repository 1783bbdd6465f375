package countytown

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/bot/countytown/internal/splitmix"
	"github.com/sandtable-games/sandtable/game"
	ct "github.com/sandtable-games/sandtable/games/countytown"
)

func editionOf(t testing.TB, text string) *game.Edition {
	t.Helper()
	edition, err := ct.Game.ReadEdition([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

func startOf(t testing.TB, edition string) *ct.State {
	t.Helper()
	return editionOf(t, edition).Rules.Start(2).(*ct.State)
}

// positionOf returns a position in the reference edition, whose figures never change.
func positionOf(t testing.TB, position string, moves ...string) *ct.State {
	t.Helper()
	text := fmt.Sprintf("{format: 1, game: county-town, edition: reference.yaml, position: {%s}, moves: [%s]}", position, strings.Join(moves, ", "))
	record, err := game.Catalog{ct.Game}.ReadRecord([]byte(text), func(string) ([]byte, error) {
		return os.ReadFile("../../games/countytown/testdata/county-town-reference.yaml")
	})
	if err != nil {
		t.Fatal(err)
	}
	state, err := record.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*ct.State)
}

func botOf(t testing.TB, level string, options bot.Options) bot.Bot {
	t.Helper()
	b, err := Kit.New(level, options)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func sightOf(s *ct.State) game.Sight { return game.SightOf(s, s.ToMove()) }

// play plays a game to its end, and returns its moves.
func play(s *ct.State, bots [2]bot.Bot, seed uint64) (moves []game.Move) {
	for dice := splitmix.Stream(seed); s.ToMove() != game.Nobody; s.Apply(moves[len(moves)-1]) {
		if s.ToMove() == game.Chance {
			moves = append(moves, game.Pick(s, dice.Uint64()))
		} else {
			moves = append(moves, bots[s.ToMove()].Choose(context.Background(), sightOf(s)))
		}
	}
	return moves
}

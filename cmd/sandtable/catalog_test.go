package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

// misspelt is Nuclear War with a letter missing from Reveals.
type misspelt struct{ game.State }

func (misspelt) Imagine(game.Seat, game.State, *rand.Rand) {}
func (misspelt) Reveal(game.Move) bool                     { return true }

type misspeltRules struct{ game.Rules }

func (r misspeltRules) Start(players int) game.State { return misspelt{r.Rules.Start(players)} }

type misspeltDraft struct{ game.Heading }

func (*misspeltDraft) Compile() (game.Rules, game.Faults) {
	edition, _ := nuclearwar.Game.Edition("")
	return misspeltRules{edition.Rules}, nil
}

func listOnly(t *testing.T, listed ...bot.Kit) {
	t.Helper()
	before := kits
	kits = listed
	t.Cleanup(func() { kits = before })
}

func TestEveryCommandRefusesAGameThatMisspellsAMethod(t *testing.T) {
	listOnly(t, bot.Kit{Game: &game.Game{
		Name:     "typo",
		BuiltIn:  []game.BuiltIn{{Name: "only", YAML: []byte("name: only")}},
		NewDraft: func() game.Draft { return new(misspeltDraft) },
	}})
	serving := []string{"--listen", "127.0.0.1:0", "--no-browser", "--db", filepath.Join(t.TempDir(), "tables.db")}
	for _, args := range [][]string{
		{"replay", "-"}, {"verify", "-"}, {"edition", "check", "-"}, {"edition", "show", "typo", "only"}, {"sim", "typo"},
		serving, append([]string{"serve"}, serving...),
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second) // ends a server that did start
		root := rootCommand()
		root.SetIn(strings.NewReader("{game: typo, players: 2, moves: []}"))
		root.SetOut(io.Discard)
		root.SetArgs(args)
		err := root.ExecuteContext(ctx)
		cancel()
		if !strings.HasSuffix(fmt.Sprint(err), "it lacks Reveals(game.Move) bool, but has Reveal(game.Move) bool") {
			t.Errorf("%v: got %v", args, err)
		}
	}
}

func TestAKitWithoutAPartSaysWhich(t *testing.T) {
	named := func(name string) bot.Kit {
		return bot.Kit{Game: &game.Game{Name: name, NewDraft: nuclearwar.Game.NewDraft}}
	}
	for want, kit := range map[string]bot.Kit{
		"kit 2 in cmd/internal/games/games.go needs a Game": {},
		"with a NewDraft":                             {Game: &game.Game{Name: "pig"}},
		`in lower case, not ""`:                       named(""),
		`in lower case, not "Pig"`:                    named("Pig"),
		`of its own in lower case, not "nuclear-war"`: named("nuclear-war"),
		"has no BuiltIn edition":                      named("pig"),
	} {
		listOnly(t, bot.Kit{Game: nuclearwar.Game}, kit)
		err := checkKits()
		if err == nil {
			err = loadBuiltIn(kit.Game)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v; want %q in it", err, want)
		}
	}
}

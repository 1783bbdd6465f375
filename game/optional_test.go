package game_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/game/gametest"
)

type (
	misspeltReveals    struct{ *coin }
	misspeltImagine    struct{ *coin }
	bothMisspelt       struct{ *coin }
	wrongReveals       struct{ *coin }
	onlyReveals        struct{ *coin }
	pointerSecretive   struct{ *coin }
	misspeltPick       struct{ *coin }
	wrongPick          struct{ *coin }
	misspeltResigner   struct{ *coin }
	wrongResigner      struct{ *coin }
	misspeltGuide      struct{ *coin }
	wrongGuide         struct{ *coin }
	halfGuide          struct{ *coin }
	misspeltReporter   struct{ *coin }
	wrongReporter      struct{ *coin }
	halfReporter       struct{ *coin }
	misspeltAuditor    struct{ *coin }
	wrongAuditor       struct{ *coin }
	misspeltWarner     struct{ coinRules }
	wrongWarner        struct{ coinRules }
	everyOptional      struct{ *coin }
	unrelatedMethods   struct{ *coin }
	unrelatedLookalike struct{ *coin }
)

func (misspeltReveals) Imagine(game.Seat, game.State, *rand.Rand) {}
func (misspeltReveals) Reveal(game.Move) bool                     { return false }

func (misspeltImagine) Imagne(game.Seat, game.State, *rand.Rand) {}
func (misspeltImagine) Reveals(game.Move) bool                   { return false }

func (bothMisspelt) Imagines(game.Seat, game.State, *rand.Rand) {}
func (bothMisspelt) Reveels(game.Move) bool                     { return false }

func (wrongReveals) Imagine(game.Seat, game.State, *rand.Rand) {}
func (wrongReveals) Reveals(game.Move, game.Seat) bool         { return false }

func (onlyReveals) Reveals(game.Move) bool { return false }

func (*pointerSecretive) Imagine(game.Seat, game.State, *rand.Rand) {}
func (*pointerSecretive) Reveals(game.Move) bool                    { return false }

func (misspeltPick) Pik(uint64) game.Move { return 1 }
func (wrongPick) Pick(uint32) game.Move   { return 1 }

func (misspeltResigner) Resign(game.Seat) game.Move { return 0 }
func (wrongResigner) Resignation(int) game.Move     { return 0 }

func (misspeltGuide) Promt(game.Seat) *game.Phrase  { return nil }
func (misspeltGuide) Help(game.Seat) any            { return nil }
func (misspeltGuide) Forced(bool) (game.Move, bool) { return 0, false }

func (wrongGuide) Prompt(game.Seat) *game.Phrase { return nil }
func (wrongGuide) Help(game.Seat) any            { return nil }
func (wrongGuide) Forced() (game.Move, bool)     { return 0, false }

func (halfGuide) Prompt(game.Seat) *game.Phrase { return nil }

func (misspeltReporter) Ending() string                        { return "" }
func (misspeltReporter) Tally(game.Move, func(string, string)) {}
func (misspeltReporter) Chart() []game.Chart                   { return nil }

func (wrongReporter) Ending() string                { return "" }
func (wrongReporter) Tally(game.Move, func(string)) {}
func (wrongReporter) Charts() []game.Chart          { return nil }

func (halfReporter) Ending() string { return "" }

func (misspeltAuditor) Audits() error { return nil }
func (wrongAuditor) Audit() bool      { return true }

func (misspeltWarner) Warning() game.Faults { return nil }
func (wrongWarner) Warnings() []game.Fault  { return nil }

func (everyOptional) Imagine(game.Seat, game.State, *rand.Rand) {}
func (everyOptional) Reveals(game.Move) bool                    { return false }
func (everyOptional) Pick(uint64) game.Move                     { return 1 }
func (everyOptional) Picked(uint64) game.Move                   { return 1 }
func (everyOptional) Resignation(game.Seat) game.Move           { return 0 }
func (everyOptional) Prompt(game.Seat) *game.Phrase             { return nil }
func (everyOptional) Help(game.Seat) any                        { return nil }
func (everyOptional) Forced(bool) (game.Move, bool)             { return 0, false }
func (everyOptional) Ending() string                            { return "" }
func (everyOptional) Tally(game.Move, func(string, string))     {}
func (everyOptional) Charts() []game.Chart                      { return nil }
func (everyOptional) Audit() error                              { return nil }

var _ gametest.Auditor = everyOptional{}

func (unrelatedMethods) Reveal(int)              {}
func (unrelatedMethods) Image() []byte           { return nil }
func (unrelatedMethods) Pick(string) error       { return nil }
func (unrelatedMethods) Resigned(game.Seat) bool { return false }
func (unrelatedMethods) Help() string            { return "" }
func (unrelatedMethods) Tally() int              { return 0 }
func (unrelatedMethods) Quit() error             { return nil }

func (unrelatedLookalike) Revealed(game.Move) bool { return false }
func (unrelatedLookalike) Help(game.Seat) string   { return "" }
func (unrelatedLookalike) Pending() string         { return "" }

func TestASlipInAnOptionalInterfaceStopsTheGameLoading(t *testing.T) {
	for want, wrap := range map[string]wrapper{
		"game.Secretive: it lacks Reveals(game.Move) bool, but has Reveal(game.Move) bool":   as[misspeltReveals],
		"game.Secretive: it lacks Imagine(game.Seat, game.State, *rand.Rand), but has Imagn": as[misspeltImagine],
		"game.Secretive: it lacks Reveals(game.Move) bool, but has Reveels(":                 as[bothMisspelt],
		"game.Secretive: it lacks Reveals(game.Move) bool, but has Reveals(game.Move, game":  as[wrongReveals],
		"game.Secretive: it lacks Imagine(":                                                  as[onlyReveals],
		"game.Secretive: it lacks Reveals(game.Move) bool, but has it on a pointer":          as[pointerSecretive],
		"game.Picker: it lacks Pick(uint64) game.Move, but has Pik(":                         as[misspeltPick],
		"game.Picker: it lacks Pick(uint64) game.Move, but has Pick(uint32)":                 as[wrongPick],
		"game.Resigner: it lacks Resignation(game.Seat) game.Move, but has Resign(":          as[misspeltResigner],
		"game.Resigner: it lacks Resignation(game.Seat) game.Move, but has Resignation(int":  as[wrongResigner],
		"game.Guide: it lacks Prompt(game.Seat) *game.Phrase, but has Promt(":                as[misspeltGuide],
		"game.Guide: it lacks Forced(bool) (game.Move, bool), but has Forced()":              as[wrongGuide],
		"game.Guide: it lacks Help(game.Seat) any":                                           as[halfGuide],
		"game.Reporter: it lacks Charts() []game.Chart, but has Chart()":                     as[misspeltReporter],
		"game.Reporter: it lacks Tally(game.Move, func(string, string)), but has Tally(":     as[wrongReporter],
		"game.Reporter: it lacks Charts()":                                                   as[halfReporter],
		"gametest.Auditor: it lacks Audit() error, but has Audits()":                         as[misspeltAuditor],
		"gametest.Auditor: it lacks Audit() error, but has Audit() bool":                     as[wrongAuditor],
	} {
		wantLoad(t, coinCode{state: wrap}.game(), "a mistake in the code of coin", want)
	}
	for want, wrap := range map[string]func(coinRules) game.Rules{
		"but has Warning() game.Faults":   func(r coinRules) game.Rules { return misspeltWarner{r} },
		"but has Warnings() []game.Fault": func(r coinRules) game.Rules { return wrongWarner{r} },
	} {
		wantLoad(t, coinCode{rules: wrap}.game(), "game.Warner: it lacks Warnings() game.Faults", want)
	}
}

func TestSoundGamesLoadWhateverElseTheirMethodsAreCalled(t *testing.T) {
	for _, wrap := range []wrapper{nil, as[everyOptional], as[unrelatedMethods], as[unrelatedLookalike]} {
		wantLoad(t, coinCode{state: wrap}.game())
	}
}

func TestACloneMayNotLoseItsMethods(t *testing.T) {
	inheritsClone := func(c *coin) game.State {
		c.wrap = func(c *coin) game.State { return c }
		return everyOptional{c}
	}
	wantLoad(t, coinCode{state: inheritsClone}.game(), "is a game.Secretive, but its Clone returns a *game_test.coin")
}

func TestAPositionsStateIsCheckedToo(t *testing.T) {
	replay := func(code coinCode) error {
		record, err := game.Catalog{code.game()}.ReadRecord([]byte("{game: coin, position: {round: 1}}"), nil)
		if err == nil {
			_, err = record.Replay(nil)
		}
		return err
	}
	wantError(t, "Replay", replay(coinCode{position: as[misspeltReveals]}), "lacks Reveals")
	wantError(t, "Replay", replay(coinCode{state: as[everyOptional]}), "is a game.Secretive, but its position's Start")
	wantError(t, "Replay", replay(coinCode{state: as[everyOptional], position: as[everyOptional]}))
}

func TestABotIsNotGivenAHalfSecretiveState(t *testing.T) {
	defer func() { wantError(t, "Imagine", recover(), "lacks Reveals") }()
	game.SightOf(new(coinDraft).start(as[misspeltReveals]), 1).Imagine(nil, nil)
}

func TestAGameWithoutABuiltInEditionSaysSo(t *testing.T) {
	g := coinCode{}.game()
	g.BuiltIn = nil
	_, err := g.Edition("")
	wantError(t, "Edition", err, "has no BuiltIn edition")
	_, err = g.ReadEdition([]byte("name: mine"))
	wantError(t, "ReadEdition", err)
}

func TestEveryOptionalInterfaceIsChecked(t *testing.T) {
	required := []string{"game.State", "game.Draft", "game.Rules", "game.Position", "gametest.T"}
	checked, err := os.ReadFile("optional.go")
	if err != nil {
		t.Fatal(err)
	}
	own, _ := filepath.Glob("*.go")
	suite, _ := filepath.Glob("gametest/*.go")
	for _, path := range append(own, suite...) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.TypeSpec)
			if !ok || !spec.Name.IsExported() {
				continue
			}
			name := file.Name.Name + "." + spec.Name.Name
			if _, ok := spec.Type.(*ast.InterfaceType); ok && !slices.Contains(required, name) && !strings.Contains(string(checked), `"`+name+`"`) {
				t.Errorf("%s is not among the interfaces in optional.go", name)
			}
		}
	}
}

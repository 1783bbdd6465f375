package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/countytown"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
)

// viewIf leaves out the coin's face unless it is shown.
func (c *coin) viewIf(shown bool) any {
	if shown {
		return c.View(game.Referee)
	}
	return []int{c.moves, c.right}
}

func (c *coin) tell(m game.Move, events []game.Event) []game.Event {
	return append(events, game.Event{Kind: c.Text(m)})
}

type (
	hiddenFromOne       struct{ *coin }
	hiddenFromAll       struct{ *coin }
	hiddenFromSpectator struct{ *coin }
	hiddenLate          struct{ *coin }
	hiddenButTold       struct{ *coin }
	toldToOne           struct{ *coin }
	hiddenByEdition     struct{ *coin }
	hiddenScore         struct{ *coin }
	namesItsViewer      struct{ *coin }
	turnsTheBoard       struct{ *coin }
	moreForTheReferee   struct{ *coin }
)

func (s hiddenFromOne) View(viewer game.Seat) any       { return s.viewIf(viewer != 1) }
func (s hiddenFromAll) View(viewer game.Seat) any       { return s.viewIf(viewer == game.Referee) }
func (s hiddenFromSpectator) View(viewer game.Seat) any { return s.viewIf(viewer != game.Spectator) }
func (s hiddenLate) View(viewer game.Seat) any          { return s.viewIf(viewer != 1 || s.moves < coinMoves-5) }
func (s hiddenByEdition) View(viewer game.Seat) any     { return s.viewIf(viewer != 1 || !s.hiding) }

func (s hiddenButTold) View(viewer game.Seat) any { return s.viewIf(viewer != 1) }
func (s hiddenButTold) Events(m game.Move, _ game.Seat, events []game.Event) []game.Event {
	return s.tell(m, events)
}

func (s toldToOne) View(game.Seat) any { return s.viewIf(false) }
func (s toldToOne) Events(m game.Move, viewer game.Seat, events []game.Event) []game.Event {
	if viewer == 1 {
		return events
	}
	return s.tell(m, events)
}

// The first seat sees every move, but not the score that follows from them.
func (s hiddenScore) View(viewer game.Seat) any {
	if viewer == 0 {
		return []int{s.moves, s.face, s.last}
	}
	return []int{s.moves, s.face, s.last, s.right}
}

func (s namesItsViewer) View(viewer game.Seat) any { return []any{viewer, s.viewIf(true)} }

func (s turnsTheBoard) View(viewer game.Seat) any {
	view := []int{s.moves, s.face, s.right}
	if viewer == 1 {
		slices.Reverse(view)
	}
	return view
}

func (s moreForTheReferee) View(viewer game.Seat) any { return s.viewIf(viewer == game.Referee) }
func (s moreForTheReferee) Events(m game.Move, _ game.Seat, events []game.Event) []game.Event {
	return s.tell(m, events)
}

func TestAGameThatHidesThingsMustBeSecretive(t *testing.T) {
	for _, c := range []struct {
		wrap wrapper
		from string
	}{
		{as[hiddenFromOne], "second"},
		{as[hiddenFromAll], "first"},
		{as[hiddenFromSpectator], "spectator"},
		{as[hiddenLate], "second"},
		{as[hiddenButTold], "second"},
		{as[toldToOne], "second"},
		{as[hiddenScore], "first"},
	} {
		name := fmt.Sprintf("%T", c.wrap(nil))
		wantLoad(t, coinCode{state: c.wrap}.game(), name+" is not a game.Secretive", "hides from "+c.from, "add Imagine and Reveals")
	}
}

func TestAnEditionThatHidesThingsIsRefusedAlone(t *testing.T) {
	g := coinCode{state: as[hiddenByEdition]}.game()
	wantLoad(t, g)
	_, err := g.ReadEdition([]byte("hiding: true"))
	wantError(t, "ReadEdition", err, "add Imagine and Reveals")
}

func TestViewsMayDifferWhereTheyHideNothing(t *testing.T) {
	for _, wrap := range []wrapper{as[namesItsViewer], as[turnsTheBoard], as[moreForTheReferee]} {
		wantLoad(t, coinCode{state: wrap}.game())
	}
}

// stripped has only the methods of game.State.
type stripped struct{ game.State }

func (s stripped) Clone() game.State { return stripped{s.State.Clone()} }

type strippedRules struct{ game.Rules }

func (r strippedRules) Start(players int) game.State { return stripped{r.Rules.Start(players)} }

func TestRealGamesWithoutTheirOptionalMethods(t *testing.T) {
	for g, want := range map[*game.Game][]string{nuclearwar.Game: {"add Imagine and Reveals"}, countytown.Game: nil} {
		edition, err := g.Edition("")
		if err != nil {
			t.Fatal(err)
		}
		wantLoad(t, coinCode{rules: func(coinRules) game.Rules { return strippedRules{edition.Rules} }}.game(), want...)
	}
}

func BenchmarkLoadAnOpenGame(b *testing.B) {
	for b.Loop() {
		if _, err := countytown.Game.Edition(""); err != nil {
			b.Fatal(err)
		}
	}
}

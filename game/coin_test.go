package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sandtable-games/sandtable/game"
)

// coin is an open game for tests to spoil: each round chance tosses a coin, and then the second seat calls it.
type coin struct {
	moves, face, right int
	last               int  // the last move
	hiding             bool // the edition's "hiding" key
	wrap               wrapper
}

type wrapper func(*coin) game.State

const coinMoves = 100

func (c *coin) Seats() []string { return []string{"first", "second"} }
func (c *coin) ToMove() game.Seat {
	if c.moves == coinMoves {
		return game.Nobody
	}
	return []game.Seat{game.Chance, 1}[c.moves%2]
}

func (c *coin) Legal(moves []game.Move) []game.Move {
	if c.ToMove() == game.Nobody {
		return moves
	}
	return append(moves, 1, 2)
}

func (c *coin) Apply(m game.Move) {
	if c.ToMove() == game.Chance {
		c.face = int(m)
	} else if c.face == int(m) {
		c.right++
	}
	c.moves, c.last = c.moves+1, int(m)
}

func (c *coin) Weight(game.Move) int            { return 1 }
func (c *coin) Winners() game.Seats             { return 0 }
func (c *coin) Text(m game.Move) string         { return []string{"", "heads", "tails"}[m] }
func (c *coin) Parse(string) (game.Move, error) { return 1, nil }
func (c *coin) View(game.Seat) any              { return []int{c.moves, c.face, c.right} }
func (c *coin) Clone() game.State               { return c.wrap(new(*c)) }
func (c *coin) base() *coin                     { return c }
func (c *coin) CopyFrom(other game.State)       { *c = *other.(interface{ base() *coin }).base() }

func (c *coin) Events(_ game.Move, _ game.Seat, events []game.Event) []game.Event { return events }

// coinCode is what a test varies. A nil field leaves that part sound.
type coinCode struct {
	state, position wrapper
	rules           func(coinRules) game.Rules
}

type coinDraft struct {
	game.Heading
	Hiding bool `json:"hiding"`
	code   coinCode
}

func (d *coinDraft) Compile() (game.Rules, game.Faults) {
	if d.code.rules != nil {
		return d.code.rules(coinRules{d}), nil
	}
	return coinRules{d}, nil
}

func (d *coinDraft) start(wrap wrapper) game.State {
	if wrap == nil {
		wrap = func(c *coin) game.State { return c }
	}
	return wrap(&coin{hiding: d.Hiding, wrap: wrap})
}

type coinRules struct{ draft *coinDraft }

func (r coinRules) Players() (int, int)        { return 2, 2 }
func (r coinRules) Start(int) game.State       { return r.draft.start(r.draft.code.state) }
func (r coinRules) NewPosition() game.Position { return &coinPosition{draft: r.draft} }
func (r coinRules) Layout() any                { return nil }

type coinPosition struct {
	Round int `json:"round"`
	draft *coinDraft
}

func (p *coinPosition) Start() (game.State, game.Faults) {
	return p.draft.start(p.draft.code.position), nil
}

func (code coinCode) game() *game.Game {
	return &game.Game{
		Name:     "coin",
		BuiltIn:  []game.BuiltIn{{Name: "plain", YAML: []byte("name: plain")}},
		NewDraft: func() game.Draft { return &coinDraft{code: code} },
	}
}

// as wraps a coin in a type that embeds it.
func as[S interface {
	~struct{ *coin }
	game.State
}](c *coin) game.State {
	return S{c}
}

// wantLoad loads a game in each way that there is. Each must fail and say all of want or, with no want, succeed.
func wantLoad(t *testing.T, g *game.Game, want ...string) {
	t.Helper()
	catalog, errs := game.Catalog{g}, map[string]error{}
	_, errs["Edition"] = g.Edition("")
	_, errs["ReadEdition"] = g.ReadEdition([]byte("name: mine"))
	_, errs["Catalog.ReadEdition"] = catalog.ReadEdition([]byte("game: coin"))
	_, errs["ReadRecord"] = catalog.ReadRecord([]byte("{game: coin, moves: []}"), nil)
	errs["Check"] = nil
	if found := catalog.Check([]byte("name: mine"), nil); found.Edition == nil {
		errs["Check"] = found.Faults
	}
	for way, err := range errs {
		wantError(t, way, err, want...)
	}
}

func wantError(t *testing.T, what string, err any, want ...string) {
	t.Helper()
	if len(want) == 0 && err != nil {
		t.Errorf("%s refuses a sound game: %v", what, err)
	}
	for _, part := range want {
		if !strings.Contains(fmt.Sprint(err), part) {
			t.Errorf("%s says %q; want %q in it", what, fmt.Sprint(err), part)
		}
	}
}

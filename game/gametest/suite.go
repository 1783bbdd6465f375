// Package gametest is the suite that every game must pass, and a runner for written cases.
package gametest

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sandtable-games/sandtable/game"
)

// T is the part of *testing.T that the suite uses, so that property tests can run it too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Auditor is a State that can check its own invariants, such as that no card is lost.
// The suite calls Audit after every move.
type Auditor interface {
	Audit() error
}

const (
	// moveLimit is the length at which a random game counts as endless.
	moveLimit = 200_000
	// costlyChecks is about how many states of a game get the costly checks.
	costlyChecks = 25
	// longestRecord is the longest game that is also written and read as a record.
	longestRecord = 20_000
)

// Run plays seeded random games and checks that:
//   - they end, and until then there is always a legal move;
//   - a move outside Legal, resigning aside, is refused and changes nothing;
//   - the state passes its own Audit;
//   - a copy is independent;
//   - a record replays to the same state;
//   - changing what a seat cannot know changes no byte of its view, help, events or refusals.
func Run(t T, edition *game.Edition, players, games int) {
	t.Helper()
	for seed := range uint64(games) {
		p := &playthrough{
			t: t, seed: seed, rng: rand.New(rand.NewPCG(seed, uint64(players))),
			record: game.Record{Edition: edition, Players: players},
			keys:   slices.Concat(edition.Game.Phrases.Keys(), game.Phrases.Keys()),
			texts:  []string{"", "nonsense", "pass pass pass pass pass"},
		}
		var err error
		if p.state, err = p.record.Start(); err != nil {
			p.failf("%v", err)
		}
		p.copyTarget = edition.Rules.Start(players)
		p.play()
		p.checkRecord()
	}
}

type playthrough struct {
	t                 T
	seed              uint64
	rng               *rand.Rand
	record            game.Record
	keys              []string
	state, copyTarget game.State
	texts             []string // moves that were legal at some time, to try when they are not
}

func (p *playthrough) failf(format string, args ...any) {
	p.t.Helper()
	moves := p.record.Moves
	p.t.Fatalf("game %d, after %d moves: "+format+"\nlast moves: %s",
		slices.Concat([]any{p.seed, len(moves)}, args, []any{strings.Join(moves[max(len(moves)-400, 0):], ", ")})...)
}

func (p *playthrough) play() {
	var legal []game.Move
	for p.audit(p.state); p.state.ToMove() != game.Nobody; p.audit(p.state) {
		if legal = p.state.Legal(legal[:0]); len(legal) == 0 {
			p.failf("the game is not over, but no move is legal")
		}
		if p.state.Winners() != 0 {
			p.failf("there are winners before the end")
		}
		m := game.Pick(p.state, p.rng.Uint64())
		if !slices.Contains(legal, m) {
			p.failf("Pick chose %q, which is not legal", p.state.Text(m))
		}
		if p.rng.IntN(max(len(p.record.Moves), 250)) < costlyChecks {
			p.checkMoves()
			p.checkCopies(m)
			p.checkPhrasesAndEvents(m)
			p.checkSecrecy()
		}
		p.texts = append(p.texts, p.state.Text(legal[p.rng.IntN(len(legal))]))
		p.record.Moves = append(p.record.Moves, p.state.Text(m))
		if p.state.Apply(m); len(p.record.Moves) > moveLimit {
			p.failf("the game does not end")
		}
	}
	if len(p.state.Legal(nil)) > 0 {
		p.failf("moves are legal after the end")
	}
	p.checkPrompts()
}

func (p *playthrough) audit(state game.State) {
	if auditor, ok := state.(Auditor); ok {
		if err := auditor.Audit(); err != nil {
			p.failf("audit: %v", err)
		}
	}
}

func (p *playthrough) json(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		p.failf("writing JSON: %v", err)
	}
	return data
}

func (p *playthrough) refereeJSON(state game.State) []byte {
	return p.json(game.Describe(state, 0, game.Referee))
}

func (p *playthrough) requireEqual(what string, got, want []byte) {
	p.t.Helper()
	if !bytes.Equal(got, want) {
		p.failf("%s:\n got %s\nwant %s", what, got, want)
	}
}

func (p *playthrough) viewers() []game.Seat {
	viewers := []game.Seat{game.Spectator}
	for seat := range p.state.Seats() {
		viewers = append(viewers, game.Seat(seat))
	}
	return viewers
}

func (p *playthrough) checkRecord() {
	if len(p.record.Moves) > longestRecord {
		return
	}
	written, err := p.record.YAML()
	if err != nil {
		p.failf("writing the record: %v", err)
	}
	for _, file := range [][]byte{written, p.json(&p.record)} {
		record, err := game.Catalog{p.record.Edition.Game}.ReadRecord(file, nil)
		if err != nil {
			p.failf("reading the record: %v\n%s", err, file)
		}
		state, err := record.Replay(nil)
		if err != nil {
			p.failf("replaying the record: %v", err)
		}
		p.requireEqual("the record replays to another state", p.refereeJSON(state), p.refereeJSON(p.state))
	}
}

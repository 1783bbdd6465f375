package server

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandtable-games/sandtable/bot"
	"github.com/sandtable-games/sandtable/game"
	"github.com/sandtable-games/sandtable/games/nuclearwar"
	"github.com/sandtable-games/sandtable/internal/dice"
)

const longSeed = "5eed"

// evenOdds spares these tests the playouts of a game that never ends.
func evenOdds(set *setting) {
	set.calls.Kits[0].Chances = func(state game.State, _ uint64) []float64 { return slices.Repeat([]float64{0.1}, len(state.Seats())) }
}

// endlessGame plays six seats at random with a table's dice. It goes on from a number of moves until a seat is to move.
func endlessGame(edition object, length int) *game.Record {
	record := &game.Record{Edition: must(nuclearwar.Game.ReadEdition(must(json.Marshal(edition)))), Players: 6}
	state, rng, source, rolls := must(record.Start()), rand.NewPCG(1, 2), dice.New(longSeed, nil), 0
	for len(record.Moves) < length || state.ToMove() == game.Chance {
		move := game.Pick(state, rng.Uint64())
		if state.ToMove() == game.Chance {
			move = source.Roll(state, rolls).Move
			rolls++
		}
		record.Moves = append(record.Moves, state.Text(move))
		state.Apply(move)
	}
	return record
}

// storeOldTable writes a game among bots, still running and due, as the first release could leave it.
func (s *site) storeOldTable(record *game.Record) guest {
	const id = "longlonglonglong"
	start := *record
	start.Moves = nil
	opening := object{"record": &start, "bots": slices.Repeat([]string{"random"}, 6), "seed": longSeed, "invite": "come"}
	entries := [][]byte{must(json.Marshal(object{"at": 1, "open": opening}))}
	for moves := range slices.Chunk(record.Moves, 1000) {
		entries = append(entries, must(json.Marshal(object{"at": 1, "moves": moves})))
	}
	if err := s.store.Append(context.Background(), id, 0, entries, time.Now()); err != nil {
		s.t.Fatal(err)
	}
	return guest{site: s, id: id}
}

func (s *site) nothingIsDue() bool {
	return len(must(s.store.Due(context.Background(), time.Time{}, time.Now().Add(time.Hour)))) == 0
}

// checkStopped demands that every answer tells of a game stopped after so many moves, and that its record opens.
func (g guest) checkStopped(moves int) {
	s := g.site
	s.t.Helper()
	stopped := []any{"over", true, "winners", []any{}, "to_move", nil}
	g.rich().has(stopped...).has("moves", moves, "legal", []any{}, "prompt.key", "prompt.stopped", "can_undo", false, "table.deadline", nil)
	s.call("POST /api/summaries", object{"tables": []string{g.id}}).is(200, "tables.0.over", true, "tables.0.to_move", nil, "tables.0.winners", []any{})
	g.call("GET /history?last=2&as=referee", nil).is(200, "from", moves-2, "steps.1.n", moves, "steps.1.to_move", nil)
	g.call("GET /verify", nil).is(200, "valid", true)
	chances := g.call("GET /chances?every=7000", nil).is(200, "points.1.n", 7000)
	chances.has(fmt.Sprint("points.", len(chances.list("points"))-1, ".n"), moves, fmt.Sprint("points.", len(chances.list("points"))-1, ".chances"), make([]int, 6))
	s.eventually("the table is no longer due", s.nothingIsDue)

	record := g.call("GET /record?moves=20000", nil).is(200).value
	file := must(json.MarshalIndent(record, "", " ")) // as the client saves it
	s.call("POST /api/replay", object{"file": file, "from": game.MaxMoves}).
		is(200, "view.moves", game.MaxMoves, "view.over", true, "view.prompt.key", "prompt.stopped", "dice.valid", true)
	s.call("POST /api/replay/history", object{"record": record, "from": 10, "to": 12}).is(200, "steps.1.n", 12, "steps.2", nil)
	s.call("POST /api/tables", object{"record": record, "seats": slices.Repeat([]string{"human"}, 6)}).is(422, "why.key", "problem.record_over")
}

func TestATableStopsAtTheLimitOfMoves(t *testing.T) {
	// The longest id makes the largest record. With one more card dealt, the last move is the other of chance's and a seat's.
	for _, dealt := range []int{5, 6} {
		edition := endless()
		edition["propaganda"], edition["deal"] = []object{{"id": strings.Repeat("p", 32), "copies": 70, "amount": 1}}, []int{6, 6, 6, 6, dealt}
		s := newSite(t, evenOdds)
		seats := append([]string{"human"}, slices.Repeat([]string{"bot:" + bot.Levels[0]}, 5)...)
		player := s.open(object{"record": endlessGame(edition, game.MaxMoves-40), "seats": seats, "time_limit": 3600}).sit("p1")
		player.prefer("stand_in", "random")
		player.awaitEnd()
		player.prefer("stand_in", "")
		player.checkStopped(game.MaxMoves)
		player.send(player.version(), "pass").is(403, "why.key", "problem.game_over")
		player.undo().is(422)
		s.restart()
		player.view().has("moves", game.MaxMoves, "over", true)
	}
}

func TestALongerStoredTableOpensAndIsStopped(t *testing.T) {
	s := newSite(t, evenOdds)
	record := endlessGame(endless(), 3*game.MaxMoves)
	moves, spectator := len(record.Moves), s.storeOldTable(record)
	spectator.checkStopped(moves)

	// No answer grows with the game.
	spectator.call("GET ?rich=true&since=0", nil).is(200, "from", moves-game.MaxMoves, "steps.19999.n", moves, "steps.20000", nil)
	spectator.call("GET /history?brief=true", nil).is(200, "steps.19999.n", 20000, "steps.20000", nil)
	spectator.call("GET /record", nil).is(200, "moves", record.Moves)
	spectator.call("GET /history?from=30000&to=30002", nil).is(200, "steps.1.move", record.Moves[30001])
	spectator.call("GET /history?every=25000", nil).is(200, "steps.0.n", 25000, "steps.2.n", moves, "steps.3", nil)
	if points := len(spectator.call("GET /chances", nil).is(200).list("points")); points > game.MaxMoves+1 {
		t.Errorf("the chances have %d points", points)
	}
}

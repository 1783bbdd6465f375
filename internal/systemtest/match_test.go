//go:build unix

package systemtest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sandtable-games/sandtable/internal/systemtest/rig"
)

// A kind is a game with its seats.
type kind struct {
	game  string
	seats []string
}

var (
	cards   = kind{"nuclear-war", []string{"p1", "p2"}}
	wargame = kind{"county-town", []string{"china", "japan"}}
	// crowded is never over in a few moves, as a game for two can be.
	crowded = kind{"nuclear-war", []string{"p1", "p2", "p3", "p4", "p5", "p6"}}
	kinds   = []kind{cards, wargame}
)

func (k kind) setup(players ...string) rig.Setup {
	if players == nil {
		players = slices.Repeat([]string{"human"}, len(k.seats))
	}
	return rig.Setup{Game: k.game, Seats: players}
}

// A match is a table of people, with what the server has promised them.
type match struct {
	*rig.Table
	acknowledged map[int]string // moves, by how many came before
	seat         string         // who last heard from the server
	seen         rig.View       // and what
	unanswered   *rig.Move      // that seat's move, sent since
}

func newMatch(t *testing.T, client rig.Client, k kind) *match {
	t.Helper()
	table, err := client.NewTable(k.setup(), k.seats...)
	check(t, err)
	return joinMatch(t, client, table)
}

func joinMatch(t *testing.T, client rig.Client, table *rig.Table) *match {
	t.Helper()
	view, err := client.View(table, "")
	check(t, err)
	return &match{Table: table, acknowledged: map[int]string{}, seen: view}
}

// move makes one random move, or sends the unanswered one again.
func (m *match) move(client rig.Client) error {
	if m.unanswered == nil {
		if mover := m.seen.ToMove; mover != m.seat {
			view, err := client.View(m.Table, mover)
			if err != nil {
				return err
			}
			m.seat, m.seen = mover, view
		}
		m.unanswered = &rig.Move{Version: m.seen.Version, Move: m.seen.Legal[rand.IntN(len(m.seen.Legal))]}
	}
	view, err := client.Move(m.Table, m.seat, *m.unanswered)
	if err != nil {
		return err
	}
	if view.Version != m.seen.Version+1 {
		return &rig.Refusal{Status: -1, Body: fmt.Sprintf("one move took version %d to %d", m.seen.Version, view.Version)}
	}
	m.acknowledged[m.seen.Moves] = m.unanswered.Move
	m.seen, m.unanswered = view, nil
	return nil
}

func (m *match) play(t *testing.T, client rig.Client, moves int) {
	t.Helper()
	for i := 0; i < moves && !m.seen.Over; i++ {
		check(t, m.move(client))
	}
}

// wantIntact wants the table exactly as it was last seen, or one move on if a move went unanswered.
func (m *match) wantIntact(t *testing.T, client rig.Client) (unansweredWasSaved bool) {
	t.Helper()
	view, err := client.View(m.Table, m.seat)
	check(t, err)
	if m.unanswered != nil && view.Version == m.seen.Version+1 {
		return true
	}
	wantSame(t, "table "+m.ID, view, m.seen)
	return false
}

// finish plays to the end, and wants every acknowledged move in its place in a record with sound dice.
func (m *match) finish(t *testing.T, client rig.Client) {
	t.Helper()
	for !m.seen.Over {
		check(t, m.move(client))
	}
	wantRecorded(t, client, m.Table, m.acknowledged)
}

func wantRecorded(t *testing.T, client rig.Client, table *rig.Table, acknowledged map[int]string) {
	t.Helper()
	var file json.RawMessage
	check(t, client.Call(http.MethodGet, table.Path("/record"), "", nil, &file))
	var record struct{ Moves []string }
	check(t, json.Unmarshal(file, &record))
	for before, move := range acknowledged {
		if before >= len(record.Moves) || record.Moves[before] != move {
			t.Fatalf("table %s: move %d, %q, is not in the record", table.ID, before+1, move)
		}
	}
	path := filepath.Join(t.TempDir(), "record.json")
	check(t, os.WriteFile(path, file, 0o600))
	run(t, 0, "", "verify", path)
}

// Package upkeep is the host's view of the tables: listing, stopping, deleting and expiring them while servers run.
package upkeep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sandtable-games/sandtable/internal/lobby"
	"github.com/sandtable-games/sandtable/internal/match"
	"github.com/sandtable-games/sandtable/internal/registry"
	"github.com/sandtable-games/sandtable/internal/store"
)

// Tables is all the tables of a database.
type Tables struct {
	Store *store.Store
	Games *registry.Registry
}

// A Row is a table as the host sees it.
type Row struct {
	ID string `json:"id"`
	// State is waiting, playing, paused, finished, claimed, abandoned, stopped or damaged.
	State   string    `json:"state"`
	Game    string    `json:"game,omitempty"`
	Moves   int       `json:"moves"`
	Updated time.Time `json:"updated"`
	// Players has, for each seat, a name, "bot:" and a level, or nothing.
	Players []string `json:"players"`
}

func noTable(id string) error { return fmt.Errorf("there is no table %.40q", id) }

func (t Tables) load(ctx context.Context, id string) (*match.Snapshot, error) {
	entries, err := t.Store.Read(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, noTable(id)
	}
	s, err := match.Replay(nil, entries, t.Games.StoredOrigin, func(*match.Snapshot) {})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return s, nil
}

// List returns at most so many tables, those that changed last first, and how many there are in all.
func (t Tables) List(ctx context.Context, most int) (rows []Row, total int, err error) {
	rows = []Row{}
	err = t.Store.EachTail(ctx, func(tail store.Tail) error {
		at, _ := match.EntryTime(tail.Last) // A damaged one comes last.
		rows = append(rows, Row{ID: tail.Table, State: "damaged", Updated: time.UnixMilli(at).UTC(), Players: []string{}})
		return nil
	})
	if err != nil {
		return nil, 0, err
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID)) })
	total, rows = len(rows), rows[:min(most, len(rows))]
	for i := range rows {
		s, err := t.load(ctx, rows[i].ID)
		if errors.Is(err, store.ErrUnavailable) {
			return nil, 0, err
		} else if err == nil {
			rows[i].describe(s)
		}
	}
	return rows, total, nil
}

func (r *Row) describe(s *match.Snapshot) {
	r.Game, r.Moves = s.Origin.Record.Edition.Game.Name, len(s.Moves)
	switch {
	case s.Ending != nil:
		r.State = string(s.Ending.Kind)
	case s.Over():
		r.State = "finished"
	case s.Paused:
		r.State = "paused"
	case s.Started:
		r.State = "playing"
	default:
		r.State = "waiting"
	}
	for _, who := range s.Seats {
		switch {
		case who.Bot != "":
			r.Players = append(r.Players, "bot:"+who.Bot)
		case who.Human():
			r.Players = append(r.Players, cmp.Or(who.Name, "(no name)"))
		default:
			r.Players = append(r.Players, "")
		}
	}
}

// Stop ends a table's game with no winner, and reports whether it was still going on.
func (t Tables) Stop(ctx context.Context, id string) (stopped bool, err error) {
	s, err := t.load(ctx, id)
	for err == nil {
		c := match.NewChange(s, time.Now())
		if err := c.Stop(); err != nil || !c.Edited {
			return false, err
		}
		var entry []byte
		if entry, err = c.Finish(""); err != nil {
			break
		}
		if err = t.Store.Append(ctx, id, s.Revision, [][]byte{entry}, c.Due(time.Now(), nil)); !errors.Is(err, store.ErrConflict) {
			return err == nil, cmp.Or(err, t.Store.DeleteItem(ctx, lobby.Kind, id))
		}
		// Only what is new is read, or fast bots would always be a move ahead.
		var news [][]byte
		if news, err = t.Store.Read(ctx, id, s.Revision); err == nil {
			s, err = match.Replay(s, news, t.Games.StoredOrigin, func(*match.Snapshot) {})
		}
	}
	return false, err
}

// Delete removes a table for good, even a damaged one.
func (t Tables) Delete(ctx context.Context, id string) error {
	deleted, err := t.delete(ctx, id, store.AnyLength)
	if err == nil && !deleted {
		return noTable(id)
	}
	return err
}

func (t Tables) delete(ctx context.Context, id string, length int) (deleted bool, err error) {
	if deleted, err = t.Store.Delete(ctx, id, length); deleted {
		err = t.Store.DeleteItem(ctx, lobby.Kind, id)
	}
	return deleted, err
}

package table

import (
	"context"
	"errors"

	"github.com/sandtable-games/sandtable/internal/match"
)

// A Reading is a table at one moment: its game, and who is connected.
type Reading struct {
	*match.Snapshot
	ID       string
	Present  Presence
	Downtime match.Downtime
}

func (t *table) reading(s *match.Snapshot) Reading {
	t.mu.Lock()
	defer t.mu.Unlock()
	return Reading{s, t.id, t.presenceEverywhere(), t.manager.Downtime()}
}

// Read returns a table as it is now, on whichever server it last changed.
func (m *Manager) Read(ctx context.Context, id string) (Reading, error) {
	t, err := m.load(ctx, id)
	if err != nil {
		return Reading{}, err
	}
	defer t.release()
	s, err := t.latest(ctx)
	return t.reading(s), err
}

// Change stores what edit does to a table, and returns the result. It may call edit more than once.
func (m *Manager) Change(ctx context.Context, id string, edit func(*match.Change) error) (Reading, error) {
	t, err := m.load(ctx, id)
	if err != nil {
		return Reading{}, err
	}
	defer t.release()
	s, err := t.change(ctx, edit)
	return t.reading(s), err
}

// Create stores a new table, and returns its name.
func (m *Manager) Create(ctx context.Context, from *match.Origin, terms match.Terms) (id string, err error) {
	t := m.hold(newID())
	defer t.release()
	_, err = t.change(ctx, func(c *match.Change) error {
		if c.Origin != nil {
			return errors.New("a new table's random name is in use")
		}
		return c.Open(from, terms)
	})
	return t.id, err
}

// Forget drops a table that has been deleted from the store, and ends its watchers.
func (m *Manager) Forget(id string) {
	m.mu.Lock()
	t := m.tables[id]
	delete(m.tables, id)
	m.mu.Unlock()
	if t == nil {
		return
	}
	t.deleted.Store(true)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.interrupt != nil {
		t.interrupt()
	}
	for _, w := range t.watchers {
		w.end(noTable())
	}
}

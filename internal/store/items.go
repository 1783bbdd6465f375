package store

import (
	"context"
	"errors"
	"time"
)

// An Item is a small value under a kind and a name. Once it has expired, it counts as absent.
type Item struct {
	Kind, Name string
	// Version grows with each change, and is 0 for an item that is not stored.
	Version int64
	Expires int64 // Unix milliseconds
	Value   []byte
}

// Both databases read these statements alike.
const (
	selectItems = `SELECT kind, name, version, expires, value FROM items `
	insertItem  = `INSERT INTO items VALUES ($1, $2, 1, $3, $4) ON CONFLICT (kind, name)
		DO UPDATE SET version = items.version + 1, expires = excluded.expires, value = excluded.value`
	updateItem = `UPDATE items SET version = version + 1, expires = $3, value = $4 WHERE kind = $1 AND name = $2 AND version = $5`
	copyItem   = `INSERT INTO items VALUES ($1, $2, $3, $4, $5) ON CONFLICT (kind, name)
		DO UPDATE SET version = excluded.version, expires = excluded.expires, value = excluded.value`
)

func queryItems(ctx context.Context, db database, clauses string, args ...any) (items []Item, err error) {
	var item Item
	err = db.each(ctx, selectItems+clauses, args, []any{&item.Kind, &item.Name, &item.Version, &item.Expires, &item.Value}, func() {
		items = append(items, item)
	})
	return items, err
}

// bytes is the value for a driver, which would write nil as NULL.
func (i Item) bytes() []byte {
	if i.Value == nil {
		return []byte{}
	}
	return i.Value
}

// Item returns an item. One that is absent has only its kind and name.
func (s *Store) Item(ctx context.Context, kind, name string, now time.Time) (Item, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// Asked for the time too, PostgreSQL may go by that index, through every item of the kind.
	found, err := queryItems(ctx, s.db, `WHERE kind = $1 AND name = $2`, kind, name)
	if len(found) == 0 || err != nil || found[0].Expires <= now.UnixMilli() {
		return Item{Kind: kind, Name: name}, err
	}
	return found[0], nil
}

// Items returns at most so many of a kind, those that expire soonest first.
func (s *Store) Items(ctx context.Context, kind string, now time.Time, most int) ([]Item, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return queryItems(ctx, s.db, `WHERE kind = $1 AND expires > $2 ORDER BY expires LIMIT $3`, kind, now.UnixMilli(), most)
}

// SaveItem stores an item that was read and changed. It gives [ErrConflict] if somebody else has changed or made it since.
func (s *Store) SaveItem(ctx context.Context, item Item, now time.Time) error {
	statement, last := updateItem, item.Version
	if item.Version == 0 {
		statement, last = insertItem+` WHERE items.expires <= $5`, now.UnixMilli()
	}
	changed, err := s.run(ctx, statement, item.Kind, item.Name, item.Expires, item.bytes(), last)
	if err == nil && changed == 0 {
		return ErrConflict
	}
	return err
}

// ChangeItem stores what edit does to an item, unless that reports no change. It may call edit more than once.
func (s *Store) ChangeItem(ctx context.Context, kind, name string, now time.Time, edit func(*Item) (changed bool, err error)) error {
	for {
		item, err := s.Item(ctx, kind, name, now)
		if err != nil {
			return err
		}
		if changed, err := edit(&item); err != nil || !changed {
			return err
		}
		if err := s.SaveItem(ctx, item, now); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

// PutItem stores an item in the place of any other.
func (s *Store) PutItem(ctx context.Context, item Item) error {
	_, err := s.run(ctx, insertItem, item.Kind, item.Name, item.Expires, item.bytes())
	return err
}

// DeleteItem forgets an item.
func (s *Store) DeleteItem(ctx context.Context, kind, name string) error {
	_, err := s.run(ctx, `DELETE FROM items WHERE kind = $1 AND name = $2`, kind, name)
	return err
}

// DeleteExpiredItems frees the room that they take.
func (s *Store) DeleteExpiredItems(ctx context.Context, now time.Time) error {
	_, err := s.db.run(ctx, `DELETE FROM items WHERE expires <= $1`, now.UnixMilli())
	return err
}

func (s *Store) run(ctx context.Context, statement string, args ...any) (changed int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.db.run(ctx, statement, args...)
}

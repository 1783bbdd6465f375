package store

import (
	"context"
	"fmt"
)

// A Tail is the end of a table's log.
type Tail struct {
	Table  string
	Length int
	// Last is the last entry, or nil if that is missing.
	Last []byte
}

// tailPage is how many tables are read at a time.
const tailPage = 500

// EachTail shows every table, in order of name. The tables may change meanwhile, by use too.
func (s *Store) EachTail(ctx context.Context, use func(Tail) error) error {
	for after := ""; ; {
		var (
			page []Tail
			tail Tail
		)
		query := `SELECT id, length, data FROM tables LEFT JOIN entries ON ` + s.db.lastEntry() + ` WHERE id > $1 ORDER BY id LIMIT $2`
		err := s.db.each(ctx, query, []any{after, tailPage}, []any{&tail.Table, &tail.Length, &tail.Last}, func() { page = append(page, tail) })
		for i := 0; i < len(page) && err == nil; i++ {
			after, err = page[i].Table, use(page[i])
		}
		if err != nil || len(page) < tailPage {
			return err
		}
	}
}

// AnyLength lets Delete delete a log however long it is.
const AnyLength = -1

// Delete removes a table and its log, if that still has this length, and reports whether it did. The other servers hear of it.
func (s *Store) Delete(ctx context.Context, table string, length int) (deleted bool, err error) {
	if !validName(table) {
		return false, nil
	}
	return s.db.delete(ctx, table, length)
}

// Replace puts other entries, all or none, at these places in a log. Servers are not told, so the log must play as before.
func (s *Store) Replace(ctx context.Context, table string, entries map[int][]byte) error {
	for _, entry := range entries {
		if len(entry) == 0 || len(entry) > maxEntry {
			return fmt.Errorf("an entry has 1 to %d bytes, not %d", maxEntry, len(entry))
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return s.db.replace(ctx, table, entries)
}

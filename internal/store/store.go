// Package store keeps an append-only log of opaque entries for each table, and small items beside them, in SQLite or PostgreSQL.
package store

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	// patience bounds a call to the database, so that a silent one gives an error.
	patience = 5 * time.Second

	maxName   = 128
	maxEntry  = 16 << 20
	maxSignal = 4000 // in base64 it fits the 8,000 bytes of a PostgreSQL notification
)

// A database is what differs between SQLite and PostgreSQL.
type database interface {
	fmt.Stringer
	// commit writes a batch in one transaction and marks the writes that conflict.
	commit(batch []*write) error
	read(ctx context.Context, table string, from int) ([][]byte, error)
	due(ctx context.Context, after, until int64) ([]string, error)
	heads(ctx context.Context) ([]head, error)
	get(ctx context.Context, name string) (value []byte, found bool, err error)
	put(ctx context.Context, name string, value []byte, replace bool) error
	remove(ctx context.Context, name string) error
	settingNames(ctx context.Context) ([]string, error)
	// run and each take statements that both databases read alike.
	run(ctx context.Context, statement string, args ...any) (changed int64, err error)
	each(ctx context.Context, query string, args, fields []any, use func()) error
	// lastEntry is the condition that joins a table to its last entry.
	lastEntry() string
	delete(ctx context.Context, table string, length int) (deleted bool, err error)
	replace(ctx context.Context, table string, entries map[int][]byte) error
	watch(ctx context.Context, w watcher)
	ping(ctx context.Context) error
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db     database
	shared *postgres // nil on SQLite
	writer *writer
}

// Open opens the database at location, a file's path or a postgres:// address,
// and creates or upgrades its schema.
func Open(ctx context.Context, location string) (*Store, error) {
	if isPostgres(location) {
		db, err := openPostgres(ctx, location)
		if err != nil {
			return nil, err
		}
		return &Store{db: db, shared: db, writer: startWriter(db.commit)}, nil
	}
	db, err := openSQLite(ctx, location)
	if err != nil {
		return nil, err
	}
	return &Store{db: db, writer: startWriter(db.commit)}, nil
}

// Close finishes the appends that are queued and closes the database.
func (s *Store) Close() error {
	if !s.writer.stop() {
		return nil
	}
	return s.db.close()
}

// String names the database, without any password.
func (s *Store) String() string { return s.db.String() }

// Shared reports whether other servers may append to the same tables.
func (s *Store) Shared() bool { return s.shared != nil }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.db.ping(ctx)
}

// Append adds entries, all or none, to a log that is now seq entries long, and returns when they
// are on disk. A seq of 0 creates the table. The table's due time becomes due, or none if that is zero.
// Once the append is queued, Append waits for its outcome even if ctx ends.
func (s *Store) Append(ctx context.Context, table string, seq int, entries [][]byte, due time.Time) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// One bad append must not fail the others in its batch, so it stops here.
	if !validName(table) || !validSeq(seq) || seq+len(entries) == 0 {
		return fmt.Errorf("cannot append %d entries at %d to table %.40q", len(entries), seq, table)
	}
	for _, entry := range entries {
		if len(entry) == 0 || len(entry) > maxEntry {
			return fmt.Errorf("an entry has 1 to %d bytes, not %d", maxEntry, len(entry))
		}
	}
	w := &write{table: table, seq: seq, entries: entries}
	if !due.IsZero() {
		at := due.UnixMilli()
		w.due = &at
	}
	return s.writer.do(w)
}

// Read returns a table's entries after the first from of them. An unknown table has none, or with
// from above 0 gives [ErrDeleted].
// A log with a gap gives [ErrDamaged].
func (s *Store) Read(ctx context.Context, table string, from int) ([][]byte, error) {
	if !validName(table) || !validSeq(from) {
		return nil, nil
	}
	if s.Shared() { // A local file is never silent, and a very long log takes as long as it takes.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	return s.db.read(ctx, table, from)
}

// Due returns all the tables whose due time is later than after and no later than until, the latest first.
func (s *Store) Due(ctx context.Context, after, until time.Time) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.db.due(ctx, after.UnixMilli(), until.UnixMilli())
}

// Watch reports other servers' appends and signals until ctx ends. They are hints: each time it
// connects, the first time too, it calls missed, since some may have gone unheard.
// On SQLite it calls only missed, after a write by [OpenBeside].
// The three functions are called one at a time and must not block.
func (s *Store) Watch(ctx context.Context, changed func(table string, length int), signal func(table string, data []byte), missed func()) {
	s.db.watch(ctx, watcher{changed, signal, missed})
}

// Signal sends a few bytes about a table to the other servers that are watching now.
func (s *Store) Signal(ctx context.Context, table string, data []byte) error {
	if !validName(table) || len(data) > maxSignal {
		return fmt.Errorf("cannot signal %d bytes about table %.40q; the limit is %d", len(data), table, maxSignal)
	}
	if s.shared == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.shared.signal(ctx, table, data)
}

// validName reports whether both databases can hold name as text.
func validName(name string) bool {
	return name != "" && len(name) <= maxName && utf8.ValidString(name) && !strings.ContainsRune(name, 0)
}

func validSeq(seq int) bool { return seq >= 0 && seq < 1<<30 }

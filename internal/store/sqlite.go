package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

type sqliteDB struct {
	path                   string
	lock, writers, readers *sql.DB

	mu       sync.Mutex // guards conn, which does all the writing
	conn     *sql.Conn
	prepared []*sql.Stmt
	opened   int64 // its dataVersion at first

	begin, end, create, addFirst, addNext, advance *sql.Stmt
}

func (db *sqliteDB) String() string { return db.path }

func (db *sqliteDB) prepare(ctx context.Context) (err error) {
	for statement, text := range map[**sql.Stmt]string{
		&db.begin:    `BEGIN IMMEDIATE`,
		&db.end:      `COMMIT`,
		&db.create:   `INSERT OR IGNORE INTO tables (id, length) VALUES (?, 0)`,
		&db.addFirst: `INSERT OR FAIL INTO entries (previous, data) SELECT last, ? FROM tables WHERE id = ? AND length = ?`,
		&db.addNext:  `INSERT INTO entries (previous, data) VALUES (?, ?)`,
		&db.advance:  `UPDATE OR FAIL tables SET length = ?, last = coalesce(?, last), due = ? WHERE id = ? AND length = ?`,
	} {
		if *statement, err = db.conn.PrepareContext(ctx, text); err != nil {
			return err
		}
		db.prepared = append(db.prepared, *statement)
	}
	return nil
}

func (db *sqliteDB) commit(batch []*write) error {
	return db.transaction(func(ctx context.Context) (err error) {
		for i := 0; i < len(batch) && err == nil; i++ {
			err = db.append(ctx, batch[i])
		}
		return err
	})
}

func (db *sqliteDB) append(ctx context.Context, w *write) error {
	if w.seq == 0 {
		if _, err := db.create.ExecContext(ctx, w.table); err != nil {
			return err
		}
	}
	var last any
	for i, entry := range w.entries {
		statement, args := db.addNext, []any{last, entry}
		if i == 0 {
			statement, args = db.addFirst, []any{entry, w.table, w.seq}
		}
		result, err := w.attempt(ctx, statement, args...)
		if err != nil || w.conflict {
			return err
		}
		if last, err = result.LastInsertId(); err != nil {
			return err
		}
	}
	_, err := w.attempt(ctx, db.advance, w.length(), last, w.due, w.table, w.seq)
	return err
}

// attempt runs a statement that changes no row if the write conflicts.
func (w *write) attempt(ctx context.Context, statement *sql.Stmt, args ...any) (sql.Result, error) {
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return nil, err
	}
	rows, err := result.RowsAffected()
	w.conflict = rows == 0
	return result, err
}

// readChain walks a log from its last entry back. A table whose last entry is gone gives one row of nulls.
// Numbers only fall along a chain, so a damaged link cannot make it a loop.
const readChain = `
	WITH RECURSIVE chain (seq, number, previous, data) AS (
		SELECT length - 1, entries.number, previous, data FROM tables LEFT JOIN entries ON entries.number = last
		WHERE id = ?1 AND (length > ?2 OR length < 1)
		UNION ALL
		SELECT seq - 1, entries.number, entries.previous, entries.data FROM chain JOIN entries ON entries.number = chain.previous
		WHERE seq > ?2 AND chain.previous < chain.number)
	SELECT seq, previous IS NULL, data FROM chain`

func (db *sqliteDB) read(ctx context.Context, table string, from int) (entries [][]byte, err error) {
	var (
		seq   int
		first bool
		data  []byte
	)
	err = eachRow(ctx, db.readers, readChain, []any{table, from}, []any{&seq, &first, &data}, func() { entries = append(entries, data) })
	switch {
	case errors.Is(err, errCorrupt):
		return nil, because(ErrDamaged, err)
	case err == nil && len(entries) == 0 && from > 0:
		found, err := column[int](ctx, db.readers, `SELECT 1 FROM tables WHERE id = ?`, table)
		if err == nil && len(found) == 0 {
			err = ErrDeleted
		}
		return nil, err
	case err != nil || len(entries) == 0:
		return nil, err
	case seq < 0 || first != (seq == 0) && data != nil:
		return nil, wrongLength(seq + len(entries))
	case data == nil:
		return nil, missingEntry(seq)
	case seq > from:
		return nil, missingEntry(seq - 1)
	}
	slices.Reverse(entries)
	return entries, nil
}

func (db *sqliteDB) due(ctx context.Context, after, until int64) ([]string, error) {
	return column[string](ctx, db.readers, `SELECT id FROM tables WHERE due > ? AND due <= ? ORDER BY due DESC`, after, until)
}

func (db *sqliteDB) heads(ctx context.Context) (heads []head, err error) {
	var h head
	err = eachRow(ctx, db.readers, selectHeads, nil, []any{&h.ID, &h.Length, &h.Due}, func() { heads = append(heads, h) })
	return heads, err
}

func (db *sqliteDB) settingNames(ctx context.Context) ([]string, error) {
	return column[string](ctx, db.readers, selectSettingNames)
}

func (db *sqliteDB) get(ctx context.Context, name string) ([]byte, bool, error) {
	values, err := column[[]byte](ctx, db.readers, `SELECT value FROM settings WHERE name = ?`, name)
	if len(values) == 0 {
		return nil, false, err
	}
	return values[0], true, nil
}

func (db *sqliteDB) put(ctx context.Context, name string, value []byte, replace bool) error {
	return db.exec(ctx, `INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE ?`, name, value, replace)
}

func (db *sqliteDB) remove(ctx context.Context, name string) error {
	return db.exec(ctx, `DELETE FROM settings WHERE name = ?`, name)
}

func (db *sqliteDB) ping(ctx context.Context) error {
	_, err := column[int](ctx, db.readers, `SELECT 1 FROM tables LIMIT 1`)
	return err
}

func (db *sqliteDB) exec(ctx context.Context, statement string, args ...any) error {
	_, err := db.run(ctx, statement, args...)
	return err
}

func (db *sqliteDB) each(ctx context.Context, query string, args, fields []any, use func()) error {
	return eachRow(ctx, db.readers, query, args, fields, use)
}

func (db *sqliteDB) run(ctx context.Context, statement string, args ...any) (int64, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	// An interrupted connection may be discarded, and there is only this one.
	result, err := db.conn.ExecContext(context.WithoutCancel(ctx), statement, args...)
	if err != nil {
		return 0, sqliteFault(err)
	}
	return result.RowsAffected()
}

// column returns the values of a query's one column.
func column[T any](ctx context.Context, db *sql.DB, query string, args ...any) ([]T, error) {
	var (
		values []T
		value  T
	)
	if err := eachRow(ctx, db, query, args, []any{&value}, func() { values = append(values, value) }); err != nil {
		return nil, err
	}
	return values, nil
}

// eachRow scans each row of a query into fields, and then calls use.
func eachRow(ctx context.Context, db *sql.DB, query string, args, fields []any, use func()) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return sqliteFault(err)
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return cmp.Or(sqliteFault(ctx.Err()), because(errCorrupt, err))
		}
		use()
	}
	return sqliteFault(rows.Err())
}

func sqliteCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code()
	}
	return sqlite3.SQLITE_OK
}

func sqliteFault(err error) error {
	if err == nil {
		return nil
	}
	if sqliteCode(err)&0xff == sqlite3.SQLITE_CORRUPT {
		return because(errCorrupt, err)
	}
	switch sqliteCode(err) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE: // a quota gives the last two
		return because(ErrFull, err)
	case sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_DIR_FSYNC:
		return because(ErrUnknown, err)
	}
	return because(ErrUnavailable, err)
}

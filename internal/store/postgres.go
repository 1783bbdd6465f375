package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

type postgres struct {
	pool   *pgxpool.Pool
	name   string
	origin atomic.Pointer[string] // marks this server's notifications
}

// An append claims the table's row, then adds its entries and notifies. A lost claim gives no row.
// The arguments are the table, seq, new length, due time, entries and notice.
const (
	addEntries = `,
		added AS (INSERT INTO entries SELECT number, $2 + n - 1, data FROM won, unnest($5::bytea[]) WITH ORDINALITY AS e (data, n))
		SELECT pg_notify('` + channel + `', $6) FROM won`
	createLog = `WITH won AS (INSERT INTO tables (id, length, due) SELECT $1, $3, $4 WHERE $2 = 0 ON CONFLICT DO NOTHING RETURNING number)` + addEntries
	extendLog = `WITH won AS (UPDATE tables SET length = $3, due = $4 WHERE id = $1 AND length = $2 RETURNING number)` + addEntries
)

func (db *postgres) String() string { return db.name }

// statements returns the batch as one round trip and one transaction.
func (db *postgres) statements(batch []*write) *pgx.Batch {
	// Every server locks rows in the same order, so batches cannot deadlock.
	slices.SortStableFunc(batch, func(a, b *write) int { return strings.Compare(a.table, b.table) })
	var statements pgx.Batch
	for _, w := range batch {
		statement := extendLog
		if w.seq == 0 {
			statement = createLog
		}
		statements.Queue(statement, w.table, w.seq, w.length(), w.due, w.entries, db.changeNotice(w)).Exec(func(tag pgconn.CommandTag) error {
			w.conflict = tag.RowsAffected() == 0
			return nil
		})
	}
	return &statements
}

func (db *postgres) commit(batch []*write) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := db.pool.Acquire(ctx)
	if err != nil {
		return db.fault(err)
	}
	defer conn.Release()
	err = conn.SendBatch(ctx, db.statements(batch)).Close()
	if err == nil || refused(err) || pgconn.SafeToRetry(err) {
		return db.fault(err)
	}
	// If the commit lands after all, its notification must not be skipped as this server's own.
	db.renewOrigin()
	db.pool.Reset()
	return because(ErrUnknown, err)
}

// refused reports whether the database answered with an error and rolled back.
func refused(err error) bool {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	return ok && answer.SeverityUnlocalized == "ERROR"
}

func (db *postgres) fault(err error) error {
	const diskFull, duplicateStatement, unknownStatement = "53100", "42P05", "26000"
	if err == nil {
		return nil
	}
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok && answer.Code == diskFull {
		return because(ErrFull, err)
	} else if ok && (answer.Code == duplicateStatement || answer.Code == unknownStatement) {
		err = because(errPooled, err)
	}
	if !refused(err) && !errors.Is(err, context.Canceled) {
		db.pool.Reset() // the other connections are likely dead too
	}
	return because(ErrUnavailable, err)
}

func collect[T any](ctx context.Context, db *postgres, query string, args ...any) ([]T, error) {
	rows, _ := db.pool.Query(ctx, query, args...) // CollectRows reports the error
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	return values, db.fault(err)
}

// readLog gives one row of nulls for a table that has no such entries.
const readLog = `SELECT length, seq, data FROM tables LEFT JOIN entries ON table_number = number AND seq >= $2 WHERE id = $1 ORDER BY seq`

func (db *postgres) read(ctx context.Context, table string, from int) (entries [][]byte, err error) {
	var (
		length int
		seq    *int
		data   []byte
	)
	rows, _ := db.pool.Query(ctx, readLog, table, from) // ForEachRow reports the error
	found, err := pgx.ForEachRow(rows, []any{&length, &seq, &data}, func() error {
		if seq != nil && *seq == from+len(entries) {
			entries = append(entries, data)
		}
		return nil
	})
	switch {
	case corrupted(err):
		return nil, because(ErrDamaged, err)
	case err == nil && found.RowsAffected() == 0 && from > 0:
		return nil, ErrDeleted
	case err != nil || found.RowsAffected() == 0:
		return nil, db.fault(err)
	case from+len(entries) < length:
		return nil, missingEntry(from + len(entries))
	case length < 1 || seq != nil && *seq >= length:
		return nil, wrongLength(length)
	}
	return entries, nil
}

// corrupted reports whether PostgreSQL found its own data or index damaged.
func corrupted(err error) bool {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (answer.Code == "XX001" || answer.Code == "XX002")
}

func (db *postgres) due(ctx context.Context, after, until int64) ([]string, error) {
	return collect[string](ctx, db, `SELECT id FROM tables WHERE due > $1 AND due <= $2 ORDER BY due DESC`, after, until)
}

func (db *postgres) heads(ctx context.Context) ([]head, error) {
	rows, _ := db.pool.Query(ctx, selectHeads) // CollectRows reports the error
	heads, err := pgx.CollectRows(rows, pgx.RowToStructByPos[head])
	return heads, db.fault(err)
}

func (db *postgres) settingNames(ctx context.Context) ([]string, error) {
	return collect[string](ctx, db, selectSettingNames)
}

func (db *postgres) get(ctx context.Context, name string) ([]byte, bool, error) {
	values, err := collect[[]byte](ctx, db, `SELECT value FROM settings WHERE name = $1`, name)
	if len(values) == 0 {
		return nil, false, err
	}
	return values[0], true, nil
}

const putSetting = `INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE $3`

func (db *postgres) put(ctx context.Context, name string, value []byte, replace bool) error {
	return db.exec(ctx, putSetting, name, value, replace)
}

func (db *postgres) remove(ctx context.Context, name string) error {
	return db.exec(ctx, `DELETE FROM settings WHERE name = $1`, name)
}

func (db *postgres) exec(ctx context.Context, statement string, args ...any) error {
	_, err := db.run(ctx, statement, args...)
	return err
}

func (db *postgres) run(ctx context.Context, statement string, args ...any) (int64, error) {
	tag, err := db.pool.Exec(ctx, statement, args...)
	return tag.RowsAffected(), db.fault(err)
}

func (db *postgres) each(ctx context.Context, query string, args, fields []any, use func()) error {
	rows, _ := db.pool.Query(ctx, query, args...) // ForEachRow reports the error
	_, err := pgx.ForEachRow(rows, fields, func() error {
		use()
		return nil
	})
	return db.fault(err)
}

func (db *postgres) ping(ctx context.Context) error { return db.fault(db.pool.Ping(ctx)) }

func (db *postgres) close() error {
	db.pool.Close()
	return nil
}

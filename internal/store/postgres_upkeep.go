package store

import (
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/jackc/pgx/v5"
)

func (db *postgres) lastEntry() string { return `table_number = number AND seq = length - 1` }

func (db *postgres) delete(ctx context.Context, table string, length int) (deleted bool, err error) {
	// The entries go in a statement of their own, which sees an append that the first one waited for.
	err = pgx.BeginFunc(ctx, db.pool, func(tx pgx.Tx) error {
		var number int64
		err := tx.QueryRow(ctx, `DELETE FROM tables WHERE id = $1 AND ($2 < 0 OR length = $2) RETURNING number`, table, length).Scan(&number)
		if err == nil {
			_, err = tx.Exec(ctx, `DELETE FROM entries WHERE table_number = $1`, number)
		}
		if err == nil {
			// A server that hears of more entries goes to read them, and finds the table gone.
			_, err = tx.Exec(ctx, `SELECT pg_notify($1, $2)`, channel, db.notice(kindChange, strconv.Itoa(math.MaxInt32), table))
		}
		return err
	})
	if errors.Is(err, pgx.ErrNoRows) {
		return false, nil
	}
	return err == nil, db.fault(err)
}

func (db *postgres) replace(ctx context.Context, table string, entries map[int][]byte) error {
	var (
		places []int
		values [][]byte
	)
	for seq, entry := range entries {
		places, values = append(places, seq), append(values, entry)
	}
	return db.exec(ctx, `
		UPDATE entries SET data = e.data FROM tables, unnest($2::integer[], $3::bytea[]) AS e (seq, data)
		WHERE id = $1 AND table_number = number AND entries.seq = e.seq`, table, places, values)
}

package store

import (
	"context"
	"time"
)

// besidePoll is how often a server looks whether a command of the host's has written to its file.
const besidePoll = 200 * time.Millisecond

// numberChain gives each entry of a log, by its place and its number.
const numberChain = `
	WITH RECURSIVE chain (seq, number, previous) AS (
		SELECT length - 1, entries.number, previous FROM tables JOIN entries ON entries.number = last WHERE id = $1
		UNION ALL
		SELECT seq - 1, entries.number, entries.previous FROM chain JOIN entries ON entries.number = chain.previous
		WHERE chain.previous < chain.number) `

func (db *sqliteDB) lastEntry() string { return `entries.number = last` }

// transaction runs statements on the writing connection, all or none.
func (db *sqliteDB) transaction(statements func(ctx context.Context) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	// A context that can end would cost the driver a goroutine for every statement.
	ctx := context.Background()
	_, err := db.begin.ExecContext(ctx)
	if err == nil {
		err = statements(ctx)
	}
	if err == nil {
		_, err = db.end.ExecContext(ctx)
	}
	if err != nil {
		_, _ = db.conn.ExecContext(ctx, `ROLLBACK`) // after some faults SQLite has done so itself
	}
	return sqliteFault(err)
}

func (db *sqliteDB) delete(_ context.Context, table string, length int) (deleted bool, err error) {
	err = db.transaction(func(ctx context.Context) error {
		err := db.conn.QueryRowContext(ctx, `SELECT count(*) FROM tables WHERE id = $1 AND ($2 < 0 OR length = $2)`, table, length).Scan(&deleted)
		if err != nil || !deleted {
			return err
		}
		if _, err = db.conn.ExecContext(ctx, numberChain+`DELETE FROM entries WHERE number IN (SELECT number FROM chain)`, table); err == nil {
			_, err = db.conn.ExecContext(ctx, `DELETE FROM tables WHERE id = $1`, table)
		}
		return err
	})
	return deleted && err == nil, err
}

func (db *sqliteDB) replace(_ context.Context, table string, entries map[int][]byte) error {
	return db.transaction(func(ctx context.Context) error {
		// The write lock is held, so what a reader sees is what will be written to.
		var seq, number int
		numbers := map[int]int{}
		err := db.each(ctx, numberChain+`SELECT seq, number FROM chain`, []any{table}, []any{&seq, &number}, func() { numbers[seq] = number })
		for seq, entry := range entries {
			if number, ok := numbers[seq]; ok && err == nil {
				_, err = db.conn.ExecContext(ctx, `UPDATE entries SET data = $1 WHERE number = $2`, entry, number)
			}
		}
		return err
	})
}

// watch calls missed whenever another program has written to the file, until ctx ends.
func (db *sqliteDB) watch(ctx context.Context, w watcher) {
	known := db.opened
	for poll := time.Tick(besidePoll); ; {
		select {
		case <-ctx.Done():
			return
		case <-poll:
		}
		if version, err := db.dataVersion(); err == nil && version != known {
			known = version
			w.missed()
		}
	}
}

// dataVersion changes with every commit but those of the writing connection.
func (db *sqliteDB) dataVersion() (version int64, err error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	err = db.conn.QueryRowContext(context.Background(), `PRAGMA data_version`).Scan(&version)
	return version, err
}

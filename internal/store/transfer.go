package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/jackc/pgx/v5"
)

// transferBatch is how many tables a transfer holds in memory.
const transferBatch = 200

// A head is a table's row, without its log.
type head struct {
	ID     string
	Length int
	Due    *int64
}

// Copy copies every table and setting of a SQLite file into a PostgreSQL database that has no
// tables yet, all or nothing, and returns how many tables that was. It refuses a file that a
// server is using, whose later moves would be left behind.
func Copy(ctx context.Context, file, address string) (int, error) {
	if isPostgres(file) || !isPostgres(address) {
		return 0, errors.New("a copy goes from a SQLite file to an address that starts with postgres://")
	}
	path, err := existingFile(ctx, file)
	if err != nil {
		return 0, err
	}
	source, err := openSQLite(ctx, path)
	if errors.Is(err, ErrInUse) {
		return 0, fmt.Errorf("%s: %w; stop it first, or later moves would be left behind", path, ErrInUse)
	} else if err != nil {
		return 0, err
	}
	defer func() { _ = source.close() }()
	target, err := openPostgres(ctx, address)
	if err != nil {
		return 0, err
	}
	defer target.pool.Close()
	heads, err := source.heads(ctx)
	if err != nil {
		return 0, err
	}
	err = pgx.BeginFunc(ctx, target.pool, func(tx pgx.Tx) error { return target.fill(ctx, tx, source, heads) })
	if err != nil {
		return 0, fmt.Errorf("cannot copy into %s: %w", target, err)
	}
	return len(heads), nil
}

func (db *postgres) fill(ctx context.Context, tx pgx.Tx, source database, heads []head) error {
	if _, err := tx.Exec(ctx, `LOCK TABLE tables IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	var occupied bool
	if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM tables)`).Scan(&occupied); err != nil {
		return err
	}
	if occupied {
		return errors.New("it already holds games; use an empty database")
	}
	return transfer(ctx, source, heads,
		func(batch []*write) error { return tx.SendBatch(ctx, db.statements(batch)).Close() },
		func(ctx context.Context, name string, value []byte, replace bool) error {
			_, err := tx.Exec(ctx, putSetting, name, value, replace)
			return err
		})
}

// transfer hands on the logs as they were when heads was read, and the settings.
// Logs only grow, so that is a snapshot even while the source is being served.
func transfer(ctx context.Context, source database, heads []head,
	commit func([]*write) error, put func(context.Context, string, []byte, bool) error,
) error {
	for some := range slices.Chunk(heads, transferBatch) {
		var batch []*write
		for _, h := range some {
			entries, err := source.read(ctx, h.ID, 0)
			if err != nil {
				return err
			}
			if len(entries) < h.Length {
				return fmt.Errorf("%s is damaged: table %s has %d of its %d entries", source, h.ID, len(entries), h.Length)
			}
			batch = append(batch, &write{table: h.ID, entries: entries[:h.Length], due: h.Due})
		}
		if err := commit(batch); err != nil {
			return err
		}
	}
	names, err := source.settingNames(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		value, found, err := source.get(ctx, name)
		if found {
			err = put(ctx, name, append([]byte{}, value...), true)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// existingFile returns the path of a database that this release can read.
func existingFile(ctx context.Context, location string) (string, error) {
	path, err := filePath(location)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return "", fmt.Errorf("there is no database at %s", path)
	}
	version, err := inspect(ctx, path)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	return path, nil
}

const (
	selectHeads        = `SELECT id, length, due FROM tables ORDER BY number`
	selectSettingNames = `SELECT name FROM settings`
)

func (db *postgres) heads(ctx context.Context) ([]head, error) {
	rows, _ := db.pool.Query(ctx, selectHeads) // CollectRows reports the error
	heads, err := pgx.CollectRows(rows, pgx.RowToStructByPos[head])
	return heads, db.fault(err)
}

func (db *sqliteDB) heads(ctx context.Context) (heads []head, err error) {
	rows, err := db.readers.QueryContext(ctx, selectHeads)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var h head
		if err := rows.Scan(&h.ID, &h.Length, &h.Due); err != nil {
			return nil, err
		}
		heads = append(heads, h)
	}
	return heads, rows.Err()
}

func (db *postgres) settingNames(ctx context.Context) ([]string, error) {
	return collect[string](ctx, db, selectSettingNames)
}

func (db *sqliteDB) settingNames(ctx context.Context) ([]string, error) {
	return column[string](ctx, db.readers, selectSettingNames)
}

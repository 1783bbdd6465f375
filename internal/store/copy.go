package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// Copy copies all that a SQLite file holds into a PostgreSQL database that has no
// tables yet, all or nothing. It refuses a file that a server is using, whose later moves would be left behind.
func Copy(ctx context.Context, file, address string, options Options) (Outcome, error) {
	if isPostgres(file) || !isPostgres(address) {
		return Outcome{}, errors.New("a copy goes from a SQLite file to an address that starts with postgres://")
	}
	path, err := filePath(file)
	if err != nil {
		return Outcome{}, err
	}
	release, err := shareLock(ctx, path)
	if errors.Is(err, ErrInUse) {
		return Outcome{}, fmt.Errorf("%w; stop it first, or later moves would be left behind", err)
	} else if err != nil {
		return Outcome{}, err
	}
	defer release()
	from, outcome, err := options.open(ctx, path)
	if err != nil {
		return outcome, err
	}
	defer func() { _ = from.close() }()
	target, err := openPostgres(ctx, address)
	if err != nil {
		return Outcome{}, err
	}
	defer target.pool.Close()
	if err := pgx.BeginFunc(ctx, target.pool, func(tx pgx.Tx) error { return target.fill(ctx, tx, from) }); err != nil {
		return Outcome{}, fmt.Errorf("cannot copy into %s: %w", target, err)
	}
	return outcome, nil
}

func (db *postgres) fill(ctx context.Context, tx pgx.Tx, from *source) error {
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
	return from.transfer(ctx,
		func(batch []*write) error { return tx.SendBatch(ctx, db.statements(batch)).Close() },
		func(name string, value []byte) error {
			_, err := tx.Exec(ctx, putSetting, name, value, true)
			return err
		},
		func(item Item) error {
			_, err := tx.Exec(ctx, copyItem, item.Kind, item.Name, item.Version, item.Expires, item.bytes())
			return err
		})
}
